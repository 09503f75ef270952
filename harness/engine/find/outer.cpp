// The bank's literals are small. This works out a last constant of any size from the first pairs.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "find/searches.hpp"

namespace golf::find {
namespace {

class Fitter {
  public:
    Fitter(const Search& search, Ref ref)
        : search_(search),
          pairs_(search.race.table().pairs()),
          ref_(ref),
          values_(search.bank.values(ref)) {}

    void fit() const {
        line();
        const Long mask = values_[0] ^ pairs_[0].output;
        if (all([&](Long x, Long goal) { return (x ^ mask) == goal; })) offer(Op::Xor, mask);
        remainder();
        quotient();
        bits();
    }

  private:
    template <typename Test>
    [[nodiscard]] bool all(const Test& test) const {
        for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
            if (!test(values_[pair], pairs_[pair].output)) return false;
        }
        return true;
    }

    void offer(Op op, Long number) const {
        const int least = search_.bank.cost(ref_, about(op).precedence) + 1;
        if (!search_.race.wants(least + static_cast<int>(spelling(std::abs(number)).size()))) {
            return;
        }
        search_.race.offer(applied(op, {search_.bank.formula(ref_), constant(number)}));
    }

    // The first two outputs differ, unless all are the same.
    void line() const {
        const Long run = Long{values_[1]} - values_[0];
        const Long rise = Long{pairs_[1].output} - pairs_[0].output;
        if (run == 0 || std::abs(run) > std::abs(rise) || std::abs(rise) > INT_MAX ||
            rise % run != 0) {
            return;
        }
        const Long slope = rise / run;
        const Long offset = pairs_[0].output - slope * values_[0];
        if (!all([&](Long x, Long goal) { return slope * x + offset == goal; })) return;
        const auto scaled = [&](Long by) {
            const Formula base = search_.bank.formula(ref_);
            return by == 1 ? base : applied(Op::Mul, {base, constant(by)});
        };
        if (offset == 0) return offer(Op::Mul, slope);
        if (!search_.race.wants(search_.bank.cost(ref_) + 4 + (std::abs(slope) == 1 ? 0 : 2))) {
            return;
        }
        search_.race.offer(slope < 0 ? applied(Op::Sub, {constant(offset), scaled(-slope)})
                                     : applied(offset < 0 ? Op::Sub : Op::Add,
                                               {scaled(slope), constant(std::abs(offset))}));
    }

    void remainder() const {
        Long modulus = 0;
        const auto divides = [&](Long x, Long goal) {
            modulus = std::gcd(modulus, x - goal);
            return modulus == 0 || modulus > 99;
        };
        if (!all(divides) || modulus == 0) return;
        if (all([&](Long x, Long goal) { return x % modulus == goal; })) offer(Op::Mod, modulus);
    }

    void quotient() const {
        Long low = 100;
        Long high = INT_MAX;
        const auto narrows = [&](Long x, Long goal) {
            if (x * goal < 0 || std::abs(x) < low * std::abs(goal)) return false;
            low = std::max(low, x / (goal + (x < 0 ? -1 : 1)) + 1);
            if (goal != 0) high = std::min(high, x / goal);
            return low <= high;
        };
        if (all(narrows)) offer(Op::Div, low);
    }

    void bits() const {
        Long ones = 0;
        Long added = 0;
        for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
            ones |= pairs_[pair].output;
            added |= pairs_[pair].output & ~values_[pair];
        }
        if (all([&](Long x, Long goal) { return (x & ones) == goal; })) offer(Op::And, ones);
        if (all([&](Long x, Long goal) { return (x | added) == goal; })) offer(Op::Or, added);
    }

    const Search& search_;
    const std::vector<Pair>& pairs_;
    Ref ref_;
    Column values_;
};

}  // namespace

void tryOuterConstants(const Search& search) {
    if (search.race.table().size() < 2) return;
    for (int cost = 1; cost <= search.bank.depth(); ++cost) {
        const Blocks& blocks = search.bank.operands(cost);
        shareOut(search.threads, blocks.size(), [&](std::size_t i) {
            if (!search.race.wants(cost + 4)) return;
            forEach(blocks[i]->members(),
                    [&](int place) { Fitter(search, blocks[i]->first + place).fit(); });
        });
    }
}

}  // namespace golf::find
