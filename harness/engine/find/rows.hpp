// The inner loops. Each works on 64 formulas at a time, with the widest vectors that the CPU has.
#pragma once

#include "find/bits.hpp"
#include "find/wants.hpp"

namespace golf::find {

constexpr int kWidth = 64;

// What 64 formulas give for one pair.
struct alignas(64) Row : std::array<int, kWidth> {};
using Hashes = std::array<std::uint64_t, kWidth>;
// One bit for each formula of a row.
using Members = std::uint64_t;

// One formula's values, pair by pair: a column of some rows, or a constant.
class Column {
  public:
    Column() = default;
    explicit Column(int constant) : place_(constant) {}
    Column(const Row* rows, int place) : rows_(rows), place_(place) {}
    int operator[](std::size_t pair) const {
        return rows_ != nullptr ? rows_[pair][place_] : place_;
    }

  private:
    const Row* rows_ = nullptr;
    int place_ = 0;
};

// An operator and its known operand, to be applied to a row.
struct Action {
    Op op = Op::Negate;
    Side side = Side::Left;
    Column known;
};

// Fills `count` rows of `out`, and returns the formulas that are defined on all of them.
Members apply(const Action& action, const Row* rows, std::size_t count, Row* out);
// The formulas that give what is wanted, after the actions have been applied, last one first.
Members sift(const Row* rows, const Action* actions, int actionCount, const Wants& wants);
// The same, where the outputs must only fall into the classes of these pairs.
Members siftClasses(const Row* rows, const Action* actions, int actionCount,
                    const std::vector<Pair>& pairs);
// Sets each value to 1 if it is wanted, and otherwise to 0.
void mark(const Row* rows, const Action* actions, int actionCount, const Wants& wants, Row* out);

void hashRows(const Row* rows, std::size_t count, Hashes& out);
// The hash that `hashRows` gives a formula with these values.
std::uint64_t hashWants(const Wants& wants, std::size_t count);

template <typename Use>
void forEach(Members members, const Use& use) {
    for (; members != 0; members &= members - 1) use(trailingZeros(members));
}

}  // namespace golf::find
