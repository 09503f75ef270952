// A tail turns a large, jumbled number into the outputs: it reduces it, then scales and moves it.
#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>

#include "find/searches.hpp"

namespace golf::find {
namespace {

constexpr int kSpareModuli = 6;

struct Spread {
    Long low = INT_MAX, high = INT_MIN, divisor = 0;
};

Spread spreadOf(const Wants& wants) {
    Spread spread;
    for (const Want& want : wants) {
        spread = {std::min(spread.low, want.low()), std::max(spread.high, want.low()),
                  std::gcd(spread.divisor, want.low())};
    }
    return spread;
}

void add(std::vector<Context>& all, const Context& outer, Op op, Side side, Long known) {
    if (std::abs(known) > INT_MAX) return;
    if (op == Op::Add && known < 0) return add(all, outer, Op::Sub, Side::Left, -known);
    const std::optional<Context> inner = outer.inside(op, side, static_cast<int>(known));
    if (inner && inner->solved()) all.push_back(*inner);
}

// Offsets that bring the outputs near 0, or among the printable characters.
std::vector<Context> moved(const Context& root) {
    const Spread spread = spreadOf(root.wants());
    std::set<Long> offsets;
    for (Long offset = -99; offset <= 99; ++offset) offsets.insert(offset);
    for (const Long gap : {0, 1, 2, 32, 35}) offsets.insert({spread.low - gap, spread.high + gap});
    std::vector<Context> all{root};
    for (const Op op : {Op::Negate, Op::Invert}) add(all, root, op, Side::Left, 0);
    for (const Long offset : offsets) {
        add(all, root, Op::Add, Side::Left, offset);
        add(all, root, Op::Sub, Side::Right, offset);
        if (offset > 0) add(all, root, Op::Xor, Side::Left, offset);
    }
    for (const Context& outer : std::vector(all)) {
        add(all, outer, Op::Mul, Side::Left, spreadOf(outer.wants()).divisor);
    }
    return all;
}

}  // namespace

std::vector<Context> tailsFor(const Table& table) {
    const Context root(exactWants(table));
    std::vector<Context> all = moved(root);
    for (const Context& outer : std::vector(all)) {
        const Spread spread = spreadOf(outer.wants());
        if (spread.low < 0) continue;
        const bool tight = spread.low <= 2 || outer.length() == 0;
        for (int spare = 1; spare <= (tight ? kSpareModuli : 1); ++spare) {
            add(all, outer, Op::Mod, Side::Left, spread.high + spare);
        }
        Long mask = 1;
        while (mask < spread.high) mask = 2 * mask + 1;
        add(all, outer, Op::And, Side::Left, mask);
    }
    if (table.match() == Match::Modulo) all.emplace_back(loosestWants(table));
    if (table.match() == Match::Truthy) {
        Wants positive = root.wants();
        for (Want& want : positive) want = want.low() == 0 ? want : Want(1, INT_MAX, 1);
        all.emplace_back(positive);
    }
    return all;
}

}  // namespace golf::find
