// C's operators on int: their spelling, their precedence, and when they are defined.
#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace golf::find {

// clang-format off
enum class Op : std::uint8_t {
    Mod, Div, Mul, Add, Sub, Shr, Shl, And, Xor, Or,
    Less, Greater, AtMost, AtLeast, Equal, Unequal, Both, Either,
    Negate, Invert, Not,
    Choice, Literal, Variable, Lookup
};
// clang-format on

constexpr int kLoosest = 0;   // The precedence of ?:
constexpr int kProduct = 10;  // The precedence of * / %
constexpr int kTightest = 11;
constexpr int kBrackets = 2;  // What a pair of brackets costs.

struct Operator {
    Op op;
    std::string_view sign;
    int precedence;
    bool commutes;
    [[nodiscard]] constexpr int length() const { return static_cast<int>(sign.size()); }
    [[nodiscard]] constexpr bool unary() const { return precedence == kTightest; }
};

// The unary and binary operators, in the order of Op.
constexpr std::array<Operator, 21> kOperators{{
    {Op::Mod, "%", 10, false},    {Op::Div, "/", 10, false},     {Op::Mul, "*", 10, true},
    {Op::Add, "+", 9, true},      {Op::Sub, "-", 9, false},      {Op::Shr, ">>", 8, false},
    {Op::Shl, "<<", 8, false},    {Op::And, "&", 5, true},       {Op::Xor, "^", 4, true},
    {Op::Or, "|", 3, true},       {Op::Less, "<", 7, false},     {Op::Greater, ">", 7, false},
    {Op::AtMost, "<=", 7, false}, {Op::AtLeast, ">=", 7, false}, {Op::Equal, "==", 6, true},
    {Op::Unequal, "!=", 6, true}, {Op::Both, "&&", 2, true},     {Op::Either, "||", 1, true},
    {Op::Negate, "-", 11, false}, {Op::Invert, "~", 11, false},  {Op::Not, "!", 11, false},
}};

constexpr bool isInOrder() {
    for (std::size_t i = 0; i < kOperators.size(); ++i) {
        if (kOperators[i].op != static_cast<Op>(i)) return false;
    }
    return true;
}
static_assert(isInOrder(), "the inner loops index kOperators by Op");

constexpr const Operator& about(Op op) {
    return kOperators[static_cast<std::size_t>(op)];
}

constexpr int precedenceOf(Op op) {
    if (op == Op::Choice) return kLoosest;
    const bool atom = op == Op::Literal || op == Op::Variable || op == Op::Lookup;
    return atom ? kTightest : about(op).precedence;
}

constexpr bool isProduct(Op op) {
    return op == Op::Mod || op == Op::Div || op == Op::Mul;
}

// A binary operator that gives a number, and not only 0 or 1.
constexpr bool isArithmetic(Op op) {
    return isProduct(op) || op == Op::Add || op == Op::Sub || op == Op::Shr || op == Op::Shl ||
           op == Op::And || op == Op::Xor || op == Op::Or;
}

// The side on which the operand that is being searched for stands. A unary operator's is Left.
enum class Side : std::uint8_t { Left, Right };

constexpr Side opposite(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

// The least precedence that an operand may have without brackets.
constexpr int needed(Op op, Side side) {
    return about(op).precedence + (side == Side::Right ? 1 : 0);
}

// The functions below have no branches, so that a loop over them becomes vector instructions.

constexpr int bit(bool truth) {
    return truth ? 1 : 0;
}

inline int cannotDivide(int a, int b) {
    return bit(b == 0) | (bit(a == INT_MIN) & bit(b == -1));
}

// No CPU divides vectors of integers, so this multiplies by a reciprocal. It is raised by a little
// more than its rounding error, which is far less than the gap below any other whole quotient.
inline int quotient(int a, int b) {
    const double reciprocal = (1 + 0x1p-50) / (b | bit(b == 0));
    return static_cast<int>((a + (bit(a == INT_MIN) & bit(b == -1))) * reciprocal);
}

// The value of `a op b`, or some value where that is undefined. A unary operator ignores b.
template <Op op>
int value(int a, int b) {
    const auto x = static_cast<unsigned>(a);
    const auto y = static_cast<unsigned>(b);
    switch (op) {  // clang-format off
        case Op::Mod: return static_cast<int>(x - static_cast<unsigned>(quotient(a, b)) * y);
        case Op::Div: return quotient(a, b);
        case Op::Mul: return static_cast<int>(x * y);
        case Op::Add: return static_cast<int>(x + y);
        case Op::Sub: return static_cast<int>(x - y);
        case Op::Shr: return a >> (b & 31);
        case Op::Shl: return static_cast<int>(x << (b & 31));
        case Op::And: return a & b;
        case Op::Xor: return a ^ b;
        case Op::Or: return a | b;
        case Op::Less: return bit(a < b);
        case Op::Greater: return bit(a > b);
        case Op::AtMost: return bit(a <= b);
        case Op::AtLeast: return bit(a >= b);
        case Op::Equal: return bit(a == b);
        case Op::Unequal: return bit(a != b);
        case Op::Both: return bit(a != 0) & bit(b != 0);
        case Op::Either: return bit((a | b) != 0);
        case Op::Negate: return static_cast<int>(0U - x);
        case Op::Invert: return ~a;
        default: return bit(a == 0);
    }  // clang-format on
}

// 1 where C leaves `a op b` undefined.
template <Op op>
int undefined(int a, int b) {
    const int result = value<op>(a, b);
    const double product = static_cast<double>(a) * b;
    const int wild = bit(static_cast<unsigned>(b) > 31);
    switch (op) {  // clang-format off
        case Op::Mod: case Op::Div: return cannotDivide(a, b);
        case Op::Mul: return bit(product != result);
        case Op::Add: return bit(((a ^ result) & (b ^ result)) < 0);
        case Op::Sub: return bit(((a ^ b) & (a ^ result)) < 0);
        case Op::Shr: return wild;
        case Op::Shl: return wild | bit(a < 0) | bit(a > INT_MAX >> (b & 31));
        case Op::Negate: return bit(a == INT_MIN);
        default: return 0;
    }  // clang-format on
}

// Calls `use` with the operator as a compile-time constant.
template <std::size_t index = 0, typename Use>
void withOperator(Op op, const Use& use) {
    if constexpr (index < kOperators.size()) {
        constexpr Op kHere = kOperators[index].op;
        if (op == kHere) return use(std::integral_constant<Op, kHere>());
        withOperator<index + 1>(op, use);
    }
}

}  // namespace golf::find
