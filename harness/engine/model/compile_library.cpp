#include <algorithm>
#include <numeric>

#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "syntax/library.hpp"

namespace golf {
namespace {

/// Whether an argument compiles, and arrives, as the parameter of a CFunction that has this letter.
bool suits(const Tree& argument, const Type* type, char letter, const Dialect& dialect) {
    const bool isLenient = dialect.isC && dialect.implicitInt;
    switch (letter) {
        case 'i':
            return type->isInteger() || (!dialect.isC && type->isNumber());
        case 'd':
            return type->isNumber();
        case 'p':
            return type->isAddress() && type->element()->sort != Sort::Real;
        case 's':
            return type->isText() || is(argument, Form::Number, "0") ||
                   (isLenient && (type->isAddress() || type->isWide()));
        case 'f':
            return type->name == "stdin";
        case 'w':
            return type->isAddress() && type->element()->name == "wchar_t";
        default:
            return type->isScalar();
    }
}

/// gcd, abs, min or max, which `kind` tells by its last letter.
Run compared(const Run& a, const Run& b, char kind, Sort sort) {
    return [a, b, kind, sort](Machine& m) {
        const Cell second = b ? b(m) : 0;
        const Cell first = a(m);
        require(kind != 'd' || (first >= 0 && second >= 0));
        if (kind == 'd') return std::gcd(first, second);
        const bool less = operate(Operation::Less, sort, first, second) != 0;
        if (kind == 's') return less ? operate(Operation::Subtract, sort, 0, first) : first;
        return less == (kind == 'n') ? first : second;
    };
}

Run lineRead(const Run& stream, const Run& at) {
    return [stream, at](Machine& m) {
        if (stream(m) == 0 || (m.inputFailed = m.peek() < 0)) return Cell{0};
        m.store(at(m), m.newString(m.readLine()));
        return Cell{1};
    };
}

}  // namespace

Run Compiler::libraryCall(const Tree& tree) {
    const std::string name = calledName(tree);
    need(!name.empty());
    const Site* site = program_.siteOf(tree);
    const bool isRead = site != nullptr && (is(site->parent->node, Form::Prefix, "*") ||
                                            is(site->parent->node, Form::Member));
    if (name[0] == '.') return method(tree, isRead);
    if (among(name, "make_pair make_tuple")) {
        return container(braces(tree->arguments()), typeOf(tree));
    }
    if (hasTrait(name, kIsType)) return constructed(tree->arguments(), typeOf(tree));
    // Without std::, only an argument from the library leads to the function.
    const bool found = !hasTrait(name, kInStd) || (tree->callee()->flags & kBare) == 0 ||
                       (tree->argumentCount() > 0 && !typeOf(tree->argument(0))->isScalar());
    need(found && !(dialect_.isC && hasTrait(name, kInStd)));
    if (const CFunction* function = cFunction(name)) return cCall(tree, *function);
    need(!argumentsClash(tree) || runsArgumentsBackwards());
    need(tree->argumentCount() > 0);
    if (among(name, "begin end rbegin rend") && tree->argumentCount() == 1) {
        return method(methodCall(tree->argument(0), name), isRead);
    }
    if (among(name, "accumulate count find lower_bound upper_bound min_element max_element")) {
        return searchCall(tree, name);
    }
    if (among(name, "sort stable_sort qsort")) return sortCall(tree, name);
    if (among(name, "reverse fill iota next_permutation swap")) return rangeCall(tree, name);
    return among(name, "to_string stoi stol stoll getline") ? textCall(tree, name)
                                                            : numberCall(tree, name);
}

Run Compiler::cCall(const Tree& tree, const CFunction& function) {
    const std::string_view letters = function.parameters.substr(0, function.parameters.find('.'));
    // An undeclared function takes spare arguments, unless gcc knows that it gives no int.
    const bool isOpen =
        dialect_.isC && dialect_.implicitInt &&
        (dialect_.compiler == CompilerName::Tcc ||
         (dialect_.compiler == CompilerName::Gcc && typeOf(tree)->sort == Sort::Int));
    need(tree->argumentCount() == letters.size() ||
         (tree->argumentCount() > letters.size() && (isOpen || letters != function.parameters)));
    const bool clashes = argumentsClash(tree);
    std::vector<Operand> operands;
    Arguments blank;
    for (std::size_t i = 0; i < tree->argumentCount(); ++i) {
        const char letter = i < letters.size() ? letters[i] : '.';
        Tree argument = tree->argument(i);
        if (is(argument, Form::Prefix, "&") && typeOf(argument->operand())->sort == Sort::Array) {
            argument = argument->operand();
        }
        const Type* type = decayed(typeOf(argument));
        need(suits(argument, type, letter, dialect_));
        if (letter == 'd') type = basic(Sort::Real);
        if (letter == 'i' && !dialect_.isC) type = basic(Sort::Long);
        operands.push_back(operand(argument, type, clashes));
        blank.push_back({0, type});
    }
    return [&function, operands, blank, backwards = runsArgumentsBackwards()](Machine& m) {
        Arguments given = blank;
        runArguments(m, operands, backwards,
                     [&](std::size_t at) -> Cell& { return given[at].value; });
        m.tick(2);
        return function.call(m, given);
    };
}

Run Compiler::numberCall(const Tree& tree, const std::string& name) {
    const Type* type = typeOf(tree);
    const bool two = among(name, "min max __gcd gcd");
    need(type->isNumber() && tree->argumentCount() == (two ? 2 : 1) &&
         (!two || typeOf(tree->argument(1)) == type));
    need(two ? type->isInteger() || name.find("gcd") == std::string::npos
             : name == "abs" && !type->isUnsigned() && (!dialect_.isC || type->sort == Sort::Int));
    return compared(converted(tree->argument(0), type),
                    two ? converted(tree->argument(1), type) : nullptr, name.back(),
                    arithmetic(type, type)->sort);
}

Run Compiler::textCall(const Tree& tree, const std::string& name) {
    need(tree->argumentCount() == (name == "getline" ? 2 : 1));
    if (name == "to_string") {
        need(typeOf(tree->argument(0))->isInteger());
        return [run = value(tree->argument(0))](Machine& m) {
            return m.newString(std::to_string(run(m)));
        };
    }
    if (name != "getline") {
        need(typeOf(tree->argument(0))->isLibrary("string"));
        return [run = value(tree->argument(0)), sort = typeOf(tree)->sort](Machine& m) {
            Cell number = 0;
            require(m.reading(m.bytes(run(m)), [&] { return m.readNumber(sort, number); }));
            return number;
        };
    }
    need(typeOf(tree)->name == "cin" && typeOf(tree->argument(1))->isLibrary("string"));
    return lineRead(value(tree->argument(0)), place(tree->argument(1)));
}

Run Compiler::output(const Tree& tree) {
    need(tree->text == "<<" && typeOf(tree)->name == "cout");
    const Tree item = is(tree->right(), Form::Name, "endl") && tree->right()->symbol == 0
                          ? stringOf("\n")
                          : tree->right();
    const Type* type = typeOf(item);
    need((type->isNumber() && bytesOf(type) > 1) || type->sort == Sort::Char ||
         type->sort == Sort::Bool || type->isText() || type->isLibrary("string"));
    const std::map<Sort, std::string> formats{{Sort::Char, "%c"},
                                              {Sort::Real, "%g"},
                                              {Sort::UnsignedLong, "%lu"},
                                              {Sort::Pointer, "%s"},
                                              {Sort::Array, "%s"}};
    return [stream = value(tree->left()), run = value(item), type,
            format = formats.count(type->sort) != 0 ? formats.at(type->sort) : ""](Machine& m) {
        stream(m);
        const Cell given = run(m);
        m.tick(2);
        if (!format.empty()) m.put(formatted(m, format, {{given, type}}, 0));
        if (format.empty()) {
            m.put(type->sort == Sort::Library ? m.bytes(given) : std::to_string(given));
        }
        return Cell{1};
    };
}

Run Compiler::input(const Tree& tree) {
    const Type* type = typeOf(tree->right());
    need(tree->text == ">>" && !(type->sort == Sort::Small && bytesOf(type) == 1) &&
         (type->isNumber() || (type->isText() && !type->readOnly) || type->isLibrary("string")));
    return [stream = value(tree->left()),
            at = type->isText() ? value(tree->right()) : place(tree->right()), sort = type->sort,
            narrow = narrowOf(type)](Machine& m) {
        stream(m);
        const Cell target = at(m);
        m.tick(2);
        if (!m.inputFailed) m.skipSpace();
        if ((m.inputFailed |= m.peek() < 0)) return Cell{0};
        Cell number = 0;
        if (sort == Sort::Char) {
            m.store(target, static_cast<signed char>(m.get()));
        } else if (basic(sort)->isNumber()) {
            m.inputFailed = !m.readNumber(sort, number);
            require(sort != Sort::Bool || number < 2);
            m.store(target, narrowed(number, narrow));
        } else {
            sort == Sort::Library ? static_cast<void>(m.store(target, m.newString(m.readWord())))
                                  : m.storeCString(target, m.readWord());
        }
        return Cell{m.inputFailed ? 0 : 1};
    };
}

}  // namespace golf
