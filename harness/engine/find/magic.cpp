// Solves for a large constant K in `K%E` and `K/E`, where E is a short formula from the bank.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "find/searches.hpp"

namespace golf::find {
namespace {

constexpr std::size_t kTailsTried = 24;
constexpr double kBitsPerByte = 3.3;  // About what one more byte of a formula lets it fit.
constexpr double kLeastSteps = 40;
constexpr Long kLargest = INT64_MAX / 2;

// The least wanted value from `value` on, or -1. A remainder or a mask takes a long of any size.
Long nextWanted(const Want& want, Long value) {
    if (value <= want.low()) return want.low();
    if (want.step() == 1) return value <= want.high() ? value : -1;
    const Long next = value + want.step() - 1 - (value - want.low() - 1) % want.step();
    return next <= want.high() || want.high() + want.step() > INT_MAX ? next : -1;
}

// One tail and one E. It gives up after a number of steps.
class Solver {
  public:
    Solver(const Search& search, const Context& tail, Ref divisor, double steps)
        : search_(search),
          tail_(tail),
          wants_(tail.wants()),
          divisor_(divisor),
          divisors_(search.bank.values(divisor)),
          steps_(static_cast<Long>(steps)) {}

    // False if it gave up.
    bool solve(Op op) {
        op_ = op;
        outside_ = tail_.length() + tail_.costOf(op) +
                   search_.bank.cost(divisor_, needed(op, Side::Right));
        if (!possible()) return true;
        if (op != Op::Mod) leap();
        for (int length = 3; op == Op::Mod && steps_ > 0 && limit_ < limit(); ++length) {
            if (largestLiteral(length) <= limit_) continue;
            limit_ = std::min(largestLiteral(length), limit());
            sieve(0, 0, 1);
        }
        return steps_ > 0;
    }

  private:
    [[nodiscard]] Long limit() const {
        return std::min(kLargest, largestLiteral(search_.race.best() - 1 - outside_));
    }

    [[nodiscard]] Long divisor(std::size_t pair) const {
        const Long value = divisors_[pair];
        if (op_ == Op::Shr) return value >= 0 && value < 62 ? Long{1} << value : 0;
        return op_ == Op::Mod ? std::abs(value) : value;
    }

    [[nodiscard]] bool possible() const {
        for (std::size_t pair = 0; pair < wants_.size(); ++pair) {
            const Long least = nextWanted(wants_[pair], 0);
            if (divisor(pair) <= 0 || least < 0 || (op_ == Op::Mod && least >= divisor(pair))) {
                return false;
            }
            for (std::size_t other = 0; other < std::min<std::size_t>(pair, 8); ++other) {
                const bool differ = wants_[pair].low() != wants_[other].low();
                if (differ && divisor(pair) == divisor(other)) return false;
            }
        }
        return true;
    }

    void spend(Long steps) {
        steps_ -= steps;
        if (search_.race.over()) steps_ = 0;
    }

    void found(Long number) {
        spend(10);
        if (!search_.race.wants(outside_ + static_cast<int>(spelling(number).size()))) return;
        const Formula core = applied(op_, {constant(number), search_.bank.formula(divisor_)});
        search_.race.offer(tail_.filled(search_.bank, core));
        limit_ = std::min(limit_, limit());
    }

    // `number` suits the pairs before this one, and so does each number a multiple of `period` on.
    void sieve(std::size_t pair, Long number, Long period) {
        if (pair == wants_.size()) {
            for (; number <= limit_ && steps_ > 0; number += period) found(number);
            return;
        }
        const Long modulus = divisor(pair);
        const Want& want = wants_[pair];
        Long remainder = number % modulus;
        spend(8);
        if (period > limit_ - number) {
            if (want.holds(static_cast<int>(remainder))) sieve(pair + 1, number, period);
            return;
        }
        const Long stride = period % modulus;
        const Long turns = modulus / std::gcd(stride, modulus);
        const Long next = period > kLargest / turns ? kLargest + 1 : period * turns;
        for (Long turn = 0; turn < turns && number <= limit_ && steps_-- > 0; ++turn) {
            if (want.holds(static_cast<int>(remainder))) sieve(pair + 1, number, next);
            number += period;
            remainder += stride;
            remainder -= remainder >= modulus ? modulus : 0;
        }
    }

    // Each pair in turn moves the number up to the next one that suits it, until all agree.
    void leap() {
        limit_ = limit();
        Long number = 0;
        std::size_t agreed = 0;
        for (std::size_t pair = 0; number <= limit_ && steps_ > 0;
             pair = (pair + 1) % wants_.size()) {
            spend(16);
            const Long by = std::max<Long>(divisor(pair), 1);  // `possible` has ruled out less.
            const Long whole = number / by;
            const Long next = nextWanted(wants_[pair], whole);
            if (next < 0 || (next != whole && __builtin_mul_overflow(next, by, &number))) {
                return;
            }
            agreed = next == whole ? agreed + 1 : 1;
            if (agreed < wants_.size()) continue;
            found(number++);
            agreed = 0;
        }
    }

    const Search& search_;
    const Context& tail_;
    const Wants& wants_;
    Ref divisor_;
    Column divisors_;
    Long steps_, limit_ = 0;
    Op op_ = Op::Mod;
    int outside_ = 0;
};

// The bits that a number must fit to pass through the tail, and those that the tail itself takes.
double burden(const Context& tail) {
    double bits = kBitsPerByte * (tail.length() + tail.costOf(Op::Mod));
    for (const Want& want : tail.wants()) {
        if (want.high() < 0) return INFINITY;
        const double range = static_cast<double>(std::max<Long>(want.low(), 0)) + 64;
        bits += std::log2(want.single() ? range : static_cast<double>(want.step()));
    }
    return bits;
}

// Tries each E of this cost. False if a solver gave up.
bool solveAll(const Search& search, const Context& tail, int cost, double steps) {
    std::atomic<bool> finished{true};
    const Blocks& blocks = search.bank.operands(cost, kTightest);
    shareOut(search.threads, blocks.size() * kWidth, [&](std::size_t i) {
        const Block& block = *blocks[i / kWidth];
        if (static_cast<int>(i % kWidth) >= block.count || search.race.over()) return;
        for (const Op op : {Op::Mod, Op::Div, Op::Shr}) {
            if (!Solver(search, tail, block.first + i % kWidth, steps).solve(op)) finished = false;
        }
    });
    return finished;
}

}  // namespace

// Each round has four times the steps of the last. Likelier tails and shorter E get more of them.
void tryMagicNumbers(const Search& search, const std::vector<Context>& tails) {
    std::vector<std::pair<double, const Context*>> ranked;
    for (const Context& tail : tails) {
        if (std::isfinite(burden(tail))) ranked.emplace_back(burden(tail), &tail);
    }
    std::sort(ranked.begin(), ranked.end());
    ranked.resize(std::min(ranked.size(), kTailsTried));
    bool unfinished = true;
    for (double allowance = 1e4; std::exchange(unfinished, false) && !search.race.over();
         allowance *= 4) {
        for (const auto& [bits, pointer] : ranked) {
            const Context& tail = *pointer;
            for (int cost = 1;
                 cost <= search.bank.depth() && search.race.wants(tail.length() + cost + 4);
                 ++cost) {
                const double excess = (bits - ranked[0].first) / 2 + kBitsPerByte * (cost - 1);
                const double steps = std::min(1e15, allowance / std::exp2(excess));
                if (steps < kLeastSteps) {
                    unfinished = true;
                    break;
                }
                if (!solveAll(search, tail, cost, steps)) unfinished = true;
            }
        }
    }
}

}  // namespace golf::find
