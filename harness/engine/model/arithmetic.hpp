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
/// Both operands are of this sort, but for the count of a shift.
Cell operate(Operation operation, Sort sort, Cell a, Cell b);
Cell convert(Cell value, Sort from, Sort to);

}  // namespace golf
