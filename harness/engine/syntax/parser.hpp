// One small parser of statements and expressions. It knows no scopes and guesses what is a type.
#pragma once

#include "syntax/tree.hpp"

namespace golf {

struct Parsed {
    Tree file;
    /// How many declarations outside functions it could not read, and kept as tokens.
    std::size_t unread = 0;
};

Parsed parse(const std::vector<Token>& tokens);

constexpr std::string_view kTypeWords =
    "int long short char bool float double void unsigned signed auto wchar_t __int128";
constexpr std::string_view kQualifiers = "const static constexpr inline volatile register";

}  // namespace golf
