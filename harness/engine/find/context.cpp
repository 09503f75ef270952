#include "find/context.hpp"

#include <algorithm>

namespace golf::find {
namespace {

bool allSingle(const Wants& wants) {
    return std::all_of(wants.begin(), wants.end(), [](const Want& want) { return want.single(); });
}

// Whether the action leaves the hole as it is, or ignores it. A shorter formula then does the same.
bool idle(const Action& action, std::size_t pairs) {
    const int known = action.known[0];
    for (std::size_t pair = 1; pair < pairs; ++pair) {
        if (action.known[pair] != known) return false;
    }
    const bool left = action.side == Side::Left;
    if (known == 0) return isArithmetic(action.op) && (left || action.op != Op::Sub);
    return known == 1 && left && isProduct(action.op);
}

}  // namespace

Context::Context(Wants wants, bool opaque)
    : wants_(std::make_shared<Wants>(std::move(wants))),
      opaque_(opaque),
      exact_(allSingle(*wants_)) {}

int Context::costOf(Op op) const {
    const int signs = op == Op::Choice ? 2 : about(op).length();
    return signs + (precedenceOf(op) < least_ ? kBrackets : 0);
}

std::optional<Context> Context::inside(const Bank& bank, Op op, Side side, Ref known) const {
    return with({op, side, bank.values(known)}, known,
                bank.cost(known, needed(op, opposite(side))));
}

std::optional<Context> Context::inside(Op op, Side side, int known) const {
    const std::size_t cost = about(op).unary() ? 0 : textOf(constant(known)).size();
    return with({op, side, Column(known)}, kConstant, static_cast<int>(cost));
}

std::optional<Context> Context::with(const Action& action, Ref known, int cost) const {
    const Wants& outer = *wants_;
    if (steps_ == kMostSteps || idle(action, outer.size())) return std::nullopt;
    const bool twice = steps_ > 0 && actions_[steps_ - 1].op == action.op;
    if (twice && (action.op == Op::Negate || action.op == Op::Invert)) return std::nullopt;
    thread_local Wants inner;
    inner.clear();
    for (std::size_t pair = 0; !opaque_ && pair < outer.size(); ++pair) {
        const auto want = undone(action.op, action.side, action.known[pair], outer[pair]);
        if (want && want->empty()) return std::nullopt;
        if (want) inner.push_back(*want);
    }
    Context next = *this;
    next.actions_[steps_] = action;
    next.knowns_[next.steps_++] = known;
    next.length_ += costOf(action.op) + cost;
    next.least_ = needed(action.op, action.side);
    next.opaque_ = inner.size() < outer.size();
    if (!next.opaque_) {
        next.wants_ = std::make_shared<Wants>(inner);
        next.exact_ = allSingle(inner);
        next.undone_ = next.steps_;
    }
    return next;
}

Formula Context::filled(const Bank& bank, Formula hole) const {
    for (int i = steps_; i-- > 0;) {
        const Action& action = actions_[i];
        std::vector<Formula> parts{hole};
        if (!about(action.op).unary()) {
            parts.insert(
                action.side == Side::Left ? parts.end() : parts.begin(),
                knowns_[i] == kConstant ? constant(action.known[0]) : bank.formula(knowns_[i]));
        }
        hole = applied(action.op, parts);
    }
    return hole;
}

}  // namespace golf::find
