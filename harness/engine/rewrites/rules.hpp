// Rewrites that are written as text, one rule on each line:
//
//     [truth: | unused: | gnu:] PATTERN ARROW RESULT [@ OPERATOR...]
//
// `truth:` and `unused:` limit it to places where the value matters that little, and `gnu:` to
// compilers with GNU extensions. With operators, the rule holds with each of them in place of `@`.
//
//     =>  is sure.
//     ->  is sure unless it repeats, drops or reorders a part that has an effect.
//     ~>  is a guess.
//     <=>, <-> and <~> work both ways.
//
// No edit is sure if it frees a[i] or a/b from its test, or moves arithmetic into a worse type.
//
// A letter stands for any code of its class, and for the same code each time:
//
//     a b c d e  an expression         k l m  an integer constant     w  a std::string
//     h i j      an integer            p q    a value that is 0 or 1  v  any class of the library
//     x y        a plain variable or element                          f  a function
//     s          one statement         S T U  any number of statements
//
// In a result, NOT(a) is the opposite of a test, and arithmetic on constants is worked out.
#pragma once

#include "rewrites/certainty.hpp"
#include "rewrites/rewrite.hpp"

namespace golf {

Rewrite ruleRewrite(std::string_view name, std::string_view id, std::string_view rules,
                    Reach reach = Reach::Local);

}  // namespace golf
