// Rewrites of one expression: operators, comparisons and literals.
#include <cstdlib>

#include "rewrites/rewrite.hpp"

namespace golf {
namespace {

constexpr std::string_view kCommutative = "+ * & | ^ == !=";

void compoundAssignment(const Context& c, const Tree& node) {
    if (is(node, Form::Postfix) && c.site.isDiscarded()) c.sure(prefix(node->text, node->kids[0]));
    if (!isAssignment(node)) return;
    const Tree& place = node->kids[0];
    const Tree& value = node->kids[1];
    if (among(node->text, "+= -=") && valueOf(value) == 1) {
        c.sure(prefix(std::string(2, node->text[0]), place));
    }
    if (node->text != "=" || !is(value, Form::Binary, "+ - * / % & | ^ << >>")) return;
    if (same(place, value->kids[0])) {
        c.offer(binary(place, value->text + "=", value->kids[1]), isPure(place));
    }
    if (same(place, value->kids[1]) && among(value->text, kCommutative) &&
        c.facts.typeOf(value) <= Type::Real) {
        c.offer(binary(place, value->text + "=", value->kids[0]), isPure(place));
    }
}

void zeroTests(const Context& c, const Tree& node) {
    const bool truth = c.site.role == Role::Truth;
    if (is(node, Form::Prefix, "!")) {
        const Tree& operand = node->kids[0];
        const Tree turned = negation(operand);
        if (truth || isBoolean(turned)) c.sure(turned);
        if (c.facts.isWhole(operand) && is(operand, Form::Binary)) {
            c.bold(binary(operand, "<", atom("1")));
        }
    }
    if (!isComparison(node)) return;
    const Tree& left = node->kids[0];
    const Tree& right = node->kids[1];
    const auto value = valueOf(right);
    if (node->text == "==" && value == 0) c.sure(prefix("!", left));
    if (node->text == "<" && value == 1) c.bold(prefix("!", left));
    if (!truth) return;
    if (node->text == "!=" && value == 0) c.sure(left);
    if (node->text == "!=" && c.facts.isWhole(left) && c.facts.isWhole(right)) {
        c.sure(value == -1 ? prefix("~", left) : binary(left, "-", right));
    }
    if (among(node->text, "== > >=") && value) c.bold(prefix("~", left));
}

void bounds(const Context& c, const Tree& node) {
    if (!isComparison(node)) return;
    const Tree& left = node->kids[0];
    const Tree& right = node->kids[1];
    const std::string& op = node->text;
    if (among(op, "== !=")) {
        for (const char* guess : {"<", ">"}) c.bold(binary(left, guess, right));
        for (const long step : {-1, 1}) {
            if (valueOf(right)) {
                c.bold(binary(left, step < 0 ? ">" : "<", number(*valueOf(right) + step)));
            }
        }
        return;
    }
    const std::string toggled = op.size() == 1 ? op + "=" : op.substr(0, 1);
    const long shift = among(op, "<= >") ? 1 : -1;
    if (op.size() == 2) c.bold(binary(left, toggled, right));
    if (!c.facts.isWhole(left) || !c.facts.isWhole(right)) return;
    if (valueOf(right)) c.sure(binary(left, toggled, number(*valueOf(right) + shift)));
    if (is(right, Form::Binary, shift > 0 ? "-" : "+") && valueOf(right->kids[1]) == 1) {
        c.sure(binary(left, toggled, right->kids[0]));
    }
}

void cheaperOperators(const Context& c, const Tree& node) {
    if (!is(node, Form::Binary, "&& ||") || c.site.isDiscarded()) return;
    const Tree& left = node->kids[0];
    const Tree& right = node->kids[1];
    const bool guarded =
        !isPure(node) || countIf(right, [](const Tree& part) {
                             return is(part, Form::Index) || is(part, Form::Call) ||
                                    is(part, Form::Prefix, "*") || is(part, Form::Binary, "/ %");
                         }) > 0;
    const bool flags = isBoolean(left) && isBoolean(right);
    const bool either = node->text == "||" && c.site.role == Role::Truth && c.facts.isWhole(left) &&
                        c.facts.isWhole(right);
    c.offer(binary(left, node->text.substr(1), right), !guarded && (flags || either));
    if (!flags) c.bold(binary(left, node->text == "&&" ? "*" : "+", right));
}

void reorder(const Context& c, const Tree& node) {
    if (!is(node, Form::Binary) || c.facts.typeOf(node) > Type::Real) return;
    const Tree& left = node->kids[0];
    const Tree& right = node->kids[1];
    std::string op = node->text;
    if (isComparison(node) && !among(op, kCommutative)) {
        op[0] = op[0] == '<' ? '>' : '<';
    } else if (!among(op, kCommutative) && !among(op, "- && ||")) {
        return;
    }
    if (!among(op, "- && ||") && isPure(node)) c.sure(make(Form::Binary, op, {right, left}));
    const bool sum = among(op, "+ -");
    if (!c.facts.isWhole(node) || isComparison(node)) return;
    if (is(right, Form::Binary, sum ? "+ -" : op)) {
        const std::string second = !sum ? op : op == right->text ? "+" : "-";
        c.sure(binary(binary(left, op, right->kids[0]), second, right->kids[1]));
    }
    if (sum && is(left, Form::Binary, "+ -") && isPure(node)) {
        c.sure(binary(binary(left->kids[0], op, right), left->text, left->kids[1]));
    }
}

std::optional<long> fold(long a, const std::string& op, long b) {
    if (op == "+") return a + b;
    if (op == "-") return a - b;
    if (op == "*") return a * b;
    if (b != 0 && among(op, "/ %")) return op == "/" ? a / b : a % b;
    return std::nullopt;
}

void arithmetic(const Context& c, const Tree& node) {
    if (is(node, Form::Index) && valueOf(node->kids[1]) == 0) {
        c.offer(prefix("*", node->kids[0]), c.facts.typeOf(node->kids[0]) == Type::Pointer);
    }
    if (!is(node, Form::Binary, "+ - * / %") || !c.facts.isWhole(node)) return;
    const Tree& left = node->kids[0];
    const auto value = valueOf(node->kids[1]);
    const bool sum = among(node->text, "+ -");
    if (sum && is(node->kids[1], Form::Prefix, "-")) {
        c.sure(binary(left, node->text == "+" ? "-" : "+", node->kids[1]->kids[0]));
    }
    if (!value) return;
    if (const auto folded =
            valueOf(left) ? fold(*valueOf(left), node->text, *value) : std::nullopt) {
        c.sure(number(*folded));
    }
    if (*value == (sum ? 0 : 1) && node->text != "%") {
        c.offer(left, c.facts.typeOf(left) == Type::Integer);
    }
    if (!sum) return;
    const long added = node->text == "+" ? *value : -*value;
    if (added == 1) c.sure(prefix("-", prefix("~", left)));
    if (added == -1) c.sure(prefix("~", prefix("-", left)));
    if (!is(left, Form::Binary, "+ -")) return;
    if (const auto inner = valueOf(left->kids[1])) {
        const long total = added + (left->text == "+" ? *inner : -*inner);
        c.sure(binary(left->kids[0], total < 0 ? "-" : "+", number(std::labs(total))));
    } else if (added == (left->text == "+" ? 1 : -1)) {
        c.sure(binary(left->kids[0], added > 0 ? "-" : "+", prefix("~", left->kids[1])));
    }
}

std::optional<long> characterCode(const std::string& text) {
    if (text.size() == 3 && text[0] == '\'') return text[1];
    const std::size_t escape = std::string_view("0tn'\\\"").find(text.size() == 4 ? text[2] : ' ');
    if (text.rfind("'\\", 0) != 0 || escape == std::string_view::npos) return std::nullopt;
    return std::string_view("\0\t\n'\\\"", 6)[escape];
}

void shorterNumbers(const Context& c, std::string text) {
    const bool hex = text.find_first_of("xX") != std::string::npos;
    if (hex) c.sure(atom(std::to_string(std::strtoul(text.c_str(), nullptr, 0))));
    const std::size_t digits = text.find_last_not_of(hex ? "uUlL" : "uUlLfF") + 1;
    if (digits < text.size()) c.bold(atom(text.substr(0, digits)));
    const std::size_t kept = text.find_last_not_of('0') + 1;
    if (text.find('.') != std::string::npos) {
        if (text.size() > 2 && text.rfind("0.", 0) == 0) c.sure(atom(text.substr(1)));
        if (kept > 1 && text.find_first_of("eE") == std::string::npos) {
            c.sure(atom(text.substr(0, kept)));
        }
        if (text.back() == '.') c.bold(atom(text.substr(0, text.size() - 1)));
    } else if (!hex && kept > 0 && text.size() > 1) {
        c.bold(atom(text.substr(0, kept) + "e" + std::to_string(text.size() - kept)));
        c.bold(atom(std::string(text.size() - 1, '9')));
    }
}

void literals(const Context& c, const Tree& node) {
    if (!is(node, Form::Atom)) return;
    const std::string& text = node->text;
    const Tree& parent = c.site.parent->node;
    if (among(text, "true false NULL nullptr")) c.sure(number(text == "true" ? 1 : 0));
    if (text == "EOF") c.sure(number(-1));
    if (const auto code = characterCode(text)) {
        const Site* user = c.site.parent;
        while (is(user->node, Form::Choice)) user = user->parent;
        const bool numeric = is(parent, Form::Binary, "+ - * / % & | ^") || isComparison(parent);
        c.offer(number(*code),
                (numeric && c.facts.isWhole(parent)) || callee(user->node) == "putchar");
    }
    if (among(text.substr(0, 1), "0 1 2 3 4 5 6 7 8 9 .")) shorterNumbers(c, text);
}

void deleteParts(const Context& c, const Tree& node) {
    if (c.site.isDiscarded() && !isNothing(node) && is(c.site.parent->node, Form::Sequence)) {
        c.offer(nothing(), isPure(node));
    }
    if (is(node, Form::If)) c.bold(node->kids[1]);
    if (is(node, Form::If) && !isNothing(node->kids[2])) c.bold(node->kids[2]);
    if (!isExpression(node) || is(node, Form::Lambda) || is(node, Form::Sequence)) return;
    for (std::size_t i = is(node, Form::Call) ? 1 : 0; i < node->kids.size(); ++i) {
        const Tree& kid = node->kids[i];
        const bool alike = c.facts.typeOf(kid) == c.facts.typeOf(node) ||
                           (c.facts.isWhole(kid) && c.facts.isWhole(node));
        if (!isNothing(kid) && (alike || !isPure(kid) || is(node, Form::Brackets))) c.bold(kid);
    }
}

}  // namespace

Rewrites expressionRewrites() {
    return {{"compound assignment", compoundAssignment},
            {"zero tests", zeroTests},
            {"bounds", bounds},
            {"cheaper operators", cheaperOperators},
            {"reordered operands", reorder},
            {"arithmetic", arithmetic},
            {"literals", literals},
            {"deleted parts", deleteParts}};
}

}  // namespace golf
