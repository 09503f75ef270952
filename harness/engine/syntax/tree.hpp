// A program as an immutable tree. Brackets and braces are not stored: the printer adds the fewest.
#pragma once

#include <functional>
#include <memory>

#include "lex/lexer.hpp"

namespace golf {

/// The comments give each form's text and its kids.
enum class Form {
    Atom,         // a name or a literal
    Prefix,       // operator; operand
    Postfix,      // operator; operand
    Binary,       // operator; left, right
    Choice,       // condition, then (may be empty), else
    Call,         // function, arguments
    Index,        // array, index (may be empty)
    Member,       // .name or ->name; object
    Cast,         // type; operand
    Braces,       // type or name (may be empty), elements
    Brackets,     // operand; kept only where macros may need them
    Lambda,       // head, body
    Sequence,     // items: a block, a comma expression or, with none, nothing at all
    If,           // condition, then, else
    For,          // first clause, condition, third clause, body
    ForEach,      // declaration, range, body
    Headed,       // while, switch or a macro; condition, body
    Do,           // body, condition
    Return,       // value (may be empty)
    Declaration,  // type; declarators, each parsed as the expression that it looks like
    Function,     // name; return type, parameters, body
    Record,       // struct NAME; members
    Verbatim,     // tokens, as atoms
    Directive,    // the line
    List,         // parameters, or the items of a whole file
};

struct Node;
using Tree = std::shared_ptr<const Node>;
using Trees = std::vector<Tree>;

struct Node {
    Form form;
    std::string text;
    Trees kids;
};

/// Sequences are flattened, a sequence of one item is that item, and a list drops empty items.
Tree make(Form form, std::string text, Trees kids = {});
Tree atom(std::string text);
Tree number(long value);
Tree prefix(std::string op, Tree operand);
Tree binary(Tree left, std::string op, Tree right);
Tree choice(Tree condition, Tree then, Tree otherwise);
Tree call(std::string function, Trees arguments);
Tree sequence(Trees items);
Tree nothing();

Tree withKid(const Tree& tree, std::size_t index, Tree kid);
/// Replaces `count` kids, from `first` on.
Tree splice(const Tree& tree, std::size_t first, std::size_t count, const Trees& kids);
/// The items of a sequence; anything else is one item.
Trees items(const Tree& tree);

/// Whether the tree has this form and, if any are given, one of these space-separated texts.
bool is(const Tree& tree, Form form, std::string_view texts = "");
bool isNothing(const Tree& tree);
bool isExpression(const Tree& tree);
bool same(const Tree& a, const Tree& b);

/// Calls `visitor` on every node, parents first.
void visit(const Tree& tree, const std::function<void(const Tree&)>& visitor);
std::size_t countIf(const Tree& tree, const std::function<bool(const Tree&)>& test);
/// Replaces each node for which `change` returns a tree, and does not look inside those.
Tree transform(const Tree& tree, const std::function<Tree(const Tree&)>& change);
/// Replaces that very node.
Tree replace(const Tree& tree, const Tree& old, const Tree& fresh);

/// How tightly a binary operator binds; 0 for any other token.
int precedence(std::string_view op);
constexpr int kCommaLevel = 1;
constexpr int kAssignmentLevel = 2;

}  // namespace golf
