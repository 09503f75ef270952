// Strings, vectors, stacks and queues, which are all one thing here: see objects.hpp.
#include <algorithm>

#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "model/objects.hpp"

namespace golf {
namespace {

std::string textOf(const Machine& m, Cell value, const Type* type) {
    if (type->isInteger()) return {static_cast<char>(value)};
    return type->isText() ? m.cString(value) : m.bytes(value);
}

}  // namespace

Run Compiler::container(const Tree& tree, const Type* type) {
    if (is(tree, Form::List)) return constructed(tree->parts, type);
    if (is(tree, Form::Braces)) {
        const auto count = static_cast<Cell>(tree->argumentCount());
        const Site* site = program_.siteOf(tree);
        // C takes braces in a declaration or after a cast, but not in p={1,2} or f({1,2}).
        need(!dialect_.isC || (site != nullptr &&
                               is(site->parent->node, {Form::Variable, Form::Braces, Form::Cast})));
        const bool fits =
            type->isLibrary("array") || type->sort == Sort::Record
                ? count <= partCount(type)
                : type->isLibrary("vector deque") || count == partCount(type) || count == 0;
        need(fits && (isNothing(tree->type()) || typeOf(tree) == type));
        std::vector<Run> all;
        for (const Tree& each : tree->arguments()) {
            const Type* wanted = partType(type, static_cast<Cell>(all.size()));
            need(!wanted->isInteger() || !isNarrower(wanted, typeOf(each)) ||
                 type->isLibrary("pair tuple"));
            all.push_back(converted(each, wanted));
        }
        return [all, count, type](Machine& m) {
            const Span span = count < partCount(type)
                                  ? Span::of(copied(m, 0, type))
                                  : Span{m.allocate(count + 1, 0), count, count + 1};
            for (Cell i = 0; i < count; ++i) m.memory[span.base + i] = all[i](m);
            return span.packed();
        };
    }
    if (type->isLibrary("string") && typeOf(tree)->isText()) {
        return [run = value(tree)](Machine& m) { return m.newString(m.cString(run(m))); };
    }
    need(typeOf(tree) == type);
    return [run = value(tree), type](Machine& m) { return copied(m, run(m), type); };
}

Run Compiler::constructed(const Trees& arguments, const Type* type) {
    need(type->isLibrary("string vector deque") && !arguments.empty() && arguments.size() < 3);
    if (arguments.size() == 1 && !typeOf(arguments[0])->isInteger()) {
        return container(arguments[0], type);
    }
    if (!typeOf(arguments[0])->isInteger()) {
        const Range source = range(arguments[0], arguments[1]);
        need(source.type->element() == type->element());
        return [source, type](Machine& m) {
            const auto [first, last, start] = source.cells(m);
            const Cell made =
                copied(m, Span{first - m.memory.data(), last - first, 0}.packed(), type);
            Cell* cells = &m.memory[Span::of(made).base];
            if (source.type->isBackwards()) std::reverse(cells, cells + (last - first));
            return made;
        };
    }
    need(arguments.size() == 2 || !type->isLibrary("string"));
    const Run fill = arguments.size() == 2 ? converted(arguments[1], type->element()) : nullptr;
    return [count = value(arguments[0]), fill, type](Machine& m) {
        const Cell item = fill ? fill(m) : 0;
        const Cell size = count(m);
        require(size >= 0 && size < Span::kLimit);
        const Cell base = m.allocate(size + 1, 0);
        for (Cell i = 0; i < size; ++i) m.memory[base + i] = copied(m, item, type->element());
        return Span{base, size, size + 1}.packed();
    };
}

Run Compiler::elements(const Tree& tree) {
    const Type* type = typeOf(tree);
    if (type->sort != Sort::Library) return value(tree);
    return [run = type->isLibrary("array") ? object(tree) : value(tree),
            spare = type->isLibrary("string") ? 1 : 0](Machine& m) {
        const Span span = Span::of(run(m));
        return Span{span.base, span.size + spare, 0}.packed();
    };
}

Run Compiler::stringOperation(const Tree& tree) {
    const Type* left = typeOf(tree->left());
    const Type* right = typeOf(tree->right());
    if (left == right && isComparison(tree) && isOrdered(left) &&
        !left->isLibrary("stack queue priority_queue")) {
        return [a = value(tree->left()), b = value(tree->right()), left,
                operation = operationOf(tree->text)](Machine& m) {
            const Cell first = a(m);
            return operate(operation, Sort::Int, compared(m, first, b(m), left), 0);
        };
    }
    const auto comparable = [](const Type* type) {
        return type->isText() || type->isLibrary("string");
    };
    need(tree->text == "+" || (comparable(left) && comparable(right)));
    return [a = value(tree->left()), b = value(tree->right()), left, right,
            operation = operationOf(tree->text)](Machine& m) {
        const std::string second = textOf(m, b(m), right);
        const std::string first = textOf(m, a(m), left);
        return operation == Operation::Add
                   ? m.newString(first + second)
                   : operate(operation, Sort::Int, first.compare(second), 0);
    };
}

Run Compiler::appended(const Tree& target, const Tree& item, bool givesPlace) {
    const Type* type = typeOf(item);
    need(type->isInteger() || type->isText() || type->isLibrary("string"));
    return [at = place(target), run = value(item), type, givesPlace](Machine& m) {
        const std::string text = textOf(m, run(m), type);
        const Cell address = at(m);
        for (const char byte : text) append(m, address, static_cast<signed char>(byte));
        return givesPlace ? address : m.load(address);
    };
}

Run Compiler::method(const Tree& tree, bool isRead) {
    const std::string name = calledName(tree);
    const Tree& object = tree->callee()->left();
    const Type* type = typeOf(object);
    need(tree->callee()->text == "." && type->sort == Sort::Library);
    if (among(name, ".back .top .front")) {
        return [at = element(tree)](Machine& m) { return m.load(at(m)); };
    }
    if (among(name, ".substr .find .rfind")) return stringMethod(tree, name);
    if (!among(name, ".size .length .empty .begin .end .rbegin .rend .c_str .data")) {
        return changingMethod(tree, name);
    }
    // A set's iterators do no arithmetic, so only *begin(s) and *rbegin(s) are taken.
    const bool picks =
        isRead && type->isLibrary("set multiset map") && among(name, ".begin .rbegin");
    need(tree->argumentCount() == 0 &&
         (among(name, ".size .empty") || picks ||
          type->isLibrary(among(name, ".length .c_str") ? "string" : "string vector")) &&
         !type->isLibrary("pair tuple array"));
    return [run = value(object), counts = among(name, ".size .length"), tests = name == ".empty",
            spare = among(name, ".c_str .data") ? 1 : 0,
            ends = among(name, ".end .rend")](Machine& m) {
        const Span span = Span::of(run(m));
        if (counts) return span.size;
        if (tests) return Cell{span.size == 0 ? 1 : 0};
        return Span{span.base, span.size + spare, ends ? span.size : 0}.packed();
    };
}

Run Compiler::stringMethod(const Tree& tree, const std::string& name) {
    need(typeOf(tree->callee()->left())->isLibrary("string") &&
         (tree->argumentCount() == 1 || tree->argumentCount() == 2));
    const Type* given = name == ".substr" ? basic(Sort::Long) : decayed(typeOf(tree->argument(0)));
    need(given->isInteger() || given->isText() || given->isLibrary("string"));
    const Tree limit =
        tree->argumentCount() == 2 ? tree->argument(1) : number(name == ".find" ? 0 : -1);
    return [run = value(tree->callee()->left()), first = converted(tree->argument(0), given),
            second = converted(limit, basic(Sort::Long)), given, name](Machine& m) {
        const std::string text = m.bytes(run(m));
        const std::size_t bound = second(m);
        const Cell wanted = first(m);
        if (name == ".find") return static_cast<Cell>(text.find(textOf(m, wanted, given), bound));
        if (name == ".rfind") return static_cast<Cell>(text.rfind(textOf(m, wanted, given), bound));
        require(static_cast<std::size_t>(wanted) <= text.size());
        return m.newString(text.substr(wanted, bound));
    };
}

/// v.insert(place,item), v.erase(place), and a string's s.erase(index,count).
Run Compiler::movingMethod(const Tree& tree, const std::string& name) {
    const Type* type = typeOf(tree->callee()->left());
    need(tree->argumentCount() > 0);
    const Type* where = typeOf(tree->argument(0));
    const bool indexed = where->isInteger() && type->isLibrary("string") && name == ".erase";
    const bool inserts = name == ".insert";
    need((indexed || (where->sort == Sort::Iterator && !where->isBackwards())) &&
         tree->argumentCount() == (indexed || inserts ? 2 : 1));
    return [at = place(tree->callee()->left()), start = value(tree->argument(0)), indexed, inserts,
            second = converted(indexed || inserts ? tree->argument(1) : number(1),
                               inserts ? type->element() : basic(Sort::Long))](Machine& m) {
        const Cell given = second(m);
        const Cell index = indexed ? start(m) : Span::of(start(m)).at;
        const Cell address = at(m);
        const Cell left = Span::of(m.load(address)).size - index;
        require(index >= 0 && left >= 0 && (inserts || given >= 0));
        inserts ? insertAt(m, address, index, given)
                : eraseAt(m, address, index, indexed ? std::min(given, left) : 1);
        return Cell{0};
    };
}

Run Compiler::changingMethod(const Tree& tree, const std::string& name) {
    const Type* type = typeOf(tree->callee()->left());
    if (type->isLibrary("set multiset map priority_queue")) return orderedMethod(tree, name);
    const Run at = place(tree->callee()->left());
    need(type->isLibrary(among(name, ".push .pop .emplace") ? "stack queue"
                                                            : "string vector deque"));
    if (among(name, ".insert .erase")) return movingMethod(tree, name);
    if (among(name, ".push .push_back .push_front .emplace .emplace_back")) {
        need(name == ".push_front" ? type->isLibrary("deque")
                                   : !type->isLibrary("string") || name == ".push_back");
        return [at, run = item(tree, type->element()), first = name == ".push_front"](Machine& m) {
            const Cell address = at(m);
            first ? insertAt(m, address, 0, run(m)) : append(m, address, run(m));
            return Cell{0};
        };
    }
    if (among(name, ".assign .resize")) {
        return [at, run = constructed(tree->arguments(), type),
                keeps = name == ".resize"](Machine& m) {
            const Cell fresh = run(m);
            const Cell address = at(m);
            const Span old = Span::of(m.load(address));
            std::copy_n(&m.memory[old.base], keeps ? std::min(old.size, Span::of(fresh).size) : 0,
                        &m.memory[Span::of(fresh).base]);
            return m.store(address, fresh);
        };
    }
    need(tree->argumentCount() == 0 && (among(name, ".pop .pop_back .clear") ||
                                        (name == ".pop_front" && type->isLibrary("deque"))));
    return [at, all = name == ".clear",
            first = name == ".pop_front" || type->isLibrary("queue")](Machine& m) {
        const Cell address = at(m);
        const Cell size = Span::of(m.load(address)).size;
        eraseAt(m, address, all || first ? 0 : size - 1, all ? size : 1);
        return Cell{0};
    };
}

}  // namespace golf
