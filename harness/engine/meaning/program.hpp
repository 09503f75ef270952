// A file with all that follows from it: where each node stands, what each name is, and the type of
// each expression.
#pragma once

#include <unordered_map>

#include "meaning/types.hpp"
#include "syntax/dialect.hpp"
#include "syntax/tree.hpp"

namespace golf {

/// What the surroundings do with a node.
enum class Role : std::uint8_t {
    Fixed,  ///< It is no expression or statement that could be rewritten, such as a type.
    Place,  ///< It is assigned to, or its address is taken.
    Value,
    Truth,      ///< Only whether it is zero matters.
    Unused,     ///< It must be an expression, but its value is thrown away.
    Statement,  ///< Any statement may stand here.
};

/// One node in its place. Sites lie in the order of the source, each before those within it.
struct Site {
    Tree node;
    Role role = Role::Fixed;
    const Site* parent = nullptr;
    std::size_t index = 0;      ///< Among its parent's parts.
    const Site* end = nullptr;  ///< The first site that is not within it.
    mutable const Type* type = nullptr;

    [[nodiscard]] bool isDiscarded() const {
        return role == Role::Unused || role == Role::Statement;
    }
    /// Whether 2 would do here as well as 1, as in `if(a)` and `a;`.
    [[nodiscard]] bool isTestedAtMost() const { return role == Role::Truth || isDiscarded(); }
    /// Whether any expression of the same value may stand here.
    [[nodiscard]] bool isRvalue() const { return role == Role::Value || isTestedAtMost(); }
    [[nodiscard]] bool isRewritable() const { return role != Role::Fixed; }
    /// Whether it is an item of the file itself.
    [[nodiscard]] bool isTopLevel() const { return parent != nullptr && parent->parent == nullptr; }
    /// Whether it is its parent's last part.
    [[nodiscard]] bool isLast() const { return end == parent->end; }
    [[nodiscard]] bool holds(const Site* other) const { return other >= this && other < end; }
    /// The nearest site of this form above this one, or null.
    [[nodiscard]] const Site* inside(Form form) const;
    /// The parent, if it has this form; otherwise null.
    [[nodiscard]] const Site* under(Form form) const;
    /// What has it in a List, as a function has a parameter and a record a member; or null.
    [[nodiscard]] const Site* listedBy() const;
    /// The item of the file that it lies in.
    [[nodiscard]] const Site& topLevel() const;
    /// The function or lambda that it lies in, or null.
    [[nodiscard]] const Site* owner() const;
    /// The neighbour so many places on in its sequence or list, or nothing.
    [[nodiscard]] Tree sibling(long offset) const;
};

struct Symbol {
    /// A function's definition goes before its prototype.
    const Site* declaration = nullptr;
    int declarations = 0;
    std::vector<const Site*> uses;
    bool pinned = false;
    /// Whether a pointer or a reference is seen to be set to it.
    bool aliased = false;
    int index = 0;

    /// Whether it has one declaration, of this form, and all its uses can be seen.
    [[nodiscard]] bool isPlain(Form form) const;
    [[nodiscard]] bool isGlobal() const;
    [[nodiscard]] bool isParameter() const;
};

class Program {
  public:
    /// It copies the tree, so that every node is an object of its own.
    Program(const Tree& file, const Dialect& dialect);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    [[nodiscard]] const Tree& file() const { return sites_[0].node; }
    [[nodiscard]] const Dialect& dialect() const { return dialect_; }
    [[nodiscard]] const std::vector<Site>& sites() const { return sites_; }
    /// Null for a node that is not of this program.
    [[nodiscard]] const Site* siteOf(const Tree& node) const;
    /// Anything but one of the program's own names has a symbol with no declaration.
    [[nodiscard]] const Symbol& symbolOf(const Tree& name) const;

    /// The declaration of a type whose sort is Record.
    [[nodiscard]] const Tree& recordOf(const Type* type) const;

    /// Of an expression, a variable or the words of a type. It need not be of this program.
    [[nodiscard]] const Type* typeOf(const Tree& tree) const;
    /// Whether this use of a variable may change it, or a part of it.
    [[nodiscard]] bool changes(const Site& use) const;
    [[nodiscard]] bool isEverChanged(const Symbol& symbol) const;

  private:
    Tree add(const Tree& node, Role role, const Site* parent, std::size_t index);
    void noteName(const Site& site);
    [[nodiscard]] bool changesArgument(const Site& call, const Site& argument) const;

    [[nodiscard]] const Type* findType(const Tree& tree) const;
    [[nodiscard]] const Type* typeOfWords(const Tree& words) const;
    [[nodiscard]] const Type* typeOfLibraryName(const Tree& name) const;
    [[nodiscard]] const Type* typeOfName(const Tree& name) const;
    [[nodiscard]] const Type* typeOfRecord(const Tree& record) const;
    [[nodiscard]] const Type* typeOfVariable(const Tree& variable) const;
    [[nodiscard]] const Type* typeOfInitialiser(const Tree& variable) const;
    [[nodiscard]] const Type* typePassedTo(const Site& parameter) const;
    [[nodiscard]] const Type* typeReturned(const Tree& function) const;
    [[nodiscard]] const Type* typeOfPrefix(const Tree& tree) const;
    [[nodiscard]] const Type* typeOfBinary(const Tree& tree) const;
    [[nodiscard]] const Type* typeOfChoice(const Tree& tree) const;
    [[nodiscard]] const Type* typeOfCall(const Tree& tree) const;

    const Dialect& dialect_;
    std::vector<Site> sites_;
    std::unordered_map<int, Symbol> symbols_;
};

/// The library function that a call calls, or its method after a dot; otherwise empty.
std::string calledName(const Tree& tree);
bool isAssignment(const Tree& tree);
/// ++ or --, before or after.
bool isStep(const Tree& tree);
bool isComparison(const Tree& tree);
/// Whether a type's words include this one.
bool hasWord(const Tree& words, std::string_view word);

}  // namespace golf
