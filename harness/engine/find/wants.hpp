// What a part of a formula must give for one pair, and how that follows from the whole.
#pragma once

#include "find/table.hpp"

namespace golf::find {

// The ints low, low + step, ... up to high.
class Want {
  public:
    explicit Want(Long only) : Want(only, only, 1) {}
    Want(Long low, Long high, Long step);
    static Want anything() { return {INT_MIN, INT_MAX, 1}; }
    // Only `holds` means anything for it.
    static Want nonzero();

    [[nodiscard]] Long low() const { return low_; }
    [[nodiscard]] Long high() const { return high_; }
    [[nodiscard]] Long step() const { return step_; }
    [[nodiscard]] bool empty() const { return low_ > high_; }
    [[nodiscard]] bool single() const { return low_ == high_; }

    // Multiplying by the step's inverse turns its multiples into 0, 1, 2 and so on, and every other
    // number into something larger. So one comparison tests the range and the step.
    [[nodiscard]] bool holds(int value) const {
        const unsigned scaled = (static_cast<unsigned>(value) - first_) * inverse_;
        return (scaled >> twos_ | scaled << ((32 - twos_) & 31)) <= last_;
    }

  private:
    Long low_, high_, step_;
    unsigned first_ = 0, inverse_ = 1, twos_ = 0, last_ = 0;
};

using Wants = std::vector<Want>;

// Exactly the table's outputs. That is enough for a match of any kind.
Wants exactWants(const Table& table);
// All that matches, pair by pair. For Match::Distinct, that is anything.
Wants loosestWants(const Table& table);

// What an operand must be, given the other operand and the wanted result. It is empty if no value
// will do, and nothing if the values that will do are not evenly spaced.
std::optional<Want> undone(Op op, Side side, Long known, const Want& result);

}  // namespace golf::find
