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
    /// Its parameters, each as its tokens with spaces between them, up to any = and including it.
    std::vector<std::string> parameters;
    /// The last function or named lambda that is defined.
    std::string name;
    std::vector<std::string> macros;
};

Callee findCallee(const Outline& outline);

}  // namespace golf
