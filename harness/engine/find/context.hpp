// A formula with a hole, such as `1-□%3`, and what the hole must give.
#pragma once

#include "find/bank.hpp"

namespace golf::find {

class Context {
  public:
    static constexpr int kMostSteps = 8;

    // Just a hole, which must give `wants`. With `opaque`, no operator is undone.
    explicit Context(Wants wants, bool opaque = false);

    // This context with an operator in its hole. Nothing if then no formula could fill it.
    [[nodiscard]] std::optional<Context> inside(const Bank& bank, Op op, Side side,
                                                Ref known) const;
    [[nodiscard]] std::optional<Context> inside(Op op, Side side = Side::Left, int known = 0) const;

    // Its bytes, without the hole.
    [[nodiscard]] int length() const { return length_; }
    // The precedence that the hole needs.
    [[nodiscard]] int least() const { return least_; }
    // What an operator in the hole costs, with any brackets round it.
    [[nodiscard]] int costOf(Op op) const;
    // Whether every operator was undone, so that `wants` is about the hole itself.
    [[nodiscard]] bool solved() const { return !opaque_; }
    // Whether the hole must give one certain value for each pair.
    [[nodiscard]] bool exact() const { return exact_ && !opaque_; }
    [[nodiscard]] const Wants& wants() const { return *wants_; }
    // The operators that were not undone, outermost first. They stand between the hole and `wants`.
    [[nodiscard]] const Action* actions() const { return actions_.data() + undone_; }
    [[nodiscard]] int actionCount() const { return steps_ - undone_; }

    [[nodiscard]] Formula filled(const Bank& bank, Formula hole) const;

  private:
    static constexpr Ref kConstant = ~Ref{0};

    [[nodiscard]] std::optional<Context> with(const Action& action, Ref known, int cost) const;

    std::shared_ptr<const Wants> wants_;
    std::array<Action, kMostSteps> actions_;
    std::array<Ref, kMostSteps> knowns_{};
    int steps_ = 0, undone_ = 0, length_ = 0, least_ = kLoosest;
    bool opaque_, exact_;
};

// Calls `use(side, block)` for each block of formulas that take `cost` bytes beside the hole.
template <typename Use>
void forEachPartner(const Bank& bank, Op op, int cost, const Use& use) {
    for (const Block* block : bank.operands(cost, needed(op, Side::Right))) use(Side::Left, *block);
    for (const Block* block : bank.operands(cost, needed(op, Side::Left))) {
        const bool loose = bank.precedence(block->first) == about(op).precedence;
        if (loose || !about(op).commutes) use(Side::Right, *block);
    }
}

}  // namespace golf::find
