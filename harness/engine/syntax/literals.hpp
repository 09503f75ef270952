// The values of literals, and their shortest spellings.
#pragma once

#include "syntax/dialect.hpp"
#include "syntax/tree.hpp"

namespace golf {

/// The bytes of a plain or raw string or character token; nothing if it has a prefix or a suffix.
std::optional<std::string> bytesOf(std::string_view token);
/// The shortest that the dialect has.
std::string stringSpelling(const std::string& bytes, const Dialect& dialect);
/// The code points of L"..." or L'.'; nothing for any other token.
std::optional<std::u32string> codePointsOf(std::string_view token);
/// The token for them, with this prefix and quote. Nothing if one is no character.
std::optional<std::string> wideSpelling(const std::u32string& points, char prefix, char quote);
/// Its bytes, or its characters if the dialect counts those.
std::size_t lengthOf(std::string_view source, const Dialect& dialect);

bool isReal(const Tree& literal);
/// The value of an integer or character literal, perhaps negated.
std::optional<long> valueOf(const Tree& tree);

}  // namespace golf
