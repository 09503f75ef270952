#include "model/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>

namespace golf {
namespace {

template <typename Number>
Cell compare(Operation operation, Number a, Number b) {
    switch (operation) {  // clang-format off
        case Operation::Less: return a < b;
        case Operation::Greater: return a > b;
        case Operation::AtMost: return a <= b;
        case Operation::AtLeast: return a >= b;
        case Operation::Equal: return a == b;
        default: return a != b;
    }  // clang-format on
}

Cell onReals(Operation operation, double a, double b) {
    switch (operation) {  // clang-format off
        case Operation::Add: return fromReal(a + b);
        case Operation::Subtract: return fromReal(a - b);
        case Operation::Multiply: return fromReal(a * b);
        case Operation::Divide: return fromReal(a / b);
        default: return compare(operation, a, b);
    }  // clang-format on
}

template <typename Number>
Cell onIntegers(Operation operation, Number a, Cell second) {
    constexpr bool kSigned = std::is_signed_v<Number>;
    const auto b = static_cast<Number>(second);
    Number result = 0;
    bool overflows = false;
    switch (operation) {  // clang-format off
        case Operation::Add: overflows = __builtin_add_overflow(a, b, &result); break;
        case Operation::Subtract: overflows = __builtin_sub_overflow(a, b, &result); break;
        case Operation::Multiply: overflows = __builtin_mul_overflow(a, b, &result); break;
        case Operation::Divide: case Operation::Remainder:
            require(b != 0 && !(kSigned && second == -1 && __builtin_mul_overflow(a, b, &result)));
            return operation == Operation::Divide ? a / b : a % b;
        case Operation::And: return a & b;
        case Operation::Or: return a | b;
        case Operation::Xor: return a ^ b;
        case Operation::Left: case Operation::Right:
            require(second >= 0 && second < static_cast<Cell>(8 * sizeof a));
            if (operation == Operation::Right) return a >> second;
            overflows = __builtin_mul_overflow(a, std::uint64_t{1} << second, &result);
            break;
        default: return compare(operation, a, b);
    }  // clang-format on
    require(!kSigned || !overflows);
    return result;
}

}  // namespace

Operation operationOf(std::string_view sign) {
    constexpr std::array<std::string_view, 16> kSigns{
        "+", "-", "*", "/", "<", ">", "<=", ">=", "==", "!=", "%", "&", "|", "^", "<<", ">>"};
    const auto* found = std::find(kSigns.begin(), kSigns.end(), sign);
    if (found == kSigns.end()) return operationOf(sign.substr(0, sign.size() - 1));
    return static_cast<Operation>(found - kSigns.begin());
}

Cell operate(Operation operation, Sort sort, Cell a, Cell b) {
    if (sort == Sort::Int) return onIntegers(operation, static_cast<int>(a), b);
    if (sort == Sort::Long) return onIntegers(operation, a, b);
    if (sort == Sort::Real) return onReals(operation, asReal(a), asReal(b));
    if (sort == Sort::Unsigned) return onIntegers(operation, static_cast<unsigned>(a), b);
    return onIntegers(operation, static_cast<std::uint64_t>(a), b);
}

Cell convert(Cell value, Sort from, Sort to) {
    if (from == to) return value;
    if (to == Sort::Real) {
        return fromReal(from == Sort::UnsignedLong
                            ? static_cast<double>(static_cast<std::uint64_t>(value))
                            : static_cast<double>(value));
    }
    if (from == Sort::Real) {
        if (to == Sort::Bool) return asReal(value) != 0 ? 1 : 0;
        require(std::abs(asReal(value)) < (to >= Sort::Long ? 0x1p63 : 0x1p31));
        value = static_cast<Cell>(asReal(value));
    }
    switch (to) {  // clang-format off
        case Sort::Bool: return value != 0 ? 1 : 0;
        case Sort::Char: return static_cast<signed char>(value);
        case Sort::Int: return static_cast<int>(value);
        case Sort::Unsigned: return static_cast<unsigned>(value);
        default: return value;
    }  // clang-format on
}

}  // namespace golf
