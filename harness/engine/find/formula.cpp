#include "find/formula.hpp"

#include <algorithm>
#include <charconv>

namespace golf::find {
namespace {

constexpr Long kLongMax = INT64_MAX;

bool printable(Long character) {
    return character >= ' ' && character <= '~';
}

std::string digits(Long number, int base) {
    std::array<char, 24> buffer{};
    return {buffer.data(), std::to_chars(buffer.begin(), buffer.end(), number, base).ptr};
}

// Nothing unless every byte is printable. Two question marks could start a trigraph.
std::optional<std::string> characterConstant(Long number) {
    if (number > INT_MAX || number == 0) return std::nullopt;
    std::string text = "'";
    for (; number != 0; number >>= 8) {
        const Long byte = number & 255;
        if (!printable(byte) || (byte == '?' && text.front() == '?')) return std::nullopt;
        text.insert(0, 1, static_cast<char>(byte));
        if (byte == '\'' || byte == '\\') text.insert(0, "\\");
    }
    return "'" + text;
}

std::string escaped(unsigned char character) {
    constexpr std::string_view kSpecial = "\a\b\t\n\v\f\r\"\\";
    const std::size_t special = kSpecial.find(static_cast<char>(character));
    if (special != std::string_view::npos) return {'\\', "abtnvfr\"\\"[special]};
    if (printable(character)) return {static_cast<char>(character)};
    return "\\" + digits(character, 8);
}

std::string stringLiteral(const std::string& characters) {
    std::string text = "\"";
    for (std::size_t i = characters.size(); i-- > 0;) {
        std::string part = escaped(characters[i]);
        const bool octal = part.size() > 1 && part[1] >= '0' && part[1] <= '7';
        if (octal && text[0] >= '0' && text[0] <= '7') part.insert(1, 4 - part.size(), '0');
        const bool trigraph = part == "?" && text[0] == '?' && text.size() > 2;
        text.insert(0, trigraph ? "?\\" : part);
    }
    return "\"" + text;
}

// Keeps apart what would become one token: `- -`, and a hexadecimal `e` before a sign.
std::string joined(const std::string& left, std::string_view right) {
    const std::size_t word = left.find_last_not_of("0123456789abcdefx") + 1;
    const bool named = word > 0 && (std::isalpha(left[word - 1]) != 0 || left[word - 1] == '_');
    const bool exponent = !named && left.compare(word, 2, "0x") == 0 && left.back() == 'e';
    const bool apart = (right[0] == '-' && left.back() == '-') ||
                       (exponent && (right[0] == '-' || right[0] == '+'));
    return left + (apart ? " " : "") + std::string(right);
}

std::string operandText(const Formula& operand, int least) {
    return precedenceOf(operand.op) < least ? "(" + textOf(operand) + ")" : textOf(operand);
}

std::optional<Long> longValue(Op op, Long a, Long b) {
    const auto unless = [](bool fails, const Long& result) {
        return fails ? std::nullopt : std::optional(result);
    };
    Long result = 0;
    switch (op) {  // clang-format off
        case Op::Mod: case Op::Div:
            if (b == 0 || (a == INT64_MIN && b == -1)) return std::nullopt;
            return op == Op::Mod ? a % b : a / b;
        case Op::Mul: return unless(__builtin_mul_overflow(a, b, &result), result);
        case Op::Add: return unless(__builtin_add_overflow(a, b, &result), result);
        case Op::Sub: return unless(__builtin_sub_overflow(a, b, &result), result);
        case Op::Negate: return unless(__builtin_sub_overflow(0, a, &result), result);
        case Op::Shr: return a >> b;
        case Op::Shl: return a < 0 || a > kLongMax >> b ? std::nullopt : std::optional(a << b);
        case Op::And: return a & b;
        case Op::Xor: return a ^ b;
        case Op::Or: return a | b;
        case Op::Invert: return ~a;
        case Op::Less: return bit(a < b);
        case Op::Greater: return bit(a > b);
        case Op::AtMost: return bit(a <= b);
        case Op::AtLeast: return bit(a >= b);
        case Op::Equal: return bit(a == b);
        case Op::Unequal: return bit(a != b);
        case Op::Not: return bit(a == 0);
        default: return bit(b != 0);  // && and ||, once the left operand has not decided.
    }  // clang-format on
}

bool isLong(const Formula& formula) {
    const auto& parts = formula.operands;
    if (formula.op == Op::Literal) return formula.number > INT_MAX;
    if (formula.op == Op::Choice) return isLong(parts[1]) || isLong(parts[2]);
    if (formula.op == Op::Shr || formula.op == Op::Shl) return isLong(parts[0]);
    const bool arithmetic =
        isArithmetic(formula.op) || formula.op == Op::Negate || formula.op == Op::Invert;
    return arithmetic && std::any_of(parts.begin(), parts.end(), isLong);
}

bool hasVariable(const Formula& formula) {
    const auto& parts = formula.operands;
    return formula.op == Op::Variable || std::any_of(parts.begin(), parts.end(), hasVariable);
}

// Takes off a minus sign that starts a product. C's division truncates, so -a/b is -(a/b).
bool dropSign(Formula& formula) {
    if (precedenceOf(formula.op) == kProduct) return dropSign(formula.operands[0]);
    if (formula.op != Op::Negate) return false;
    formula = Formula(formula.operands[0]);
    return true;
}

}  // namespace

Formula constant(Long number) {
    if (number < 0) return applied(Op::Negate, {constant(-number)});
    return {Op::Literal, number, "", {}};
}

Formula variable(int position, const std::string& name) {
    return {Op::Variable, position, name, {}};
}

Formula applied(Op op, std::vector<Formula> operands) {
    return {op, 0, "", std::move(operands)};
}

Formula lookup(const std::string& characters, const Formula& index) {
    return {Op::Lookup, 0, characters, {index}};
}

std::string spelling(Long number) {
    // Hexadecimal is shorter only from 13 digits on, so it never gives an unsigned type.
    std::string best = digits(number, 10);
    for (const auto& other : {characterConstant(number), {"0x" + digits(number, 16)}}) {
        if (other && other->size() < best.size()) best = *other;
    }
    return best;
}

Long largestLiteral(int length) {
    if (length > 17) return kLongMax;
    Long decimal = 1;
    for (int i = 0; i < length; ++i) decimal *= 10;
    if (length < 4) return decimal - 1;
    const Long characters = 0x7e7e7e7e >> 8 * std::max(0, 6 - length);
    return std::max({decimal - 1, characters, (Long{1} << 4 * (length - 2)) - 1});
}

int lengthInString(unsigned char character) {
    return static_cast<int>(escaped(character).size());
}

std::string textOf(const Formula& formula) {
    const auto& parts = formula.operands;
    if (formula.op == Op::Literal) return spelling(formula.number);
    if (formula.op == Op::Variable) return formula.word;
    if (formula.op == Op::Lookup) return stringLiteral(formula.word) + "[" + textOf(parts[0]) + "]";
    if (formula.op == Op::Choice) {
        return operandText(parts[0], kLoosest + 1) + "?" + textOf(parts[1]) + ":" +
               textOf(parts[2]);
    }
    const Operator& is = about(formula.op);
    const std::string first = operandText(parts[0], is.precedence);
    if (is.unary()) return joined(std::string(is.sign), first);
    return joined(joined(first, is.sign), operandText(parts[1], is.precedence + 1));
}

std::optional<Long> evaluate(const Formula& formula, const std::vector<int>& inputs) {
    const Op op = formula.op;
    if (op == Op::Literal) return formula.number;
    if (op == Op::Variable) return inputs[formula.number];
    const std::optional<Long> a = evaluate(formula.operands[0], inputs);
    if (!a) return a;
    if (op == Op::Choice) return evaluate(formula.operands[*a != 0 ? 1 : 2], inputs);
    if (op == Op::Lookup) {
        if (*a < 0 || *a > static_cast<Long>(formula.word.size())) return std::nullopt;
        return static_cast<signed char>(formula.word[*a]);
    }
    if ((op == Op::Both && *a == 0) || (op == Op::Either && *a != 0)) return bit(*a != 0);
    const std::optional<Long> b = about(op).unary() ? 0 : evaluate(formula.operands[1], inputs);
    if (!b) return b;
    const bool wide = isLong(formula);
    if ((op == Op::Shl || op == Op::Shr) && (*b < 0 || *b > (wide ? 63 : 31))) return std::nullopt;
    if (op == Op::Mod && !wide && *a == INT_MIN && *b == -1) return std::nullopt;
    const std::optional<Long> result = longValue(op, *a, *b);
    return result && (wide || *result == static_cast<int>(*result)) ? result : std::nullopt;
}

Formula folded(Formula formula) {
    if (!hasVariable(formula) && !isLong(formula)) {
        const std::optional<Long> number = evaluate(formula, {});
        if (number && textOf(constant(*number)).size() <= textOf(formula).size()) {
            return constant(*number);
        }
    }
    for (Formula& operand : formula.operands) operand = folded(std::move(operand));
    while ((formula.op == Op::Add || formula.op == Op::Sub) && dropSign(formula.operands[1])) {
        formula.op = formula.op == Op::Add ? Op::Sub : Op::Add;
    }
    return formula;
}

}  // namespace golf::find
