#include "find/wants.hpp"

#include <algorithm>
#include <cstdlib>

#include "find/bits.hpp"

namespace golf::find {
namespace {

Want none() {
    return {1, 0, 1};
}

Long floorDivide(Long a, Long b) {
    return a / b - bit(a % b < 0);
}

Want negated(const Want& want) {
    return {-want.high(), -want.low(), want.step()};
}

Want shifted(const Want& want, Long by) {
    return {want.low() + by, want.high() + by, want.step()};
}

std::optional<Want> unknownIf(bool possible) {
    return possible ? std::nullopt : std::optional(none());
}

Want anythingIf(bool possible) {
    return possible ? Want::anything() : none();
}

std::optional<Want> factor(Long known, const Want& product) {
    if (known == 0) return anythingIf(product.holds(0));
    if (known < 0) return factor(-known, negated(product));
    if (product.step() > 1) return std::nullopt;
    return Want(-floorDivide(-product.low(), known), floorDivide(product.high(), known), 1);
}

std::optional<Want> dividend(Long divisor, const Want& result) {
    if (divisor == 0) return none();
    if (divisor < 0) return dividend(-divisor, negated(result));
    if (result.step() > 1) return std::nullopt;
    return Want(result.low() * divisor - (result.low() <= 0 ? divisor - 1 : 0),
                result.high() * divisor + (result.high() >= 0 ? divisor - 1 : 0), 1);
}

std::optional<Want> remainder(Side side, Long known, const Want& result) {
    const Long goal = result.low();
    const Long size = std::abs(known);
    if (side == Side::Left && known == 0) return none();
    if (!result.single()) return unknownIf(goal <= size && result.high() >= -size);
    if (side == Side::Right) {
        return unknownIf(known == goal || (known * goal >= 0 && size > 2 * std::abs(goal)));
    }
    if (size <= std::abs(goal)) return none();
    return Want(goal > 0 ? goal : goal - (goal - INT_MIN) / size * size, goal < 0 ? goal : INT_MAX,
                size);
}

std::optional<Want> masked(Long mask, Long goal) {
    if ((goal & ~mask) != 0) return none();
    if (mask == -1) return Want(goal);
    if (mask < 0 || (mask & (mask + 1)) != 0) return std::nullopt;
    return Want(INT_MIN + goal, INT_MAX, mask + 1);
}

std::optional<Want> shift(Op op, Side side, Long known, const Want& result) {
    if (side == Side::Right) {
        bool possible = false;
        for (int by = 0; by < 32 && !possible; ++by) {
            const Long value = op == Op::Shr ? known >> by : known * (Long{1} << by);
            possible = result.holds(static_cast<int>(value));
        }
        return unknownIf(possible && (op == Op::Shr || known >= 0));
    }
    if (known < 0 || known > 31) return none();
    const Long scale = Long{1} << known;
    if (op == Op::Shl) return factor(scale, result);
    if (result.step() > 1) return std::nullopt;
    return Want(result.low() * scale, (result.high() + 1) * scale - 1, 1);
}

std::optional<Want> bitwise(Op op, Long known, const Want& result) {
    if (!result.single()) return std::nullopt;
    const Long goal = result.low();
    if (op == Op::Xor) return Want(goal ^ known);
    return op == Op::And ? masked(known, goal) : unknownIf((known & ~goal) == 0);
}

}  // namespace

Want::Want(Long low, Long high, Long step) : low_(low), high_(high), step_(step) {
    if (low_ < INT_MIN) low_ += (INT_MIN - low_ + step - 1) / step * step;
    high_ = std::min<Long>(high_, INT_MAX);
    if (empty()) return;
    first_ = low_;
    last_ = step == 1 ? high_ - low_ : (high_ - low_) / step;
    high_ = low_ + last_ * step;
    if (last_ == 0) step_ = 1;
    twos_ = trailingZeros(step_);
    const unsigned odd = step_ >> twos_;
    for (inverse_ = odd; odd * inverse_ != 1;) inverse_ *= 2 - odd * inverse_;
}

Want Want::nonzero() {
    Want want(1, INT_MAX, 1);
    want.last_ = UINT_MAX - 1;
    return want;
}

Wants exactWants(const Table& table) {
    Wants wants;
    for (const Pair& pair : table.pairs()) wants.emplace_back(pair.output);
    return wants;
}

Wants loosestWants(const Table& table) {
    Wants wants = exactWants(table);
    const Long step = table.modulus();
    for (Want& want : wants) {
        if (table.match() == Match::Truthy && want.low() != 0) want = Want::nonzero();
        if (table.match() == Match::Modulo) want = {want.low() + step * INT_MIN, INT_MAX, step};
        if (table.match() == Match::Distinct) want = Want::anything();
    }
    return wants;
}

std::optional<Want> undone(Op op, Side side, Long known, const Want& result) {
    const bool left = side == Side::Left;
    const Long size = std::abs(known);
    switch (op) {  // clang-format off
        case Op::Negate: return negated(result);
        case Op::Invert: return shifted(negated(result), -1);
        case Op::Add: return shifted(result, -known);
        case Op::Sub: return shifted(left ? result : negated(result), known);
        case Op::Mul: return factor(known, result);
        case Op::Mod: return remainder(side, known, result);
        case Op::Div:
            if (left) return dividend(known, result);
            return unknownIf(result.low() <= size && result.high() >= -size);
        case Op::Shr: case Op::Shl: return shift(op, side, known, result);
        case Op::And: case Op::Xor: case Op::Or: return bitwise(op, known, result);
        case Op::Both: if (known == 0) return anythingIf(result.holds(0)); break;
        case Op::Either: if (known != 0) return anythingIf(result.holds(1)); break;
        default: break;
    }  // clang-format on
    return unknownIf(result.holds(0) || result.holds(1));
}

}  // namespace golf::find
