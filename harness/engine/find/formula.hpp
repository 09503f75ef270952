// An expression as a tree: its shortest text, and its value as C defines it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "find/operators.hpp"

namespace golf::find {

using Long = std::int64_t;

struct Formula {
    Op op = Op::Literal;
    Long number = 0;   // A literal's value, or a variable's position among the inputs.
    std::string word;  // A variable's name, or the characters of a lookup's string.
    std::vector<Formula> operands;
};

Formula constant(Long number);
Formula variable(int position, const std::string& name);
Formula applied(Op op, std::vector<Formula> operands);
Formula lookup(const std::string& characters, const Formula& index);

// The shortest literal for a number from 0 up: decimal, hexadecimal or a multi-character constant.
std::string spelling(Long number);
// The largest number that a literal of this many bytes can hold.
Long largestLiteral(int length);
// The bytes that a character takes inside a string.
int lengthInString(unsigned char character);

std::string textOf(const Formula& formula);
// Nothing where C leaves the value undefined.
std::optional<Long> evaluate(const Formula& formula, const std::vector<int>& inputs);
// With each part that has no variable replaced by its value, where that is no longer, and with
// `a+-b` as `a-b` and `a- -b` as `a+b`.
Formula folded(Formula formula);

}  // namespace golf::find
