// Joins tokens with the fewest spaces.
#pragma once

#include <string>
#include <string_view>

namespace golf {

class Writer {
  public:
    /// Adds a token, with a space only where it would merge with the one before it.
    void add(std::string_view text);
    /// Adds a preprocessor line, on a line of its own.
    void addLine(std::string_view directive);
    [[nodiscard]] std::string text() const;

  private:
    std::string text_;
    std::size_t last_ = 0;
};

}  // namespace golf
