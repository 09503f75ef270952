// The values of literals, and their shortest spellings.
#pragma once

#include "syntax/tree.hpp"

namespace golf {

/// The bytes of a plain or raw string or character token; nothing if it has a prefix or a suffix.
std::optional<std::string> bytesOf(std::string_view token);
/// With `raw`, a raw string where that is shorter.
std::string stringSpelling(const std::string& bytes, bool raw);

bool isReal(const Tree& literal);
/// The value of an integer or character literal, perhaps negated.
std::optional<long> valueOf(const Tree& tree);

}  // namespace golf
