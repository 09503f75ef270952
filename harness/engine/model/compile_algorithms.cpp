// The library's algorithms, which work on a range.
#include <algorithm>
#include <numeric>

#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "model/objects.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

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

/// Sorts their addresses with the library's own algorithm, so that ties fall as they really do. It
/// overruns if the order is not a true one, so a null address stands at each end.
void sortCells(Machine& m, const Range& range, const Comparison& before, bool isStable) {
    const auto [first, last, start] = range.cells(m);
    std::vector<Cell> addresses(last - first + 2);
    const auto begin = addresses.begin() + 1;
    const auto end = addresses.end() - 1;
    std::iota(begin, end, first - m.memory.data());
    const auto less = [&](Cell a, Cell b) {
        require(a != 0 && b != 0);
        return before(m, a, b) != 0;
    };
    require(begin == end || !less(*begin, *begin));
    if (range.type->isBackwards()) std::reverse(begin, end);
    isStable ? std::stable_sort(begin, end, less) : std::sort(begin, end, less);
    if (range.type->isBackwards()) std::reverse(begin, end);
    std::transform(begin, end, begin, [&](Cell address) { return m.load(address); });
    std::copy(begin, end, first);
}

}  // namespace

Range::Cells Range::cells(Machine& m) const {
    const Span last = Span::of(end(m));
    const Span first = Span::of(begin(m));
    require(first.base == last.base && first.base >= (first.size > 1 ? Machine::kGlobals : 0) &&
            first.at >= 0 && first.at <= last.at && last.at <= last.size);
    m.tick(last.at - first.at);
    Cell* start = &m.memory[first.base + (type->isBackwards() ? last.size - last.at : first.at)];
    return {start, start + (last.at - first.at), first.packed()};
}

Range Compiler::range(const Tree& begin, const Tree& end) {
    const Type* type = decayed(typeOf(begin));
    need((type->sort == Sort::Pointer || type->sort == Sort::Iterator) &&
         type == decayed(typeOf(end)) && type->element()->sort != Sort::Array);
    return {value(begin), value(end), type};
}

Run Compiler::rangeCall(const Tree& tree, const std::string& name) {
    need(tree->argumentCount() == (among(name, "fill iota") ? 3 : 2));
    if (name == "swap") {
        need(typeOf(tree->argument(0)) == typeOf(tree->argument(1)));
        return [a = place(tree->argument(0)), b = place(tree->argument(1))](Machine& m) {
            const Cell second = b(m);
            const Cell first = a(m);
            m.store(second, std::exchange(m.memory[first], m.load(second)));
            return Cell{0};
        };
    }
    const Range all = range(tree->argument(0), tree->argument(1));
    const Type* each = all.type->element();
    need(!all.type->readOnly &&
         (name == "reverse" || (each->isInteger() && !all.type->isBackwards())));
    const Run third = tree->argumentCount() == 3 ? converted(tree->argument(2), each) : nullptr;
    return [all, third, name](Machine& m) {
        const Cell given = third ? third(m) : 0;
        const auto [first, last, start] = all.cells(m);
        require(third || std::find(first, last, Machine::kUnset) == last);
        if (name == "reverse") std::reverse(first, last);
        if (name == "fill") std::fill(first, last, given);
        if (name == "iota") std::iota(first, last, given);
        return Cell{name == "next_permutation" && std::next_permutation(first, last) ? 1 : 0};
    };
}

Run Compiler::searchCall(const Tree& tree, const std::string& name) {
    const bool counts = !among(name, "min_element max_element");
    need(tree->argumentCount() == (counts ? 3 : 2));
    const Range all = range(tree->argument(0), tree->argument(1));
    need(all.type->element()->isInteger() && !all.type->isBackwards() &&
         (!counts || typeOf(tree->argument(2))->isInteger()));
    return [all, third = counts ? value(tree->argument(2)) : nullptr, name,
            sort = typeOf(tree)->sort](Machine& m) {
        const Cell given = third ? third(m) : 0;
        const auto [first, last, start] = all.cells(m);
        require(std::find(first, last, Machine::kUnset) == last);
        if (name == "count") return Cell{std::count(first, last, given)};
        if (name == "accumulate") {
            return std::accumulate(first, last, given, [&](Cell a, Cell b) {
                return convert(operate(Operation::Add, Sort::Long, a, b), Sort::Long, sort);
            });
        }
        return moved(start, placeIn(first, last, name, given));
    };
}

Run Compiler::sortCall(const Tree& tree, const std::string& name) {
    const bool inC = name == "qsort";
    need(inC ? tree->argumentCount() == 4
             : tree->argumentCount() == 2 || tree->argumentCount() == 3);
    const Tree& begin = tree->argument(0);
    const Range all =
        range(begin, inC ? golf::binary(begin, "+", tree->argument(1)) : tree->argument(1));
    const Type* each = all.type->element();
    need(!all.type->readOnly && !each->isAddress());
    const bool falls = program_.typeOf(tree->operand())->isLibrary("greater");
    Comparison before = [each, falls](Machine& m, Cell a, Cell b) {
        return Cell{compared(m, m.load(falls ? b : a), m.load(falls ? a : b), each) < 0 ? 1 : 0};
    };
    if (inC) {
        // glibc merges, so that a comparison which never gives -1 serves. On musl it does not.
        const Tree& size = tree->argument(2);
        need(!dialect_.isMusl &&
             (is(size, Form::Prefix, "sizeof") ? program_.typeOf(size->operand()) == each
                                               : valueOf(size) == bytesOf(each)));
        before = [order = comparison(tree->operand(), each, true)](Machine& m, Cell a, Cell b) {
            return Cell{order(m, b, a) > 0 ? 1 : 0};
        };
    } else if (tree->argumentCount() == 3 && !falls) {
        before = comparison(tree->operand(), each, false);
    } else {
        need(isOrdered(each));
    }
    return [all, before, isStable = name != "sort"](Machine& m) {
        sortCells(m, all, before, isStable);
        return Cell{0};
    };
}

Comparison Compiler::comparison(const Tree& function, const Type* each, bool byPointers) {
    const auto found = routines_.find(function->symbol);
    const bool lambda = is(function, Form::Lambda);
    need(lambda || (is(function, Form::Name) && found != routines_.end()));
    const Tree& definition = lambda ? function : found->second.definition;
    const Trees& parameters = definition->parameters()->parts;
    need(parameters.size() == 2 && program_.typeOf(definition)->arguments[0]->isInteger());
    for (const Tree& parameter : parameters) {
        const Type* type = typeOf(parameter);
        const bool points = type->sort == Sort::Pointer &&
                            (type->element()->sort == Sort::Void
                                 ? type->readOnly || dialect_.isC
                                 : type->element() == each && dialect_.isC && !dialect_.portable);
        need(byPointers ? points : type == each);
    }
    const Comparison own = [found](Machine& m, Cell a, Cell b) {
        const Cell frame = std::exchange(m.top, m.top + found->second.frameSize);
        require(m.top < Machine::kHeap);
        m.memory[frame] = a;
        m.memory[frame + 1] = b;
        return Routine::enter(found->second, m, frame);
    };
    return [run = lambda ? lambdaCall(function) : own, byPointers, first = isShared(parameters[0]),
            second = isShared(parameters[1])](Machine& m, Cell a, Cell b) {
        const auto passed = [&](Cell address, bool shared) {
            if (byPointers) return Span{address, 1, 0}.packed();
            return shared ? address : m.load(address);
        };
        const Cell result = run(m, passed(a, first), passed(b, second));
        require(result != Machine::kUnset);
        return result;
    };
}

/// It runs in the frame of the function that it stands in, and so sees what it has captured.
Comparison Compiler::lambdaCall(const Tree& lambda) {
    need(current_ != nullptr);
    const auto outside = visible_;
    const Tree& captures = lambda->name();
    const bool takesAll = captures->parts.size() == 3 && is(captures->parts[1], Form::Word);
    for (const auto& [symbol, slot] : outside) {
        if (!slot.global && !takesAll && mentions(captures, symbol) == 0) visible_.erase(symbol);
    }
    const Run first = declare(lambda->parameters()->parts[0]);
    const Run second = declare(lambda->parameters()->parts[1]);
    const Tree around = std::exchange(current_->definition, lambda);
    const Run body = block(items(lambda->body()));
    current_->definition = around;
    visible_ = outside;
    return [first, second, body](Machine& m, Cell a, Cell b) {
        m.tick();
        m.memory[first(m)] = a;
        m.memory[second(m)] = b;
        require(body(m) == kReturn);
        return m.result;
    };
}

}  // namespace golf
