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

/// The names of its macros and of their parameters, leaving out keywords.
std::set<std::string> macroNames(std::string_view source);
/// With a space in `"a"M`, where the lexer would take the macro for the literal's suffix.
std::string withMacrosApart(std::string_view source);
/// `needed` are names that code outside the source uses.
Expansion expandMacros(std::string_view source, const std::set<std::string>& needed);

}  // namespace golf
