#include "syntax/tree.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace golf {

Tree make(Form form, std::string text, Trees kids) {
    if (form == Form::Sequence) {
        Trees flat;
        for (const Tree& kid : kids) {
            const bool scope =
                std::any_of(kid->kids.begin(), kid->kids.end(),
                            [](const Tree& item) { return item->form == Form::Declaration; });
            if (kid->form == Form::Sequence && !scope) {
                flat.insert(flat.end(), kid->kids.begin(), kid->kids.end());
            } else {
                flat.push_back(kid);
            }
        }
        if (flat.size() == 1) return flat[0];
        kids = std::move(flat);
    }
    if (form == Form::List) {
        kids.erase(std::remove_if(kids.begin(), kids.end(), isNothing), kids.end());
    }
    return std::make_shared<Node>(Node{form, std::move(text), std::move(kids)});
}

Tree atom(std::string text) {
    return make(Form::Atom, std::move(text));
}

Tree number(long value) {
    return value < 0 ? prefix("-", number(-value)) : atom(std::to_string(value));
}

Tree prefix(std::string op, Tree operand) {
    return make(Form::Prefix, std::move(op), {std::move(operand)});
}

Tree binary(Tree left, std::string op, Tree right) {
    return make(Form::Binary, std::move(op), {std::move(left), std::move(right)});
}

Tree choice(Tree condition, Tree then, Tree otherwise) {
    return make(Form::Choice, "", {std::move(condition), std::move(then), std::move(otherwise)});
}

Tree call(std::string function, Trees arguments) {
    arguments.insert(arguments.begin(), atom(std::move(function)));
    return make(Form::Call, "", std::move(arguments));
}

Tree sequence(Trees items) {
    return make(Form::Sequence, "", std::move(items));
}

Tree nothing() {
    return sequence({});
}

Tree withKid(const Tree& tree, std::size_t index, Tree kid) {
    return splice(tree, index, 1, {std::move(kid)});
}

Tree splice(const Tree& tree, std::size_t first, std::size_t count, const Trees& kids) {
    const auto from = tree->kids.begin() + static_cast<long>(first);
    Trees all(tree->kids.begin(), from);
    all.insert(all.end(), kids.begin(), kids.end());
    all.insert(all.end(), from + static_cast<long>(count), tree->kids.end());
    return make(tree->form, tree->text, std::move(all));
}

Trees items(const Tree& tree) {
    return tree->form == Form::Sequence ? tree->kids : Trees{tree};
}

bool is(const Tree& tree, Form form, std::string_view texts) {
    return tree->form == form && (texts.empty() || among(tree->text, texts));
}

bool isNothing(const Tree& tree) {
    return tree->form == Form::Sequence && tree->kids.empty();
}

bool isExpression(const Tree& tree) {
    if (tree->form != Form::Sequence) return tree->form < Form::Sequence;
    return std::all_of(tree->kids.begin(), tree->kids.end(), isExpression);
}

bool same(const Tree& a, const Tree& b) {
    return a->form == b->form && a->text == b->text &&
           std::equal(a->kids.begin(), a->kids.end(), b->kids.begin(), b->kids.end(), same);
}

void visit(const Tree& tree, const std::function<void(const Tree&)>& visitor) {
    visitor(tree);
    for (const Tree& kid : tree->kids) visit(kid, visitor);
}

std::size_t countIf(const Tree& tree, const std::function<bool(const Tree&)>& test) {
    std::size_t count = test(tree) ? 1 : 0;
    for (const Tree& kid : tree->kids) count += countIf(kid, test);
    return count;
}

Tree transform(const Tree& tree, const std::function<Tree(const Tree&)>& change) {
    if (Tree changed = change(tree)) return changed;
    Trees kids;
    for (const Tree& kid : tree->kids) kids.push_back(transform(kid, change));
    return kids == tree->kids ? tree : make(tree->form, tree->text, std::move(kids));
}

Tree replace(const Tree& tree, const Tree& old, const Tree& fresh) {
    return transform(tree, [&](const Tree& node) { return node == old ? fresh : nullptr; });
}

int precedence(std::string_view op) {
    static const std::unordered_map<std::string_view, int> levels = {
        {",", 1},   {"=", 2},  {"+=", 2},  {"-=", 2},  {"*=", 2}, {"/=", 2}, {"%=", 2}, {"&=", 2},
        {"|=", 2},  {"^=", 2}, {"<<=", 2}, {">>=", 2}, {"||", 3}, {"&&", 4}, {"|", 5},  {"^", 6},
        {"&", 7},   {"==", 8}, {"!=", 8},  {"<", 9},   {">", 9},  {"<=", 9}, {">=", 9}, {"<<", 10},
        {">>", 10}, {"+", 11}, {"-", 11},  {"*", 12},  {"/", 12}, {"%", 12}};
    const auto found = levels.find(op);
    return found == levels.end() ? 0 : found->second;
}

}  // namespace golf
