// What the rewrites need to know about a tree. All of it goes by name alone, and may be wrong: the
// judge has the last word.
#pragma once

#include <map>
#include <optional>

#include "syntax/tree.hpp"

namespace golf {

enum class Type { Integer, Character, Real, Pointer, Stream, Void, Object };

class Facts {
  public:
    explicit Facts(Tree file);

    [[nodiscard]] const Tree& file() const { return file_; }
    /// An undeclared name is taken for an integer.
    [[nodiscard]] Type typeOf(const Tree& expression) const;
    [[nodiscard]] bool isWhole(const Tree& expression) const;
    /// The type in a variable's declaration, as it is spelt.
    [[nodiscard]] std::string spelling(const std::string& name) const;
    [[nodiscard]] std::size_t declarations(const std::string& name) const;
    /// Whether it calls one of the program's own functions, which may touch any global.
    [[nodiscard]] bool callsOwn(const Tree& tree) const;
    /// Whether running the two in the other order gives the same result.
    [[nodiscard]] bool independent(const Tree& a, const Tree& b) const;

  private:
    struct Variable {
        std::string spelling;
        int indirection = 0;
        std::size_t declarations = 0;
    };

    [[nodiscard]] Type typeOfElement(const Tree& expression, int depth) const;
    [[nodiscard]] Type typeOfCall(const Tree& expression) const;
    [[nodiscard]] Type typeOfBinary(const Tree& expression) const;

    Tree file_;
    std::map<std::string, Variable> variables_;
    std::map<std::string, std::string> functions_;
};

bool isName(const Tree& tree);
bool isString(const Tree& tree);
/// The value of a plain decimal literal, perhaps negated.
std::optional<long> valueOf(const Tree& tree);
/// The name at the root of a declarator or of a place such as a[i].b; empty if there is none.
std::string rootName(const Tree& tree);
/// The name that a call calls, without std::, or its .member.
std::string callee(const Tree& tree);
/// The stream and operands of a chain of << or >> on cout or cin; none for anything else.
Trees streamChain(const Tree& tree);

bool isAssignment(const Tree& tree);
bool isStep(const Tree& tree);
bool isComparison(const Tree& tree);
/// Whether its value is always 0 or 1.
bool isBoolean(const Tree& tree);
bool isPure(const Tree& tree);
bool isConstant(const Tree& tree);
/// Whether it is a `break` or a `continue`, as `words` says.
bool isJump(const Tree& tree, std::string_view words);
/// Whether it holds such a jump outside any loop of its own.
bool jumps(const Tree& tree, std::string_view words);

bool mayWrite(const Tree& tree, const std::string& name);
std::size_t mentions(const Tree& tree, const std::string& name);
Tree substitute(const Tree& tree, const std::string& name, const Tree& value);
/// A condition that holds just when this one does not.
Tree negation(const Tree& condition);

}  // namespace golf
