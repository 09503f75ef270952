#include <algorithm>
#include <numeric>

#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "model/objects.hpp"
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
        default:
            return type->isScalar();
    }
}

/// The cells from one pointer up to another.
std::pair<Cell*, Cell*> between(Machine& m, Cell begin, Cell end) {
    const Span first = Span::of(begin);
    const Span last = Span::of(end);
    require(first.base == last.base && first.base >= (first.size > 1 ? Machine::kGlobals : 0) &&
            first.at >= 0 && first.at <= last.at && last.at <= last.size);
    m.tick(last.at - first.at);
    return {&m.memory[first.base + first.at], &m.memory[last.base + last.at]};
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

template <typename Iterator>
Cell placeIn(Iterator first, Iterator last, const std::string& search, Cell given) {
    if (search == "min_element") return std::min_element(first, last) - first;
    if (search == "max_element") return std::max_element(first, last) - first;
    if (search == "find") return std::find(first, last, given) - first;
    const auto before = [&](Cell each) {
        return search == "lower_bound" ? each < given : each <= given;
    };
    require(std::is_partitioned(first, last, before));
    return std::partition_point(first, last, before) - first;
}

}  // namespace

Run Compiler::libraryCall(const Tree& tree) {
    const std::string name = calledName(tree);
    need(!name.empty());
    if (name[0] == '.') return method(tree);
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
    if (among(name, "begin end") && tree->argumentCount() == 1) {
        return method(methodCall(tree->argument(0), name));
    }
    if (among(name, "accumulate count find lower_bound upper_bound min_element max_element")) {
        return searchCall(tree, name);
    }
    if (among(name, "sort reverse fill iota swap")) return rangeCall(tree, name);
    return among(name, "to_string getline") ? textCall(tree, name) : numberCall(tree, name);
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
    need(typeOf(tree)->name == "cin" && typeOf(tree->argument(1))->isLibrary("string"));
    return lineRead(value(tree->argument(0)), place(tree->argument(1)));
}

Run Compiler::rangeCall(const Tree& tree, const std::string& name) {
    need(tree->argumentCount() == (among(name, "fill iota") ? 3 : 2));
    const Type* type = decayed(typeOf(tree->argument(0)));
    need(type == decayed(typeOf(tree->argument(1))));
    if (name == "swap") {
        return [a = place(tree->argument(0)), b = place(tree->argument(1))](Machine& m) {
            const Cell second = b(m);
            const Cell first = a(m);
            m.store(second, std::exchange(m.memory[first], m.load(second)));
            return Cell{0};
        };
    }
    const Type* each = type->element();
    need(type->sort != Sort::Library && !type->readOnly &&
         (each->isInteger() ||
          (tree->argumentCount() == 2 && (each->isNumber() || each->sort == Sort::Library))));
    const Run third = tree->argumentCount() == 3 ? converted(tree->argument(2), each) : nullptr;
    return [begin = value(tree->argument(0)), end = value(tree->argument(1)), third, name,
            each](Machine& m) {
        const Cell start = third ? third(m) : 0;
        const Cell stop = end(m);
        const auto [first, last] = between(m, begin(m), stop);
        require(third || std::find(first, last, Machine::kUnset) == last);
        if (name == "sort") {
            std::sort(first, last, [&](Cell a, Cell b) { return compared(m, a, b, each) < 0; });
        }
        if (name == "reverse") std::reverse(first, last);
        if (name == "fill") std::fill(first, last, start);
        if (name == "iota") std::iota(first, last, start);
        return Cell{0};
    };
}

Run Compiler::searchCall(const Tree& tree, const std::string& name) {
    const bool counts = !among(name, "min_element max_element");
    need(tree->argumentCount() == (counts ? 3 : 2));
    const Type* type = decayed(typeOf(tree->argument(0)));
    need(type == decayed(typeOf(tree->argument(1))) && type->sort != Sort::Library &&
         type->element()->isInteger() && (!counts || typeOf(tree->argument(2))->isInteger()));
    return [begin = value(tree->argument(0)), end = value(tree->argument(1)),
            third = counts ? value(tree->argument(2)) : nullptr, name,
            sort = typeOf(tree)->sort](Machine& m) {
        const Cell given = third ? third(m) : 0;
        const Cell stop = end(m);
        Span start = Span::of(begin(m));
        const auto [first, last] = between(m, start.packed(), stop);
        require(std::find(first, last, Machine::kUnset) == last);
        if (name == "count") return Cell{std::count(first, last, given)};
        if (name == "accumulate") {
            return std::accumulate(first, last, given, [&](Cell a, Cell b) {
                return convert(operate(Operation::Add, Sort::Long, a, b), Sort::Long, sort);
            });
        }
        start.at += placeIn(first, last, name, given);
        return start.packed();
    };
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
