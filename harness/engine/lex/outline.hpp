// The shape of a program: which brackets pair up, and where its functions are defined.
// It needs no valid C++, because macros can hide any part of the grammar.
#pragma once

#include <set>

#include "lex/lexer.hpp"

namespace golf {

/// The index of no token.
constexpr std::size_t kNone = static_cast<std::size_t>(-1);

/// A function definition, as token indices.
struct Function {
    std::string name;  ///< Empty for constructors, destructors and operators.
    std::size_t first = 0;
    std::size_t body = 0;  ///< The opening brace.
    std::size_t last = 0;
};

class Outline {
  public:
    explicit Outline(std::string_view source);

    /// The code's tokens: no spaces, comments or preprocessor lines.
    [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
    [[nodiscard]] const std::vector<Token>& directives() const { return directives_; }
    [[nodiscard]] const std::vector<Function>& functions() const { return functions_; }

    /// A token's spelling, or nothing where the index is out of range.
    [[nodiscard]] std::string_view text(std::size_t index) const;
    [[nodiscard]] Kind kind(std::size_t index) const;
    /// The bracket that pairs with this one, or kNone.
    [[nodiscard]] std::size_t partner(std::size_t index) const;
    /// The innermost opening bracket around this token, or kNone.
    [[nodiscard]] std::size_t enclosing(std::size_t index) const { return enclosing_[index]; }
    /// Whether the token declares something outside any function, and so is no call.
    [[nodiscard]] bool declares(std::size_t index) const { return declares_[index]; }

  private:
    struct Declaration;

    void pairBrackets();
    void readDeclarations();
    void note(Declaration& declaration, std::size_t index);
    std::size_t readBraces(Declaration& declaration, std::size_t open);

    std::vector<Token> tokens_;
    std::vector<Token> directives_;
    std::vector<Function> functions_;
    std::vector<std::size_t> partners_;
    std::vector<std::size_t> enclosing_;
    std::vector<bool> declares_;
    std::set<std::string, std::less<>> classes_;
};

}  // namespace golf
