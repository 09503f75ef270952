// What a driver has to know about a function answer.
#pragma once

#include "lex/outline.hpp"

namespace golf {

struct Callee {
    /// Where a lambda stands in place of a declaration, as a byte offset, or kNone.
    std::size_t lambda = kNone;
    /// Whether that lambda starts with [& or [=, which C++ allows only inside a function.
    bool captures = false;
    /// Whether only preprocessor lines come before it.
    bool first = false;
    /// Of the lambda or else of the function: each as its tokens with spaces between them, up to
    /// any = and including it. One in the old style has the type that is declared for it.
    std::vector<std::string> parameters;
    /// The name that was asked for, or else the last function or named lambda that is defined.
    std::string name;
    /// The tokens before that function's name; `int` where there are none.
    std::string returns;
    /// Whether its parameters are only names, so that a call may leave some out.
    bool oldStyle = false;
    std::vector<std::string> macros;
    /// The last macro that takes arguments.
    std::string lastMacro;
};

/// With a `name`, no bare lambda is looked for.
Callee findCallee(const Outline& outline, const std::string& name = "");

}  // namespace golf
