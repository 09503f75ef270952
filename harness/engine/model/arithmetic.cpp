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
Cell onIntegers(Operation operation, Number a, Cell second, bool wraps) {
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
            if (wraps) second &= 8 * sizeof a - 1;
            require(second >= 0 && second < static_cast<Cell>(8 * sizeof a));
            if (operation == Operation::Right) return a >> second;
            overflows = __builtin_mul_overflow(a, std::uint64_t{1} << second, &result);
            break;
        default: return compare(operation, a, b);
    }  // clang-format on
    require(!kSigned || !overflows || wraps);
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

bool needsIntegers(Operation operation) {
    return isShift(operation) || operation == Operation::Remainder || operation == Operation::And ||
           operation == Operation::Or || operation == Operation::Xor;
}

Cell operate(Operation operation, Sort sort, Cell a, Cell b, bool wraps) {
    if (sort == Sort::Int) return onIntegers(operation, static_cast<int>(a), b, wraps);
    if (sort == Sort::Long) return onIntegers(operation, a, b, wraps);
    if (sort == Sort::Real) return onReals(operation, asReal(a), asReal(b));
    if (sort == Sort::Unsigned) return onIntegers(operation, static_cast<unsigned>(a), b, wraps);
    return onIntegers(operation, static_cast<std::uint64_t>(a), b, wraps);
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
        require(std::abs(asReal(value)) < (basic(to)->isWide() ? 0x1p63 : 0x1p31));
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

Narrow narrowOf(const Type* type) {
    if (type->sort == Sort::Real) return type->name == "float" ? Narrow::Float : Narrow::No;
    if (type->sort != Sort::Small) return Narrow::No;
    const bool isUnsigned = type->name[0] == 'u' || type->name.find(" u") != std::string::npos;
    if (type->name.find("char") != std::string::npos || type->name.find('8') != std::string::npos) {
        return isUnsigned ? Narrow::Uint8 : Narrow::Int8;
    }
    return isUnsigned ? Narrow::Uint16 : Narrow::Int16;
}

Cell narrowed(Cell value, Narrow narrow) {
    switch (narrow) {  // clang-format off
        case Narrow::Int8: return static_cast<std::int8_t>(value);
        case Narrow::Uint8: return static_cast<std::uint8_t>(value);
        case Narrow::Int16: return static_cast<std::int16_t>(value);
        case Narrow::Uint16: return static_cast<std::uint16_t>(value);
        case Narrow::Float: return fromReal(static_cast<float>(asReal(value)));
        default: return value;
    }  // clang-format on
}

Cell bytesOf(const Type* type) {
    switch (type->sort) {  // clang-format off
        case Sort::Bool: case Sort::Char: return 1;
        case Sort::Small: return narrowed(0x100, narrowOf(type)) == 0 ? 1 : 2;
        case Sort::Int: case Sort::Unsigned: return 4;
        case Sort::Long: case Sort::UnsignedLong: case Sort::Pointer: return 8;
        case Sort::Real: return type->name == "float" ? 4 : 8;
        case Sort::Array: return type->number * bytesOf(type->element());
        default: return 0;
    }  // clang-format on
}

}  // namespace golf
