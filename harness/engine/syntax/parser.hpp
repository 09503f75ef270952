// Reads C and C++ into a tree. A statement that it cannot read is kept as tokens.
#pragma once

#include <set>

#include "syntax/tree.hpp"

namespace golf {

/// Its three parts are in parse_expressions.cpp, parse_statements.cpp and parse_declarations.cpp.
class Parser {
  public:
    /// With `macros`, some are left in the tokens, so all brackets and braces stay.
    Parser(const std::vector<Token>& tokens, bool isC, bool macros);
    /// A List, whose names are not yet resolved.
    Tree file();

  private:
    /// Caught at the nearest statement or condition, which is then kept as tokens.
    struct Unreadable {};
    enum class Scope { File, Record, Block };
    /// Bounds the depth of recursion.
    class Nesting {
      public:
        explicit Nesting(int& depth);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth_; }

      private:
        int& depth_;
    };

    [[nodiscard]] const std::string& peek(std::size_t ahead = 0) const;
    [[nodiscard]] Kind kind(std::size_t ahead = 0) const;
    [[nodiscard]] bool atName(std::size_t ahead = 0) const;
    /// How far ahead the token after the bracket's partner is.
    [[nodiscard]] std::size_t past(std::size_t ahead) const;
    std::string take();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    /// The next tokens as they are, but for their names.
    Trees words(std::size_t count);

    Tree expression();
    Tree assignment();
    Tree operation(int least, bool inTemplate = false);
    [[nodiscard]] std::string operatorHere() const;
    Tree unary();
    Tree suffixed(Tree tree);
    Tree primary();
    Tree literal();
    Tree bracketed();
    Tree lambda();
    Trees arguments(std::string_view closer);
    Tree name();
    Tree plainName();

    Tree statement(Scope scope);
    Tree readStatement(Scope scope);
    Tree skipStatement();
    Tree block();
    Tree condition();
    Tree ifStatement();
    Tree forStatement();
    Tree jumpOrLabel();

    [[nodiscard]] bool namesType(std::size_t ahead) const;
    [[nodiscard]] bool atType() const;
    bool atDeclaration(Scope scope);
    Tree type();
    Tree typeWithMarks();
    std::string marks();
    Tree declaration(Scope scope);
    Tree declarators(const Tree& type, Scope scope);
    Tree declaredName();
    Tree variable(const Tree& type, std::string marks, const Tree& name);
    [[nodiscard]] bool atParameters();
    Tree parameters();
    Tree function(const Tree& type, std::string marks, const Tree& name);
    Tree oldStyleTypes(Tree parameters);
    Tree recordAlone();
    [[nodiscard]] Tree typeFor(const Tree& record) const;
    Tree record(Scope scope);
    Tree enumeration();
    Tree alias();
    Tree templated(Scope scope);
    Tree members(Scope scope);

    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
    bool isC_, macros_;
    // The names met so far, with no regard to scope. They tell `a*b;` from `T*b;`, and `a<b`
    // from `f<T>`.
    std::set<std::string> types_, templates_, variables_;
};

}  // namespace golf
