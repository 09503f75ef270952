// What the compiler, and the variant, allow a golfer.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace golf {

struct Dialect {
    bool isC = false;
    /// The result must be standard and have no undefined behaviour. It turns the four below off.
    bool portable = false;
    /// main may go without a type. In C, so may any int, and functions need no header.
    bool implicitInt = true;
    /// #import, a?:b and the __builtin_ functions.
    bool extensions = true;
    /// A function that has a type may end without a return.
    bool mayFallOff = true;
    /// Operands are evaluated from the left, and arguments from the right.
    bool gccOrder = true;
    /// The answer is a function, which the harness would call just as well if it were a lambda.
    bool lambdaAnswer = false;
    /// The answer is a function, so it is called again and globals are not fresh.
    bool isFunction = false;
    /// A function answer's result and parameters, as typeInSignature takes them, if they are known.
    std::vector<std::string> signature;
    /// Names that a driver uses, which must stay as they are.
    std::set<std::string> needed;
};

}  // namespace golf
