#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>

#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "model/objects.hpp"
#include "syntax/library.hpp"

namespace golf {
namespace {

const Type* textType() {
    return pointerTo(basic(Sort::Char), true);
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

/// pow, gcd, abs, min or max, which `kind` tells by its last letter.
Run compared(const Run& a, const Run& b, char kind, Sort sort) {
    return [a, b, kind, sort](Machine& m) {
        const Cell second = b ? b(m) : 0;
        const Cell first = a(m);
        if (kind == 'w') return fromReal(std::pow(asReal(first), asReal(second)));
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
        std::string line;
        for (int next = m.get(); next >= 0 && next != '\n'; next = m.get()) {
            line += static_cast<char>(next);
        }
        m.store(at(m), m.newString(line));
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
    const bool found =
        !hasTrait(name, kInStd) || (tree->callee()->flags & kBare) == 0 ||
        (tree->argumentCount() > 0 && typeOf(tree->argument(0))->sort >= Sort::Iterator);
    need(found && !(dialect_.isC && hasTrait(name, kInStd)));
    checkArguments(tree);
    if (name == "getchar") {
        need(tree->argumentCount() == 0);
        return [](Machine& m) { return Cell{m.get()}; };
    }
    need(tree->argumentCount() > 0);
    if (among(name, "begin end") && tree->argumentCount() == 1) {
        return method(methodCall(tree->argument(0), name));
    }
    if (among(name, "accumulate count find lower_bound upper_bound min_element max_element")) {
        return searchCall(tree, name);
    }
    if (among(name, "printf scanf")) return formatCall(tree, name);
    if (among(name, "sort reverse fill iota swap")) return rangeCall(tree, name);
    return among(name, "puts strlen strchr strcmp atoi to_string getline") ? textCall(tree, name)
                                                                           : numberCall(tree, name);
}

Run Compiler::formatCall(const Tree& tree, const std::string& name) {
    std::vector<std::pair<Run, const Type*>> arguments;
    for (std::size_t i = 1; i < tree->argumentCount(); ++i) {
        need(typeOf(tree->argument(i))->isScalar());
        arguments.emplace_back(value(tree->argument(i)), typeOf(tree->argument(i)));
    }
    return [format = converted(tree->argument(0), textType()), arguments, prints = name == "printf",
            lenient = dialect_.extensions](Machine& m) {
        std::vector<Argument> given(arguments.size());
        for (std::size_t i = given.size(); i-- > 0;) {
            given[i] = {arguments[i].first(m), arguments[i].second};
        }
        const Cell pointer = format(m);
        m.tick(4);
        if (pointer == 0 && prints && lenient) return Cell{-1};  // As glibc does.
        if (!prints) return Cell{scan(m, m.cString(pointer), given)};
        const std::string text = formatted(m, m.cString(pointer), given);
        m.put(text);
        return static_cast<Cell>(text.size());
    };
}

Run Compiler::numberCall(const Tree& tree, const std::string& name) {
    static const std::map<std::string, int (*)(int)> kOnCharacters{
        {"isalpha", std::isalpha}, {"isalnum", std::isalnum}, {"isdigit", std::isdigit},
        {"islower", std::islower}, {"isupper", std::isupper}, {"isspace", std::isspace},
        {"tolower", std::tolower}, {"toupper", std::toupper}};
    static const std::map<std::string, double (*)(double)> kOnReals{
        {"sqrt", std::sqrt}, {"cbrt", std::cbrt},   {"log", std::log},  {"floor", std::floor},
        {"ceil", std::ceil}, {"round", std::round}, {"fabs", std::fabs}};
    const Type* type = name == "exit" ? basic(Sort::Int) : typeOf(tree);
    const bool two = among(name, "min max __gcd gcd pow");
    need(type->isNumber() && tree->argumentCount() == (two ? 2 : 1) &&
         (!two || name == "pow" || typeOf(tree->argument(1)) == type));
    const Run a = converted(tree->argument(0), type);
    const Run b = two ? converted(tree->argument(1), type) : nullptr;
    if (name == "exit") {
        return [a](Machine& m) -> Cell {
            a(m);
            throw Exit{};
        };
    }
    if (name == "putchar") {
        return [a](Machine& m) {
            const auto byte = static_cast<char>(a(m));
            m.put({&byte, 1});
            return Cell{static_cast<unsigned char>(byte)};
        };
    }
    if (const auto found = kOnCharacters.find(name); found != kOnCharacters.end()) {
        // gcc has its own isdigit, which gives 1.
        return [a, function = found->second, isDigit = name == "isdigit"](Machine& m) {
            const Cell given = a(m);
            require(given >= -128 && given <= 255);
            return Cell{isDigit ? std::min(1, function(static_cast<int>(given)))
                                : function(static_cast<int>(given))};
        };
    }
    if (const auto found = kOnReals.find(name); found != kOnReals.end()) {
        return
            [a, function = found->second](Machine& m) { return fromReal(function(asReal(a(m)))); };
    }
    need(two ? type->isInteger() || name.find("gcd") == std::string::npos
             : name == "abs" && !type->isUnsigned() && (!dialect_.isC || type->sort == Sort::Int));
    return compared(a, b, name.back(), arithmetic(type, type)->sort);
}

Run Compiler::textCall(const Tree& tree, const std::string& name) {
    need(tree->argumentCount() == (among(name, "strchr strcmp getline") ? 2 : 1));
    if (name == "to_string") {
        need(typeOf(tree->argument(0))->isInteger());
        return [run = value(tree->argument(0))](Machine& m) {
            return m.newString(std::to_string(run(m)));
        };
    }
    if (name == "getline") {
        need(typeOf(tree)->name == "cin" && typeOf(tree->argument(1))->isLibrary("string"));
        return lineRead(value(tree->argument(0)), place(tree->argument(1)));
    }
    const Run other =
        tree->argumentCount() == 2
            ? converted(tree->argument(1), name == "strchr" ? basic(Sort::Int) : textType())
            : nullptr;
    return [run = converted(tree->argument(0), textType()), other, name](Machine& m) {
        const Cell second = other ? other(m) : 0;
        Span span = Span::of(run(m));
        const std::string text = m.cString(span.packed());
        m.tick(2);
        if (name == "puts") m.put(text + "\n");
        if (name == "puts" || name == "strlen") {
            return static_cast<Cell>(text.size() + (name == "puts" ? 1 : 0));
        }
        if (name == "atoi") return Cell{std::atoi(text.c_str())};
        if (name == "strcmp") return Cell{std::strcmp(text.c_str(), m.cString(second).c_str())};
        const std::size_t at = (text + '\0').find(static_cast<char>(second));
        span.at += static_cast<Cell>(at % Span::kLimit);
        return at == std::string::npos ? 0 : span.packed();
    };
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
    need(type->isNumber() || type->isText() || type->isLibrary("string"));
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
        if (!format.empty()) m.put(formatted(m, format, {{given, type}}));
        if (format.empty()) {
            m.put(type->sort == Sort::Library ? m.bytes(given) : std::to_string(given));
        }
        return Cell{1};
    };
}

Run Compiler::input(const Tree& tree) {
    const Type* type = typeOf(tree->right());
    need(tree->text == ">>" &&
         (type->isNumber() || (type->isText() && !type->readOnly) || type->isLibrary("string")));
    return [stream = value(tree->left()),
            at = type->isText() ? value(tree->right()) : place(tree->right()),
            sort = type->sort](Machine& m) {
        stream(m);
        const Cell target = at(m);
        m.tick(2);
        if (!m.inputFailed) m.skipSpace();
        if ((m.inputFailed |= m.peek() < 0)) return Cell{0};
        Cell number = 0;
        if (sort == Sort::Char) {
            m.store(target, static_cast<signed char>(m.get()));
        } else if (sort <= Sort::Real) {
            m.inputFailed = !m.readNumber(sort, number);
            require(sort != Sort::Bool || number < 2);
            m.store(target, number);
        } else {
            sort == Sort::Library ? static_cast<void>(m.store(target, m.newString(m.readWord())))
                                  : m.storeCString(target, m.readWord());
        }
        return Cell{m.inputFailed ? 0 : 1};
    };
}

}  // namespace golf
