#include "syntax/tree.hpp"

#include <algorithm>

namespace golf {

Tree make(Node node) {
    // A changed copy is no longer the node that some Program has at that place.
    node.place = -1;
    // (a,b),c is a,b,c. One shape for one meaning lets a pattern match however it was written.
    const auto nested = [](const Tree& part) { return is(part, Form::Sequence); };
    const bool flat =
        node.form == Form::Sequence || (node.form == Form::List && !node.text.empty());
    if (flat && std::any_of(node.parts.begin(), node.parts.end(), nested)) {
        Trees all;
        for (const Tree& part : node.parts) {
            nested(part)
                ? static_cast<void>(all.insert(all.end(), part->parts.begin(), part->parts.end()))
                : all.push_back(part);
        }
        node.parts = std::move(all);
    }
    if (node.form == Form::Sequence && node.parts.size() == 1) return node.parts[0];
    // for(;a;b)S is for(;a;){S;b;}, unless a `continue` in S would then skip b.
    if (node.form == Form::Loop && !isNothing(node.step()) && !jumpsOut(node.body(), "continue")) {
        node.parts = {node.test(), nothing(), sequence({node.body(), node.step()})};
    }
    return std::make_shared<const Node>(std::move(node));
}

Tree make(Form form, std::string text, Trees parts) {
    return make({form, std::move(text), std::move(parts)});
}

Tree nothing() {
    static const Tree kNothing = make(Form::Sequence, "");
    return kNothing;
}

Tree word(std::string text) {
    return make(Form::Word, std::move(text));
}

Tree libraryName(std::string text, Trees templateArguments) {
    const std::uint8_t flags = templateArguments.empty() ? 0 : kTemplate;
    return make({Form::Name, std::move(text), std::move(templateArguments), 0, flags});
}

Tree freshName(std::string spelling) {
    static int last = 0;
    return make({Form::Name, std::move(spelling), {}, ++last});
}

Tree number(long value) {
    // C has no negative literals. The sign is cut from the text, as -LONG_MIN would overflow.
    if (value < 0) return prefix("-", make(Form::Number, std::to_string(value).substr(1)));
    return make(Form::Number, std::to_string(value));
}

Tree stringOf(std::string bytes) {
    return make(Form::String, std::move(bytes));
}

Tree prefix(std::string op, Tree operand) {
    return make(Form::Prefix, std::move(op), {std::move(operand)});
}

Tree postfix(Tree operand, std::string op) {
    return make(Form::Postfix, std::move(op), {std::move(operand)});
}

Tree binary(Tree left, std::string op, Tree right) {
    return make(Form::Binary, std::move(op), {std::move(left), std::move(right)});
}

Tree choice(Tree test, Tree yes, Tree no) {
    return make(Form::Choice, "", {std::move(test), std::move(yes), std::move(no)});
}

Tree indexed(Tree array, Tree index) {
    return make(Form::Index, "", {std::move(array), std::move(index)});
}

Tree call(Tree callee, const Trees& arguments) {
    Trees parts{std::move(callee)};
    parts.insert(parts.end(), arguments.begin(), arguments.end());
    return make(Form::Call, "", std::move(parts));
}

Tree call(std::string function, const Trees& arguments) {
    return call(libraryName(std::move(function)), arguments);
}

Tree methodCall(Tree object, std::string method, const Trees& arguments) {
    return call(make(Form::Member, ".", {std::move(object), libraryName(std::move(method))}),
                arguments);
}

Tree braces(const Trees& arguments) {
    return make(Form::Braces, "", call(nothing(), arguments)->parts);
}

Tree sequence(Trees items) {
    return make(Form::Sequence, "", std::move(items));
}

Tree list(Trees items) {
    return make(Form::List, "", std::move(items));
}

Tree declarations(Trees items) {
    return make(Form::List, ";", std::move(items));
}

Tree ifElse(Tree test, Tree yes, Tree no) {
    return make(Form::If, "", {std::move(test), std::move(yes), std::move(no)});
}

Tree loop(Tree test, Tree body) {
    return make(Form::Loop, "", {std::move(test), nothing(), std::move(body)});
}

Tree jump(std::string keyword, Tree operand) {
    return make(Form::Jump, std::move(keyword), {std::move(operand)});
}

Tree typeNamed(std::string_view keywords) {
    Trees words;
    for (const Token& token : significant(keywords)) words.push_back(word(token.text));
    return make(Form::Words, "", words);
}

Tree declared(Tree type, Tree name, Tree value, Trees extents, std::string marks) {
    return make(Form::Variable, std::move(marks),
                {std::move(type), std::move(name), list(std::move(extents)), std::move(value)});
}

Tree with(const Tree& node, const Tree& part, Tree fresh) {
    Node copy = *node;
    // The address says which part is meant, since two parts may be one and the same tree.
    copy.parts.at(&part - node->parts.data()) = std::move(fresh);
    return make(std::move(copy));
}

Tree copyOf(const Tree& node) {
    return make(*node);
}

Tree withText(const Tree& node, std::string text) {
    Node copy = *node;
    copy.text = std::move(text);
    return make(std::move(copy));
}

Tree withFlag(const Tree& node, Flag flag) {
    Node copy = *node;
    copy.flags |= flag;
    return make(std::move(copy));
}

Trees items(const Tree& tree) {
    return is(tree, Form::Sequence) ? tree->parts : Trees{tree};
}

bool is(const Tree& tree, Form form, std::string_view texts) {
    return tree->form == form && among(tree->text, texts);
}

bool isNothing(const Tree& tree) {
    return is(tree, Form::Sequence) && tree->parts.empty();
}

bool isExpression(const Tree& tree) {
    // a;b; can be written a,b only if both are expressions.
    if (is(tree, Form::Sequence)) {
        return !tree->parts.empty() &&
               std::all_of(tree->parts.begin(), tree->parts.end(), isExpression);
    }
    return isAtom(tree) || isOperation(tree) ||
           is(tree, {Form::Call, Form::Index, Form::Member, Form::Scoped, Form::Cast, Form::Braces,
                     Form::Brackets, Form::Lambda});
}

bool isAtom(const Tree& tree) {
    return is(tree, {Form::Name, Form::Number, Form::Character, Form::String, Form::Word});
}

bool isOperation(const Tree& tree) {
    return is(tree, {Form::Prefix, Form::Postfix, Form::Binary, Form::Choice});
}

bool isLoop(const Tree& tree) {
    return is(tree, {Form::Loop, Form::ForEach, Form::Do});
}

bool isDeclaration(const Tree& tree) {
    return is(tree, {Form::Variable, Form::Function, Form::Record, Form::Enum, Form::Namespace,
                     Form::Alias});
}

bool isShapeless(const Tree& tree) {
    return is(tree, {Form::Words, Form::Unread, Form::Directive, Form::List});
}

bool same(const Tree& a, const Tree& b) {
    // The program's own names are told apart by their symbols, and never by their spelling.
    if (a->form != b->form || a->symbol != b->symbol || (a->symbol == 0 && a->text != b->text)) {
        return false;
    }
    return std::equal(a->parts.begin(), a->parts.end(), b->parts.begin(), b->parts.end(), same);
}

std::size_t hashOf(const Tree& tree) {
    std::size_t hash = tree->symbol != 0 ? tree->symbol : std::hash<std::string>()(tree->text);
    hash = hash * 67 + static_cast<std::size_t>(tree->form) + std::size_t{64} * tree->flags;
    for (const Tree& part : tree->parts) {
        hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 + hashOf(part);
    }
    return hash;
}

void visit(const Tree& tree, const std::function<void(const Tree&)>& visitor) {
    visitor(tree);
    for (const Tree& part : tree->parts) visit(part, visitor);
}

bool contains(const Tree& tree, const std::function<bool(const Tree&)>& test) {
    return test(tree) || std::any_of(tree->parts.begin(), tree->parts.end(),
                                     [&](const Tree& part) { return contains(part, test); });
}

std::size_t mentions(const Tree& tree, int symbol) {
    std::size_t count = tree->symbol == symbol ? 1 : 0;
    for (const Tree& part : tree->parts) count += mentions(part, symbol);
    return count;
}

bool jumpsOut(const Tree& tree, std::string_view keywords) {
    // In a statement that could not be parsed, `break` is a Word.
    if (is(tree, Form::Jump) || is(tree, Form::Word)) return among(tree->text, keywords);
    // A switch catches `break` but lets `continue` through. A loop catches both.
    if (is(tree, Form::Switch)) {
        return among("continue", keywords) && jumpsOut(tree->body(), "continue");
    }
    const bool open = is(tree, {Form::Sequence, Form::If, Form::Block, Form::Unread});
    return open && std::any_of(tree->parts.begin(), tree->parts.end(),
                               [&](const Tree& part) { return jumpsOut(part, keywords); });
}

Tree transform(const Tree& tree, const std::function<Tree(const Tree&)>& change) {
    if (Tree fresh = change(tree)) return fresh;
    // A node is copied only if a part changes, so the rest is shared with the old tree.
    std::optional<Node> copy;
    for (std::size_t i = 0; i < tree->parts.size(); ++i) {
        Tree part = transform(tree->parts[i], change);
        if (part == tree->parts[i]) continue;
        if (!copy) copy = *tree;
        copy->parts[i] = std::move(part);
    }
    return copy ? make(std::move(*copy)) : tree;
}

Tree substitute(const Tree& tree, int symbol, const Tree& value) {
    return transform(tree,
                     [&](const Tree& node) { return node->symbol == symbol ? value : nullptr; });
}

int precedence(std::string_view op) {
    if (op.empty() || op.size() > 3) return 0;
    if (op.size() == 1) {
        constexpr std::string_view kSigns = ",=|^&<>+-*/%";
        constexpr int kLevels[] = {kCommaLevel, kAssignmentLevel, 5, 6, 7, 9, 9, 11, 11, 12, 12,
                                   12};
        const std::size_t at = kSigns.find(op[0]);
        return at == std::string_view::npos ? 0 : kLevels[at];
    }
    if (op == "||" || op == "&&") return op == "||" ? kLogicalAndLevel - 1 : kLogicalAndLevel;
    if (op == "==" || op == "!=") return kEqualityLevel;
    if (op == "<=" || op == ">=") return kRelationLevel;
    if (op == "<<" || op == ">>") return kShiftLevel;
    // += and <<=, but not &&=.
    const bool compound =
        op.back() == '=' && precedence(op.substr(0, op.size() - 1)) > kLogicalAndLevel;
    return compound ? kAssignmentLevel : 0;
}

}  // namespace golf
