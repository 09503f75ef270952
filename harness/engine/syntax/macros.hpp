// Writes out a program's own macros, so that the parser sees what they stand for.
#pragma once

#include <set>

#include "lex/lexer.hpp"

namespace golf {

struct Expansion {
    std::vector<Token> tokens;
    /// False if macros are left: where a condition needs the real preprocessor, or one is `needed`.
    bool complete = true;
};

/// `needed` are names that code outside the source uses.
Expansion expandMacros(std::string_view source, const std::set<std::string>& needed);

}  // namespace golf
