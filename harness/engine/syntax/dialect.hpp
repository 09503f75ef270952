// What the compiler, and the variant, allow a golfer.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace golf {

/// Any, where a program must suit them all.
enum class CompilerName { Any, Gcc, Clang, Tcc };

struct Dialect {
    bool isC = false;
    /// The result must be standard and have no undefined behaviour. It turns the five below off.
    bool portable = false;
    /// main may go without a type. In C, so may any int, and functions need no header.
    bool implicitInt = true;
    /// #import, a?:b and the __builtin_ functions.
    bool extensions = true;
    /// A function may end without a return, a sum may overflow, and globals lie side by side.
    bool unoptimised = true;
    /// A string such as u"ab", which holds two bytes in each character.
    bool hasUtf16 = true;
    CompilerName compiler = CompilerName::Gcc;
    bool isMusl = false;
    /// The golfer's own source is not UTF-8, so a string may hold any byte as it is.
    bool anyBytes = false;
    /// The count is of characters.
    bool countsChars = false;
    /// The answer is a function, which the harness would call just as well if it were a lambda.
    bool lambdaAnswer = false;
    /// The answer is a function, so it is called again and globals are not fresh.
    bool isFunction = false;
    /// A function answer's result and parameters, as typeInSignature takes them, if they are known.
    std::vector<std::string> signature;
    /// Names that a driver uses, which must stay as they are.
    std::set<std::string> needed;

    /// Standard C, in whose strings every control code is an escape.
    static Dialect plain() {
        Dialect dialect;
        dialect.isC = true;
        dialect.extensions = false;
        return dialect;
    }
};

}  // namespace golf
