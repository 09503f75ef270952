// Splits C++ source into tokens as g++ does, without running the preprocessor.
// Any bytes are accepted, and every byte belongs to exactly one token.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace golf {

enum class Kind {
    Space,
    Comment,
    Directive,  ///< A whole preprocessor line, less its newline.
    Identifier,
    Number,
    Character,
    String,
    Punctuator,
    Other,  ///< A stray byte, or a literal that is never closed.
};

struct Token {
    Kind kind = Kind::Other;
    std::string text;  ///< The spelling, with line splices removed and digraphs translated.
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Token> lex(std::string_view source);

/// The tokens without spaces and comments.
std::vector<Token> significant(std::string_view source);

/// The tokens of a preprocessor line that follow its `#`.
std::vector<Token> directiveTokens(std::string_view directive);

/// Whether `word` is one of the space-separated `words`.
bool among(std::string_view word, std::string_view words);

}  // namespace golf
