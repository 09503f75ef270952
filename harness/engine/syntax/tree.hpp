// A program as an immutable tree. It holds what the program says, not how it is spelt: the printer
// chooses the brackets, braces, commas, for clauses, names and headers.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "lex/lexer.hpp"

namespace golf {

/// The comments name each form's text, and then its parts.
enum class Form : std::uint8_t {
    Name,       // spelling; template arguments
    Number,     // spelling
    Character,  // spelling
    String,     // its bytes, with no quotes or escapes
    Word,       // any other token
    Prefix,     // operator; operand
    Postfix,    // operator; operand
    Binary,     // operator; left, right
    Choice,     // test, yes (nothing in a?:b), no
    Call,       // callee, arguments
    Index,      // left, right
    Member,     // . or ->; left, right
    Scoped,     // left (may be nothing), right
    Cast,       // type, operand
    Braces,     // type (may be nothing), arguments
    Brackets,   // operand; kept only where they may be a cast, or a macro may need them
    Lambda,     // the parts of a Function, with the captures for a name
    Sequence,   // statements, or a comma expression; with no parts, nothing at all

    If,       // test, yes, no
    Loop,     // test, step, body; the step is a part of the body unless that has a `continue`
    ForEach,  // variable, range, body
    Do,       // test, body
    Switch,   // test, body
    Jump,     // return, break, continue or goto; operand (may be nothing)
    Label,    // case, default, an access such as public, or no text; operand (may be nothing)
    Block,    // body; kept only where the end of a scope matters

    Variable,   // marks such as * and &; type, name, extents, value (a List stands in brackets)
    Function,   // marks; type, name, parameters, suffix, initialisers, body (a List if it has none)
    Record,     // struct, class or union; type (its bases), name, body (a List)
    Enum,       // enum or enum class; type, name, body (a List of Variables)
    Namespace,  // type (nothing), name, body (a List)
    Alias,      // type, name; with no name, it is a using directive
    Template,   // parameters, body

    Words,      // the words of a type, or other tokens in a row
    Unread,     // the tokens of a statement or a condition that could not be parsed
    Directive,  // the line
    List,       // a semicolon if it is of declarations; items
};

enum Flag : std::uint8_t {
    kPinned = 1,    ///< A name that must keep its spelling.
    kStandard = 2,  ///< A name that was written after std::.
    kBare = 4,      ///< A name of the library that is found without std::.
    kTemplate = 8,  ///< A name with template arguments, even if there are none.
    kJoined = 16,   ///< A variable that shares its `auto` with the one before it.
};

struct Node;
using Tree = std::shared_ptr<const Node>;
using Trees = std::vector<Tree>;

struct Node {
    Form form = Form::Sequence;
    std::string text;
    Trees parts;
    /// Which declaration a name stands for; 0 for a name from the library.
    int symbol = 0;
    std::uint8_t flags = 0;
    /// Its number in the Program that made it.
    int place = -1;

    [[nodiscard]] const Tree& left() const { return parts[0]; }
    [[nodiscard]] const Tree& right() const { return parts[1]; }
    [[nodiscard]] const Tree& operand() const { return parts.back(); }
    [[nodiscard]] const Tree& callee() const { return parts[0]; }
    [[nodiscard]] std::size_t argumentCount() const { return parts.size() - 1; }
    [[nodiscard]] const Tree& argument(std::size_t index) const { return parts[index + 1]; }
    [[nodiscard]] Trees arguments() const { return {parts.begin() + 1, parts.end()}; }

    [[nodiscard]] const Tree& test() const { return parts[0]; }
    [[nodiscard]] const Tree& yes() const { return parts[1]; }
    [[nodiscard]] const Tree& no() const { return parts[2]; }
    [[nodiscard]] const Tree& step() const { return parts[1]; }
    [[nodiscard]] const Tree& variable() const { return parts[0]; }
    [[nodiscard]] const Tree& range() const { return parts[1]; }
    [[nodiscard]] const Tree& body() const { return parts.back(); }

    [[nodiscard]] const Tree& type() const { return parts[0]; }
    [[nodiscard]] const Tree& name() const { return parts[1]; }
    [[nodiscard]] const Tree& extents() const { return parts[2]; }
    [[nodiscard]] const Tree& value() const { return parts[3]; }
    [[nodiscard]] const Tree& parameters() const { return parts[form == Form::Template ? 0 : 2]; }
    [[nodiscard]] const Tree& suffix() const { return parts[3]; }
    [[nodiscard]] const Tree& initialisers() const { return parts[4]; }
};

/// Flattens sequences, makes a sequence of one item that item, and moves a loop's step.
Tree make(Node node);
Tree make(Form form, std::string text, Trees parts = {});

Tree nothing();
Tree word(std::string text);
Tree libraryName(std::string text, Trees templateArguments = {});
/// A name for a new declaration.
Tree freshName(std::string spelling = "");
Tree number(long value);
Tree stringOf(std::string bytes);
Tree prefix(std::string op, Tree operand);
Tree postfix(Tree operand, std::string op);
Tree binary(Tree left, std::string op, Tree right);
Tree choice(Tree test, Tree yes, Tree no);
Tree indexed(Tree array, Tree index);
Tree call(Tree callee, const Trees& arguments);
Tree call(std::string function, const Trees& arguments);
Tree methodCall(Tree object, std::string method, const Trees& arguments = {});
/// With no type before them.
Tree braces(const Trees& arguments);
Tree sequence(Trees items);
Tree list(Trees items = {});
/// A List of declarations, in which a Sequence stands for its items.
Tree declarations(Trees items);
Tree ifElse(Tree test, Tree yes, Tree no = nothing());
Tree loop(Tree test, Tree body);
Tree jump(std::string keyword, Tree operand = nothing());
/// A type from its space-separated keywords.
Tree typeNamed(std::string_view keywords);
Tree declared(Tree type, Tree name, Tree value = nothing(), Trees extents = {},
              std::string marks = "");

/// The node with one of its own parts, which is given by reference, replaced.
Tree with(const Tree& node, const Tree& part, Tree fresh);
/// The same node as an object of its own, which an edit of the first does not touch.
Tree copyOf(const Tree& node);
Tree withText(const Tree& node, std::string text);
Tree withFlag(const Tree& node, Flag flag);
/// The items of a sequence; anything else is one item.
Trees items(const Tree& tree);

inline bool is(const Tree& tree, Form form) {
    return tree->form == form;
}
inline bool is(const Tree& tree, std::initializer_list<Form> forms) {
    return std::find(forms.begin(), forms.end(), tree->form) != forms.end();
}
/// Whether it also has one of these space-separated texts.
bool is(const Tree& tree, Form form, std::string_view texts);
bool isNothing(const Tree& tree);
bool isExpression(const Tree& tree);
/// A name, a literal or another single token.
bool isAtom(const Tree& tree);
/// An operator with its operands: -a, a++, a+b or a?b:c.
bool isOperation(const Tree& tree);
bool isLoop(const Tree& tree);
/// Whether it declares its name(). A Template does not: its body does.
bool isDeclaration(const Tree& tree);
/// Only a row of tokens or of items, which has no meaning of its own.
bool isShapeless(const Tree& tree);
bool same(const Tree& a, const Tree& b);
std::size_t hashOf(const Tree& tree);

/// Calls `visitor` on every node, parents first.
void visit(const Tree& tree, const std::function<void(const Tree&)>& visitor);
bool contains(const Tree& tree, const std::function<bool(const Tree&)>& test);
std::size_t mentions(const Tree& tree, int symbol);
/// Whether it has a `break` or a `continue`, as `keywords` says, that leaves it.
bool jumpsOut(const Tree& tree, std::string_view keywords);
/// Replaces each node for which `change` returns a tree, and does not look inside those.
Tree transform(const Tree& tree, const std::function<Tree(const Tree&)>& change);
Tree substitute(const Tree& tree, int symbol, const Tree& value);

/// How tightly a binary operator binds; 0 for any other token.
int precedence(std::string_view op);
constexpr int kCommaLevel = 1;
constexpr int kAssignmentLevel = 2;
constexpr int kLogicalAndLevel = 4;
constexpr int kEqualityLevel = 8;
constexpr int kRelationLevel = 9;
constexpr int kShiftLevel = 10;

}  // namespace golf
