// Joins tokens with the fewest spaces.
#pragma once

#include <string>
#include <string_view>

#include "lex/lexer.hpp"

namespace golf {

class Writer {
  public:
    /// With `suffixes`, as in C++, a name that touches a literal becomes a part of it.
    explicit Writer(bool suffixes = true) : suffixes_(suffixes) {}

    /// Adds a token, with a space only where it would merge with the one before it.
    void add(std::string_view text);
    /// Adds a preprocessor line, on a line of its own.
    void addLine(std::string_view directive);
    [[nodiscard]] std::string text() const;

  private:
    bool suffixes_;
    std::string text_;
    std::size_t last_ = 0;
};

std::string written(const std::vector<Token>& tokens, bool suffixes = true);

}  // namespace golf
