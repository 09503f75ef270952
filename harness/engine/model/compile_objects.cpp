// Pairs, tuples, structs, std::array and structured bindings; sets, maps and priority queues.
#include "model/compiler.hpp"
#include "model/objects.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

/// One past the last if the type has no such member.
Cell placeOfMember(const Program& program, const Type* type, const Tree& name) {
    if (type->sort != Sort::Record) {
        if (!type->isLibrary("pair") || !among(name->text, "first second")) return partCount(type);
        return name->text == "first" ? 0 : 1;
    }
    const Trees& members = program.recordOf(type)->body()->parts;
    const auto named = [&](const Tree& each) { return same(each->name(), name); };
    return std::find_if(members.begin(), members.end(), named) - members.begin();
}

}  // namespace

Run Compiler::object(const Tree& tree) {
    const bool stored = is(tree, Form::Name) || is(tree, Form::Index) || is(tree, Form::Member) ||
                        is(tree, Form::Prefix, "*") || among(calledName(tree), ".back .top .front");
    const Run at = stored ? place(tree, false) : nullptr;
    return [at, run = stored ? nullptr : value(tree), type = typeOf(tree)](Machine& m) {
        return at ? filledIn(m, at(m), type) : copied(m, run(m), type);
    };
}

Run Compiler::part(const Tree& tree) {
    const bool member = is(tree, Form::Member);
    need(member || (tree->argumentCount() == 1 && tree->callee()->parts.size() == 1));
    Tree whole = member ? tree->left() : tree->argument(0);
    if (tree->text == "->") whole = prefix("*", whole);
    const Type* type = typeOf(whole);
    const Cell index = member ? placeOfMember(program_, type, tree->right())
                              : valueOf(tree->callee()->parts[0]).value_or(-1);
    need(index >= 0 && index < partCount(type) && partType(type, index) == typeOf(tree));
    return [run = object(whole), index](Machine& m) { return Span::of(run(m)).base + index; };
}

Run Compiler::bindings(const Tree& variable) {
    need(partCount(typeOf(variable)) == static_cast<Cell>(variable->name()->parts.size()) &&
         current_ != nullptr && hasWord(variable->type(), "auto"));
    const Cell first = current_->frameSize;
    for (const Tree& name : variable->name()->parts) {
        visible_[name->symbol] = {false, true, hasWord(variable->type(), "const"),
                                  current_->frameSize++};
    }
    return [first, type = typeOf(variable), shared = !variable->text.empty()](Machine& m) {
        const Span whole = Span::of(shared && m.result != 0 ? m.result : copied(m, m.result, type));
        for (Cell i = 0; i < whole.size; ++i) m.memory[m.frame + first + i] = whole.base + i;
        return Cell{kNext};
    };
}

Run Compiler::entry(const Tree& tree) {
    const Type* type = typeOf(tree->left());
    return [at = place(tree->left()), run = converted(tree->right(), type->arguments[0]),
            type](Machine& m) {
        const Cell key = run(m);
        const Cell address = at(m);
        const auto [first, last] = equalRange(m, m.load(address), key, type);
        if (first == last) {
            const Cell fresh = copied(m, 0, type->element());
            m.memory[Span::of(fresh).base] = key;
            insertAt(m, address, first, fresh);
        }
        return Span::of(m.memory[Span::of(m.load(address)).base + first]).base + 1;
    };
}

Run Compiler::orderedMethod(const Tree& tree, const std::string& name) {
    const Type* type = typeOf(tree->callee()->left());
    const Run at = place(tree->callee()->left(), name != ".count");
    const bool queue = type->isLibrary("priority_queue");
    if (queue && name == ".pop") {
        return [at, least = type->arguments.size() > 1](Machine& m) {
            const Cell address = at(m);
            eraseAt(m, address, least ? 0 : Span::of(m.load(address)).size - 1);
            return Cell{0};
        };
    }
    if (!queue && name == ".clear") return [at](Machine& m) { return m.store(at(m), 0); };
    const bool adds = among(name, queue ? ".push .emplace" : ".insert .emplace");
    need(adds ? !type->isLibrary("map")
              : !queue && among(name, ".count .erase") && tree->argumentCount() == 1);
    return [at, run = item(tree, type->arguments[0]), type, adds, erases = name == ".erase",
            unique = type->isLibrary("set")](Machine& m) {
        const Cell key = run(m);
        const Cell address = at(m);
        const auto [first, last] = equalRange(m, m.load(address), key, type);
        if (adds && (first == last || !unique)) insertAt(m, address, last, key);
        if (erases) eraseAt(m, address, first, last - first);
        return last - first;
    };
}

Run Compiler::item(const Tree& tree, const Type* type) {
    if (tree->argumentCount() == 1) {
        need(!is(tree->argument(0), Form::Braces) ||
             calledName(tree).find("emplace") == std::string::npos);
        return converted(tree->argument(0), type);
    }
    need(calledName(tree).find("emplace") != std::string::npos && type->isLibrary("pair tuple"));
    return container(braces(tree->arguments()), type);
}

}  // namespace golf
