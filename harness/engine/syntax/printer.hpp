// Writes tokens and trees with the fewest spaces, brackets and braces.
#pragma once

#include "syntax/tree.hpp"

namespace golf {

class Writer {
  public:
    /// Adds a token, or a run of tokens already joined, with a space only where they would merge.
    void add(std::string_view text);
    /// Adds a preprocessor line, on a line of its own.
    void addLine(std::string_view directive);
    [[nodiscard]] std::string text() const;

  private:
    std::string text_;
    std::size_t last_ = 0;
};

std::string join(const std::vector<Token>& tokens);
std::string print(const Tree& tree);

/// A preprocessor line from the tokens after its `#`, which hold their places in the old line.
std::string joinDirective(const std::vector<Token>& tokens);

}  // namespace golf
