// Finds the printing in a program: its print functions and its outermost print calls.
#pragma once

#include "lex/outline.hpp"

namespace golf {

using Names = std::set<std::string, std::less<>>;

/// A print call that is in no other print call and in no print function, as token indices.
struct PrintCall {
    std::size_t first = 0;
    std::size_t last = 0;
    Names reaches;  ///< The print functions that it calls, directly or not.
};

struct Printing {
    std::vector<PrintCall> calls;  ///< In source order.
    std::vector<Function> functions;
};

/// A function that a macro or the `driver` names, or that nothing calls, may run without a call
/// that can be cut. Like main, it is no print function, and the calls in it stand on their own.
Printing findPrinting(const Outline& outline, std::string_view driver);

}  // namespace golf
