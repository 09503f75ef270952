// C's operators and conversions on numbers. What is undefined is a Fault.
#pragma once

#include "model/machine.hpp"

namespace golf {

// clang-format off
enum class Operation : std::uint8_t {
    Add, Subtract, Multiply, Divide, Less, Greater, AtMost, AtLeast, Equal, Unequal,
    Remainder, And, Or, Xor, Left, Right
};
// clang-format on

/// For an operator, or the compound assignment made from it.
Operation operationOf(std::string_view sign);
inline bool isShift(Operation operation) {
    return operation == Operation::Left || operation == Operation::Right;
}
inline bool isSum(Operation operation) {
    return operation == Operation::Add || operation == Operation::Subtract;
}
bool needsIntegers(Operation operation);

/// Both operands are of this sort, but for the count of a shift. With `wraps`, an overflow and a
/// shift that is too long give what x86-64 gives.
Cell operate(Operation operation, Sort sort, Cell a, Cell b, bool wraps = false);
Cell convert(Cell value, Sort from, Sort to);

/// The types that hold less than their sort says.
enum class Narrow : std::uint8_t { No, Int8, Uint8, Int16, Uint16, Float };
Narrow narrowOf(const Type* type);
Cell narrowed(Cell value, Narrow narrow);

/// What sizeof gives; 0 if that is not known.
Cell bytesOf(const Type* type);

}  // namespace golf
