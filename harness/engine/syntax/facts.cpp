#include "syntax/facts.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace golf {
namespace {

constexpr std::size_t kLongestNumber = 9;
constexpr std::string_view kPureCalls =
    "abs min max sqrt pow strlen isalpha isdigit isupper islower isspace tolower toupper to_string "
    "int long char double .size .length .empty .back .front .begin .end .count .substr .c_str .top";

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string withoutStd(const std::string& name) {
    return name.rfind("std::", 0) == 0 ? name.substr(5) : name;
}

/// The type that a spelling names, after `depth` subscripts.
Type named(const std::string& spelling, int depth) {
    const bool text = has(spelling, "string");
    const auto levels = std::count(spelling.begin(), spelling.end(), '<') + (text ? 1 : 0);
    if (has(spelling, "*")) return Type::Pointer;
    if (depth < levels && !(has(spelling, "map<") && depth > 0)) return Type::Object;
    if (has(spelling, "char") || (text && !has(spelling, "int>"))) return Type::Character;
    if (has(spelling, "double") || has(spelling, "float")) return Type::Real;
    if (has(spelling, "void")) return Type::Void;
    for (const char* word : {"int", "long", "short", "bool", "signed", "_t"}) {
        if (has(spelling, word)) return Type::Integer;
    }
    return Type::Object;
}

bool isEffect(const Tree& node) {
    return isAssignment(node) || isStep(node) || !streamChain(node).empty() ||
           (is(node, Form::Call) && !among(callee(node), kPureCalls));
}

bool touchesOutside(const Tree& tree) {
    return countIf(tree, [](const Tree& node) {
               return isEffect(node) && !isAssignment(node) && !isStep(node);
           }) > 0;
}

}  // namespace

Facts::Facts(Tree file) : file_(std::move(file)) {
    visit(file_, [this](const Tree& node) {
        if (is(node, Form::Function)) functions_[node->text] = node->kids[0]->text;
        if (!is(node, Form::Declaration)) return;
        for (Tree part : node->kids) {
            Variable& variable = variables_[rootName(part)];
            variable = {node->text, 0, variable.declarations + 1};
            for (; !part->kids.empty(); part = part->kids[0]) {
                variable.indirection +=
                    is(part, Form::Index) || is(part, Form::Prefix, "*") ? 1 : 0;
            }
        }
    });
}

std::string Facts::spelling(const std::string& name) const {
    const auto found = variables_.find(name);
    return found == variables_.end() ? "int" : found->second.spelling;
}

std::size_t Facts::declarations(const std::string& name) const {
    const auto found = variables_.find(name);
    return found == variables_.end() ? 0 : found->second.declarations;
}

Type Facts::typeOfElement(const Tree& expression, int depth) const {
    if (is(expression, Form::Index) || is(expression, Form::Prefix, "*")) {
        return typeOfElement(expression->kids[0], depth + 1);
    }
    if (isString(expression)) return depth > 0 ? Type::Character : Type::Pointer;
    const auto found = variables_.find(rootName(expression));
    if (found == variables_.end()) return Type::Integer;
    const int left = depth - found->second.indirection;
    return left < 0 ? Type::Pointer : named(found->second.spelling, left);
}

Type Facts::typeOfCall(const Tree& expression) const {
    const std::string name = callee(expression);
    if (const auto own = functions_.find(name); own != functions_.end()) {
        return named(own->second, 0);
    }
    if (among(name, ".back .front .top")) return typeOfElement(expression->kids[0]->kids[0], 1);
    if (among(name, "sqrt pow floor ceil double")) return Type::Real;
    if (name == "char") return Type::Character;
    if (name == "getline") return Type::Stream;
    if (among(name, "printf puts putchar scanf getchar rand atoi stoi strcmp")) {
        return Type::Integer;
    }
    if (among(name, "to_string string .substr .begin .end .c_str")) return Type::Object;
    return among(name, kPureCalls) ? Type::Integer : Type::Void;
}

Type Facts::typeOfBinary(const Tree& expression) const {
    if (isBoolean(expression)) return Type::Integer;
    const Type left = typeOf(expression->kids[0]);
    if (isAssignment(expression) || left > Type::Real) return left;
    const Type wider = std::max(left, typeOf(expression->kids[1]));
    return wider == Type::Character ? Type::Integer : wider;
}

Type Facts::typeOf(const Tree& expression) const {
    const Trees& kids = expression->kids;
    const std::string& text = expression->text;
    switch (expression->form) {
        case Form::Atom:
            if (among(withoutStd(text), "cin cout cerr")) return Type::Stream;
            if (withoutStd(text) == "endl") return Type::Object;
            if (text[0] == '\'') return Type::Character;
            if (isName(expression) || isString(expression)) return typeOfElement(expression, 0);
            return has(text, ".") || (has(text, "e") && !has(text, "x")) ? Type::Real
                                                                         : Type::Integer;
        case Form::Index:
            return typeOfElement(expression, 0);
        case Form::Prefix:
            if (text == "*") return typeOfElement(expression, 0);
            if (among(text, "& !")) return text == "&" ? Type::Pointer : Type::Integer;
            return typeOf(isStep(expression) ? kids[0] : binary(kids[0], "+", atom("0")));
        case Form::Postfix:
        case Form::Brackets:
        case Form::Choice:
        case Form::Sequence:
            return kids.empty() ? Type::Void : typeOf(kids.back());
        case Form::Binary:
            return typeOfBinary(expression);
        case Form::Call:
            return typeOfCall(expression);
        case Form::Cast:
            return named(text, 0);
        case Form::Member:
            return declarations(text.substr(1)) > 0 ? typeOf(atom(text.substr(1))) : Type::Object;
        default:
            return Type::Object;
    }
}

bool Facts::isWhole(const Tree& expression) const {
    return typeOf(expression) <= Type::Character;
}

bool Facts::callsOwn(const Tree& tree) const {
    return countIf(tree, [this](const Tree& node) { return functions_.count(callee(node)) != 0; }) >
           0;
}

bool mayWrite(const Tree& tree, const std::string& name) {
    return countIf(tree, [&](const Tree& node) {
               if (isAssignment(node) || isStep(node) || is(node, Form::Prefix, "&")) {
                   return rootName(node->kids[0]) == name;
               }
               const auto names = [&](const Tree& kid) { return rootName(kid) == name; };
               const bool opaque = is(node, Form::Call) && isEffect(node) &&
                                   !among(callee(node), "printf puts putchar");
               const bool reads = is(node, Form::Binary, ">>") && !streamChain(node).empty();
               return (opaque || reads || is(node, Form::Declaration) ||
                       is(node, Form::Verbatim)) &&
                      std::any_of(node->kids.begin(), node->kids.end(), names);
           }) > 0;
}

bool Facts::independent(const Tree& a, const Tree& b) const {
    const auto leaves = [](const Tree& node) {
        return is(node, Form::Return) || is(node, Form::Verbatim);
    };
    const Tree both = make(Form::List, "", {a, b});
    if (callsOwn(both) || countIf(both, leaves) > 0) return false;
    if (touchesOutside(a) && touchesOutside(b)) return false;
    return countIf(a, [&](const Tree& node) {
               return isName(node) && mentions(b, node->text) > 0 && mayWrite(both, node->text);
           }) == 0;
}

bool isName(const Tree& tree) {
    return is(tree, Form::Atom) && !tree->text.empty() && !isString(tree) &&
           (std::isalpha(static_cast<unsigned char>(tree->text[0])) != 0 || tree->text[0] == '_');
}

bool isString(const Tree& tree) {
    return is(tree, Form::Atom) && tree->text.size() > 1 && tree->text[0] == '"' &&
           tree->text.back() == '"';
}

std::optional<long> valueOf(const Tree& tree) {
    if (is(tree, Form::Prefix, "-") && valueOf(tree->kids[0])) return -*valueOf(tree->kids[0]);
    const std::string& text = tree->text;
    if (!is(tree, Form::Atom) || text.empty() || text.size() > kLongestNumber ||
        text.find_first_not_of("0123456789") != std::string::npos ||
        (text[0] == '0' && text != "0")) {
        return std::nullopt;
    }
    return std::stol(text);
}

std::string rootName(const Tree& tree) {
    if (isName(tree)) return tree->text;
    return tree->kids.empty() ? "" : rootName(tree->kids[0]);
}

std::string callee(const Tree& tree) {
    return is(tree, Form::Call) ? withoutStd(tree->kids[0]->text) : "";
}

Trees streamChain(const Tree& tree) {
    if (!is(tree, Form::Binary, "<< >>")) return {};
    if (is(tree->kids[0], Form::Atom, "cin cout std::cin std::cout")) return tree->kids;
    Trees chain = streamChain(tree->kids[0]);
    if (!chain.empty()) chain.push_back(tree->kids[1]);
    return chain;
}

bool isAssignment(const Tree& tree) {
    return is(tree, Form::Binary) && precedence(tree->text) == kAssignmentLevel;
}

bool isStep(const Tree& tree) {
    return is(tree, Form::Postfix) || is(tree, Form::Prefix, "++ --");
}

bool isComparison(const Tree& tree) {
    return is(tree, Form::Binary, "< > <= >= == !=");
}

bool isBoolean(const Tree& tree) {
    return isComparison(tree) || is(tree, Form::Binary, "&& ||") || is(tree, Form::Prefix, "!") ||
           (is(tree, Form::Binary, "& |") && isBoolean(tree->kids[0]) && isBoolean(tree->kids[1]));
}

bool isPure(const Tree& tree) {
    return isExpression(tree) && countIf(tree, isEffect) == 0;
}

bool isConstant(const Tree& tree) {
    return isExpression(tree) && countIf(tree, isName) == 0;
}

bool isJump(const Tree& tree, std::string_view words) {
    return is(tree, Form::Verbatim) && !tree->kids.empty() && among(tree->kids[0]->text, words);
}

bool jumps(const Tree& tree, std::string_view words) {
    const bool loop = is(tree, Form::For) || is(tree, Form::ForEach) || is(tree, Form::Do) ||
                      is(tree, Form::Headed, "while");
    return isJump(tree, words) ||
           (!loop && std::any_of(tree->kids.begin(), tree->kids.end(),
                                 [&](const Tree& kid) { return jumps(kid, words); }));
}

std::size_t mentions(const Tree& tree, const std::string& name) {
    return countIf(tree,
                   [&](const Tree& node) { return is(node, Form::Atom) && node->text == name; });
}

Tree substitute(const Tree& tree, const std::string& name, const Tree& value) {
    return transform(tree, [&](const Tree& node) {
        return is(node, Form::Atom) && node->text == name ? value : nullptr;
    });
}

Tree negation(const Tree& condition) {
    static const std::map<std::string, std::string> opposites = {
        {"<", ">="}, {">", "<="}, {"<=", ">"}, {">=", "<"}, {"==", "!="}, {"!=", "=="}};
    const Trees& kids = condition->kids;
    if (is(condition, Form::Prefix, "!")) return kids[0];
    if (isComparison(condition)) return binary(kids[0], opposites.at(condition->text), kids[1]);
    if (is(condition, Form::Binary, "-")) return binary(kids[0], "==", kids[1]);
    if (is(condition, Form::Binary, "&& || & |") && isBoolean(condition)) {
        const std::string op(condition->text.size(), condition->text[0] == '&' ? '|' : '&');
        Tree turned = binary(negation(kids[0]), op, negation(kids[1]));
        if (isBoolean(turned)) return turned;
    }
    return prefix("!", condition);
}

}  // namespace golf
