// Changes the space between tokens, and nothing else.
#pragma once

#include "lex/lexer.hpp"

namespace golf {

/// The source with no comments, and with only the spaces and newlines that keep its tokens apart.
/// With `suffixes`, as in C++, a name that touches a literal becomes a part of it.
std::string minify(std::string_view source, bool suffixes);

/// The source with a line for each statement, indented. Comments stay.
std::string unfold(std::string_view source);

/// A token as it was written, less any line splices.
std::string spelling(const Token& token, std::string_view source);

}  // namespace golf
