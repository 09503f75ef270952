#include <algorithm>
#include <climits>
#include <cmath>

#include "meaning/effects.hpp"
#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "model/objects.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

bool isModelled(const Type* type) {
    if (type->sort == Sort::Record) {
        const auto isMember = [](const Type* each) {
            const bool isRow = each->number > 0 && each->element()->isNumber();
            return isModelled(each) && (each->sort != Sort::Array || isRow);
        };
        return !type->arguments.empty() &&
               std::all_of(type->arguments.begin(), type->arguments.end(), isMember);
    }
    if (type->isLibrary("set multiset map priority_queue") && !isOrdered(type->arguments[0])) {
        return false;
    }
    if (type->isLibrary("priority_queue") && type->arguments.size() == 3) {
        const auto holds = [&](const Type* other) {
            return other->arguments.empty() || other->arguments[0] == type->element();
        };
        return type->arguments[2]->isLibrary("greater") && holds(type->arguments[1]) &&
               holds(type->arguments[2]) && isModelled(type->element());
    }
    if (type->sort == Sort::Library) {
        const bool single =
            type->isLibrary("string vector stack queue deque array set multiset priority_queue") &&
            type->arguments.size() == 1;
        return (single || (type->isLibrary("pair map") && type->arguments.size() == 2) ||
                type->isLibrary("tuple")) &&
               std::all_of(type->arguments.begin(), type->arguments.end(), isModelled);
    }
    if (type->isAddress() || type->sort == Sort::Iterator) return isModelled(type->element());
    return type->sort != Sort::Unknown && type->sort != Sort::Function;
}

/// A void*, as qsort gives its comparison.
bool isOpaque(const Type* type) {
    return type->sort == Sort::Pointer && type->element()->sort == Sort::Void;
}

void record(Watch& watch, const std::vector<Run>& inputs, Cell result, Machine& m) {
    try {
        std::vector<Cell> key;
        key.reserve(inputs.size());
        for (const Run& input : inputs) key.push_back(input(m));
        const auto isInt = [](Cell value) { return value == static_cast<int>(value); };
        require(isInt(result) && std::all_of(key.begin(), key.end(), isInt));
        if (watch.values.size() < Watch::kMostValues) watch.values.try_emplace(key, result);
        const auto known = watch.values.find(key);
        require(known == watch.values.end() || known->second == result);
    } catch (const Fault&) {
        watch.spoilt = true;
    }
}

}  // namespace

const Type* Compiler::typeOf(const Tree& tree) const {
    const Type* type = program_.typeOf(tree);
    need(isModelled(type));
    return type;
}

Run Compiler::value(const Tree& tree) {
    if (watches_ == nullptr || watches_->count(tree) == 0) return computed(tree);
    Watch& watch = watches_->at(tree);
    std::vector<Run> inputs;
    for (const Tree& input : watch.inputs) inputs.push_back(computed(input));
    return [&watch, inputs, run = computed(tree)](Machine& m) {
        const Cell result = run(m);
        if (!watch.spoilt) record(watch, inputs, result, m);
        return result;
    };
}

Run Compiler::computed(const Tree& tree) {
    if (is(tree, Form::Choice)) return choice(tree);
    const Type* type = typeOf(tree);
    switch (tree->form) {
        case Form::Name:
            if (tree->symbol == 0) return literal(tree);
            if (const auto slot = visible_.find(tree->symbol);
                slot != visible_.end() && slot->second.global && !slot->second.reference) {
                return [at = slot->second.offset](Machine& m) { return m.load(at); };
            }
            if (const auto slot = visible_.find(tree->symbol);
                slot != visible_.end() && !slot->second.reference) {
                return [at = slot->second.offset](Machine& m) { return m.load(m.frame + at); };
            }
            return loaded(place(tree, false));
        case Form::Index:
            return type->sort == Sort::Array ? element(tree) : loaded(element(tree));
        case Form::Prefix:
        case Form::Postfix:
            return unary(tree);
        case Form::Binary:
            return binary(tree);
        case Form::Member:
            return loaded(part(tree));
        case Form::Braces:
            need(type->isObject());
            return container(tree, type);
        case Form::Call:
            if (calledName(tree) == "get") return loaded(part(tree));
            return tree->callee()->symbol != 0 ? ownCall(tree) : libraryCall(tree);
        case Form::Cast:
            if (type->sort == Sort::Pointer && isOpaque(program_.typeOf(tree->operand()))) {
                return value(tree->operand());
            }
            return converted(tree->operand(), type);
        case Form::Sequence: {
            need(!tree->parts.empty());
            std::vector<Run> all;
            for (const Tree& part : tree->parts) all.push_back(value(part));
            return [all = std::move(all)](Machine& m) {
                Cell last = 0;
                for (const Run& each : all) last = each(m);
                return last;
            };
        }
        default:
            return literal(tree);
    }
}

Run Compiler::choice(const Tree& tree) {
    // C lets the branches be of any types, which matters only if the value is used.
    const Site* site = program_.siteOf(tree);
    const bool unused = dialect_.isC && site != nullptr && site->isDiscarded();
    const auto branch = [&](const Tree& part) {
        return unused ? value(part) : converted(part, typeOf(tree));
    };
    if (!isNothing(tree->yes())) {
        return [test = truth(tree->test()), a = branch(tree->yes()),
                b = branch(tree->no())](Machine& m) { return test(m) != 0 ? a(m) : b(m); };
    }
    need(dialect_.extensions && typeOf(tree->test())->isScalar() &&
         typeOf(tree->test())->sort != Sort::Real && (unused || typeOf(tree)->sort != Sort::Real));
    return [a = branch(tree->test()), b = branch(tree->no())](Machine& m) {
        const Cell first = a(m);
        return first != 0 ? first : b(m);
    };
}

Run Compiler::literal(const Tree& tree) {
    if (tree->text == "cin" && is(tree, Form::Name)) {
        return [](Machine& m) { return Cell{m.inputFailed ? 0 : 1}; };
    }
    Cell cell = 1;
    if (typeOf(tree)->sort == Sort::Array) {
        const Cell size = typeOf(tree)->number;
        const std::u32string wide =
            codePointsOf(is(tree, Form::Word) ? tree->text : "").value_or(U"");
        Cell& next = is(tree, Form::String) ? literals_ : wideLiterals_;
        need(next % Machine::kWideLiterals + size < Machine::kWideLiterals);
        for (Cell i = 0; i < size; ++i) {
            machine_.memory[next + i] =
                is(tree, Form::String) ? Cell{static_cast<signed char>(tree->text[i])} : wide[i];
        }
        // gcc puts a zero before each string: the end of the one before it, or padding.
        const Cell before =
            is(tree, Form::String) && dialect_.unoptimised && dialect_.compiler == CompilerName::Gcc
                ? 1
                : 0;
        cell = Span{std::exchange(next, next + size) - before, size + before, before}.packed();
    } else if (isReal(tree)) {
        cell = narrowed(fromReal(std::strtod(tree->text.c_str(), nullptr)), narrowOf(typeOf(tree)));
    } else if (is(tree, Form::Number) && typeOf(tree)->isUnsigned()) {
        cell = static_cast<Cell>(std::strtoul(tree->text.c_str(), nullptr, 0));
    } else if (const std::optional<long> whole = valueOf(tree)) {
        cell = *whole;
    } else {
        static const std::map<std::string, Cell> kNamed{{"cout", 1},
                                                        {"stdin", 1},
                                                        {"npos", -1},
                                                        {"M_PI", fromReal(M_PI)},
                                                        {"true", 1},
                                                        {"false", 0},
                                                        {"EOF", -1},
                                                        {"INT_MAX", INT_MAX},
                                                        {"INT_MIN", INT_MIN},
                                                        {"LONG_MAX", LONG_MAX},
                                                        {"LLONG_MAX", LONG_MAX}};
        const std::string& name = (is(tree, Form::Scoped) ? tree->right() : tree)->text;
        need(kNamed.count(name) != 0);
        cell = kNamed.at(name);
    }
    return [cell](Machine&) { return cell; };
}

Run Compiler::converted(const Tree& tree, const Type* to) {
    if (to->isObject()) return container(tree, to);
    const Type* from = decayed(typeOf(tree));
    if (from->isNumber() && to->isNumber()) {
        const bool fits = (from->sort == to->sort && narrowOf(to) == Narrow::No) || from == to ||
                          (from->fitsInt() && (to->sort == Sort::Int || to->sort == Sort::Long));
        if (fits) return value(tree);
        return [run = value(tree), a = from->sort, b = to->sort, narrow = narrowOf(to)](
                   Machine& m) { return narrowed(convert(run(m), a, b), narrow); };
    }
    if (to->sort == Sort::Pointer && !is(tree, Form::Number, "0")) {
        const bool lenient = is(tree, Form::String) && dialect_.extensions;
        const bool mistyped =
            dialect_.isC && (isOpaque(from) || (!dialect_.portable && is(tree, Form::String)));
        need(from->sort == Sort::Pointer && (from->element() == to->element() || mistyped) &&
             (to->readOnly || !from->readOnly || lenient));
    } else {
        need(from == to || to->sort == Sort::Pointer);
    }
    return value(tree);
}

Run Compiler::truth(const Tree& tree) {
    const Type* type = typeOf(tree);
    need(type->isScalar() || type->sort == Sort::Stream);
    return type->sort == Sort::Real ? converted(tree, basic(Sort::Bool)) : value(tree);
}

Run Compiler::place(const Tree& tree, bool writing) {
    need(!writing || typeOf(tree)->sort != Sort::Array);
    if (is(tree, Form::Name)) {
        const auto found = visible_.find(tree->symbol);
        need(found != visible_.end() && !(writing && found->second.readOnly));
        const Slot slot = found->second;
        const Run own = [slot](Machine& m) { return slot.offset + (slot.global ? 0 : m.frame); };
        return slot.reference ? loaded(own) : own;
    }
    if (is(tree, Form::Index) || is(tree, Form::Prefix, "*")) {
        need(!writing || !(typeOf(tree->left())->readOnly || typeOf(tree->operand())->readOnly));
        return element(tree);
    }
    if (among(calledName(tree), ".back .top .front")) return element(tree);
    if (is(tree, Form::Member) || calledName(tree) == "get") return part(tree);
    need(!dialect_.isC);
    if (isAssignment(tree)) return assignment(tree, true);
    if (is(tree, Form::Prefix, "++ --")) return stepped(tree, true);
    need(is(tree, Form::Choice) && typeOf(tree->yes()) == typeOf(tree->no()));
    return [test = truth(tree->test()), a = place(tree->yes(), writing),
            b = place(tree->no(), writing)](Machine& m) { return test(m) != 0 ? a(m) : b(m); };
}

/// The address of a[i], *a or a.back(); for a row of an array, a pointer to that row.
Run Compiler::element(const Tree& tree) {
    if (is(tree, Form::Call)) {
        const Type* whole = typeOf(tree->callee()->left());
        const std::string name = calledName(tree);
        need(whole->isLibrary(name == ".top" ? "stack priority_queue"
                                             : "string vector deque queue"));
        return [all = value(tree->callee()->left()),
                first = name == ".front" || whole->arguments.size() > 1](Machine& m) {
            const Span span = Span::of(all(m));
            return Span{span.base, span.size, first ? 0 : span.size - 1}.target();
        };
    }
    if (typeOf(tree->left())->isLibrary("map")) return entry(tree);
    const bool swapped = typeOf(tree->left())->isInteger();
    const Tree& whole = swapped ? tree->operand() : tree->left();
    const Tree index = is(tree, Form::Prefix) ? number(0) : tree->parts[swapped ? 0 : 1];
    need(typeOf(index)->isInteger() &&
         (typeOf(whole)->isAddress() ||
          (!swapped && (typeOf(whole)->sort == Sort::Iterator ||
                        typeOf(whole)->isLibrary("string vector deque array")))));
    const bool clashes = is(tree, Form::Index) && clash(tree->left(), tree->right());
    Cell stride = 1;
    for (const Type* row = typeOf(tree); row->sort == Sort::Array; row = row->element()) {
        stride *= row->number;
    }
    need(stride > 0 && (typeOf(tree)->sort != Sort::Array || typeOf(whole)->sort == Sort::Array));
    // The pointer comes first, on whichever side it stands, but for tcc.
    const bool isPointer = typeOf(whole)->sort == Sort::Pointer;
    const Operand first =
        isPointer ? operand(whole, typeOf(whole), clashes) : Operand{elements(whole)};
    need(!(clashes && swapped && dialect_.compiler == CompilerName::Tcc));
    return [first, at = value(index), stride, row = typeOf(tree)->sort == Sort::Array,
            backwards = typeOf(whole)->isBackwards()](Machine& m) {
        const Cell start = first.run(m);
        const Cell count = at(m);
        require(count > -Span::kLimit && count < Span::kLimit);
        Span span = Span::of(moved(first.settled(m, start), count * stride));
        if (backwards) span.at = span.size - 1 - span.at;
        const Cell address = span.target();
        return row ? Span{address, stride, 0}.packed() : address;
    };
}

Run Compiler::ownCall(const Tree& tree) {
    const auto found = routines_.find(tree->callee()->symbol);
    need(found != routines_.end());
    const Routine& routine = found->second;
    const Trees& parameters = routine.definition->parameters()->parts;
    // An old-style function in C takes any number of arguments, and converts none. tcc refuses
    // too few once it has seen the parameters.
    need(tree->argumentCount() == parameters.size() || (dialect_.isC && dialect_.implicitInt));
    need(tree->argumentCount() >= parameters.size() || dialect_.compiler != CompilerName::Tcc ||
         (!routine.body && &routine != current_));
    const bool clashes = argumentsClash(tree);
    std::vector<Operand> arguments;
    for (std::size_t i = 0; i < tree->argumentCount(); ++i) {
        const Tree& argument = tree->argument(i);
        if (i >= parameters.size()) {
            need(typeOf(argument)->isScalar());
            arguments.push_back({value(argument)});
            continue;
        }
        const Type* type = typeOf(parameters[i]);
        const bool shared = isShared(parameters[i]);
        const Type* given = decayed(typeOf(argument));
        need(!shared || type == typeOf(argument));
        need(!dialect_.isC || given->sort == type->sort || (given->isInteger() && type->fitsInt()));
        arguments.push_back(shared ? Operand{place(argument)} : operand(argument, type, clashes));
    }
    const Site* site = program_.siteOf(tree);
    return [&routine, arguments, backwards = runsArgumentsBackwards(),
            used = site == nullptr || !site->isDiscarded()](Machine& m) {
        const Cell size = std::max(routine.frameSize, static_cast<Cell>(arguments.size()));
        const Cell frame = std::exchange(m.top, m.top + size);
        require(m.top < Machine::kHeap);
        std::fill_n(&m.memory[frame], routine.definition->parameters()->parts.size(), m.junk);
        runArguments(m, arguments, backwards,
                     [&](std::size_t at) -> Cell& { return m.memory[frame + at]; });
        const Cell result = Routine::enter(routine, m, frame);
        require(!used || result != Machine::kUnset);
        return result;
    };
}

}  // namespace golf
