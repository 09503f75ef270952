// Lays globals side by side as an unoptimised build does, so that `i[&x]` finds x's neighbours.
#include "model/arithmetic.hpp"
#include "model/compiler.hpp"

namespace golf {
namespace {

/// The bytes after the last global: gcc has the rest of a page, and tcc three unused addresses.
constexpr Cell kPage = 4096;
constexpr Cell kStartOfPage = 200;
constexpr Cell kSpareOfTcc = 24;
constexpr Cell kWidestAlignment = 32;

const Type* leafOf(const Type* type) {
    return type->sort == Sort::Array ? leafOf(type->element()) : type;
}

/// gcc takes `a[]` for `a[1]`.
Cell countOf(const Type* type) {
    if (type->sort != Sort::Array) return 1;
    return std::min(Span::kLimit, std::max(1L, type->number) * countOf(type->element()));
}

/// The numbers that have a value come first, and then all that starts as zeros.
Trees inMemoryOrder(const Program& program, bool isC) {
    Trees all;
    for (const bool valued : {true, false}) {
        for (const Tree& item : program.file()->parts) {
            if (!is(item, Form::Variable) || isNothing(item->value()) == valued) continue;
            const Type* type = program.typeOf(item);
            const Trees& extents = item->extents()->parts;
            const bool sized = type->number > 0 || (extents.size() == 1 && isNothing(extents[0]));
            const bool fits = type->isNumber() || (isC && !valued && sized);
            if (fits && leafOf(type)->isNumber() && item->text.empty()) all.push_back(item);
        }
    }
    return all;
}

}  // namespace

/// Only neighbours of one type can reach each other.
void Compiler::layOutGlobals() {
    const Trees all = inMemoryOrder(program_, dialect_.isC);
    Cell bytes = 0;
    for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
        const Type* leaf = leafOf(program_.typeOf(all[first]));
        const Cell width = bytesOf(leaf);
        const Cell base = Machine::kHeap + sharedCells_;
        Cell size = 0;
        for (; end < all.size() && leafOf(program_.typeOf(all[end])) == leaf; ++end) {
            const Cell count = countOf(program_.typeOf(all[end]));
            Cell alignment = dialect_.compiler == CompilerName::Tcc ? width : kWidestAlignment;
            while (alignment > count * width) alignment /= 2;
            const Cell gap = (alignment - bytes % alignment) % alignment;
            neighbours_[all[end]->name()->symbol] = {base, 0, size + gap / width};
            size += gap / width + count;
            bytes += gap + count * width;
        }
        const Cell restOfPage = std::max<Cell>(0, kPage - kStartOfPage - bytes % kPage);
        const Cell spare = dialect_.compiler == CompilerName::Tcc ? kSpareOfTcc : restOfPage;
        size += end == all.size() ? spare / width : 0;
        need((sharedCells_ += size) < Span::kLimit - Machine::kHeap);
        for (std::size_t at = first; at < end; ++at) {
            neighbours_[all[at]->name()->symbol].size = size;
        }
    }
}

}  // namespace golf
