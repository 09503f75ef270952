// Works out, respells and deletes the parts of one expression.
#include "find/bits.hpp"
#include "model/arithmetic.hpp"
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

/// The constants and the equal terms of a sum or a comparison are added up.
///     c=a-97+13+a;
///  => c=a*2-84;
Edits gatheredSum(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!site.isRvalue() ||
        !(is(node, Form::Binary, "+ - *") || isComparison(node) || is(node, Form::Prefix, "- ~"))) {
        return {};
    }
    const Tree fresh = gathered(program, node);
    bool sure = isPure(program, node) && keepsArithmetic(program, node, fresh);
    return !same(fresh, node) && fits(program, site, fresh, sure)
               ? Edits{replacing(node, fresh, sure)}
               : Edits{};
}

/// The operators on two constants that no sum covers.
///     c=a+96/4;
///  => c=a+24;
Edits workedOut(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!site.isRvalue() || !is(node, Form::Binary, "/ % << >>")) return {};
    const long left = valueOf(node->left()).value_or(-1);
    const long right = valueOf(node->right()).value_or(0);
    if (left < 0 || right < 1 || program.typeOf(node)->sort != Sort::Int) return {};
    try {
        return {replacing(node, number(operate(operationOf(node->text), Sort::Int, left, right)))};
    } catch (const Fault&) {
        return {};  // C gives it no value, as with 3<<30.
    }
}

/// Other spellings of a number, and then numbers near it that are shorter.
void addSpellings(const Program& program, const Site& site, long value, Edits& edits) {
    const auto offer = [&](const Tree& fresh, bool sure) {
        if (!same(fresh, site.node) && fits(program, site, fresh, sure)) {
            edits.push_back(replacing(site.node, fresh, sure));
        }
    };
    offer(number(value), true);
    const std::string digits = std::to_string(value);
    const std::size_t kept = digits.find_last_not_of('0') + 1;
    if (value > 0 && digits.size() > kept + 2) {
        offer(
            make(Form::Number, digits.substr(0, kept) + "e" + std::to_string(digits.size() - kept)),
            false);
    }
    if (value > 9999 && value < 1L << 31 && isPowerOfTwo(value)) {
        offer(binary(number(1), "<<", number(trailingZeros(value))), true);
    }
    if (value > 99'999) {
        offer(binary(number(1), "<<", number(std::min(30, bitWidth(value)))), false);
    }
    if (value > 99'999) offer(make(Form::Number, "1e9"), false);
    if (value > 9) offer(number(std::stol(std::string(digits.size() - 1, '9'))), false);
}

/// A constant in another spelling, or one of about its size that is shorter.
///     c=a+'0';
///  => c=a+48;
///     c=a<1000000;
///  ~> c=a<1e6;
Edits shorterLiteral(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!site.isRvalue() || !isAtom(node) || node->symbol != 0) return {};
    Edits edits;
    std::optional<long> value = valueOf(node);
    if (is(node, Form::Word, "true false nullptr") || is(node, Form::Name, "NULL EXIT_SUCCESS")) {
        value = node->text == "true" ? 1 : 0;
    }
    if (is(node, Form::Name, "EOF INT_MAX")) value = node->text == "EOF" ? -1 : 0x7fff'ffff;
    if (isReal(node)) edits.push_back(guess(node, make(Form::Number, "1e9")));
    if (is(node, Form::Name, "LLONG_MAX LONG_MAX")) {
        edits.push_back(guess(node, make(Form::Number, "1e18")));
    }
    if (is(node, Form::Name, "INT_MIN LLONG_MIN LONG_MIN")) {
        edits.push_back(
            guess(node, prefix("-", make(Form::Number, node->text[0] == 'I' ? "2e9" : "1e18"))));
    }
    if (is(node, Form::Number) && node->text.size() > 2 &&
        node->text.substr(node->text.size() - 2) == "LL") {
        edits.push_back(
            replacing(node, withText(node, node->text.substr(0, node->text.size() - 1))));
    }
    if (isReal(node) && node->text.find_first_not_of("0123456789.") == std::string::npos) {
        const std::string tight = node->text.substr(0, node->text.find_last_not_of('0') + 1);
        edits.push_back(replacing(
            node, withText(node, tight.substr(tight[0] == '0' && tight.size() > 2 ? 1 : 0))));
    }
    if (isReal(node) && node->text.back() == '.') {
        edits.push_back(guess(node, withText(node, node->text.substr(0, node->text.size() - 1))));
    }
    if (value) addSpellings(program, site, *value, edits);
    return edits;
}

/// Where characters are counted, one of them can stand for a number of five digits or more.
///     c=a+19990;
///  => c=a+L'世';
Edits wideConstant(const Program& program, const Site& site) {
    const long value =
        site.isRvalue() && is(site.node, Form::Number) ? valueOf(site.node).value_or(0) : 0;
    if (value < 10'000 || program.typeOf(site.node)->sort != Sort::Int) return {};
    const std::optional<std::string> wide = wideSpelling({static_cast<char32_t>(value)}, 'L', '\'');
    // To C++ it is a wchar_t, which cout prints as a number, but which max(a,L'世') does not take.
    return wide ? Edits{replacing(site.node, make(Form::Character, *wide),
                                  !typeMatters(program, site))}
                : Edits{};
}

/// A cast is dropped, or a product does its work.
///     c=(double)a/b*8;
///  => c=1.*a/b*8;
Edits shorterCast(const Program& program, const Site& site) {
    if (!is(site.node, Form::Cast) || !site.isRvalue()) return {};
    const Type* to = program.typeOf(site.node);
    const Tree& operand = site.node->operand();
    Edits edits{replacing(site.node, operand, to == program.typeOf(operand))};
    if (to->sort == Sort::Long || to->sort == Sort::Real) {
        edits.push_back(replacing(
            site.node,
            binary(make(Form::Number, to->sort == Sort::Long ? "1l" : "1."), "*", operand),
            program.typeOf(operand)->fitsInt() && (to->isWide() || to == basic(Sort::Real))));
    }
    return edits;
}

/// A long test may come down to one of its variables and a digit.
///     for(;a*a<b*c*2;)a++;
///  ~> for(;a<7;)a++;
Edits simplerTest(const Program& program, const Site& site) {
    if (site.role != Role::Truth || site.under(Form::Loop) == nullptr || site.end - &site < 6) {
        return {};
    }
    Edits edits;
    const Sites names = within(site, [&](const Site& each) {
        return is(each.node, Form::Name) && program.typeOf(each.node)->isInteger();
    });
    for (long digit = 1; digit < 10 && !names.empty(); ++digit) {
        for (const char* sign : {">", "<"}) {
            edits.push_back(guess(site.node, binary(names[0]->node, sign, number(digit))));
        }
    }
    return edits;
}

/// A statement or an argument goes, or an operand or a branch takes over.
///     for(;a>0;)a--;
///  ~> for(;a;)a--;
Edits deletedPart(const Program& program, const Site& site) {
    const Tree& node = site.node;
    Edits edits;
    if (site.role == Role::Fixed || is(node, Form::Sequence) || is(node, Form::Variable)) {
        return edits;
    }
    if (site.role == Role::Statement ||
        (site.role == Role::Unused && site.under(Form::Sequence) != nullptr)) {
        edits.push_back(guess(node, nothing()));
    }
    if (const Site* whole = site.under(Form::Call);
        whole != nullptr && (calledName(whole->node) == "printf" || program.dialect().isC)) {
        const Trees& parts = whole->node->parts;
        edits.push_back(guess(
            whole->node, make(Form::Call, "",
                              joined(slice(parts, 0, site.index), slice(parts, site.index + 1)))));
    }
    const bool opens = isOperation(node) || is(node, {Form::Call, Form::If, Form::Loop});
    for (std::size_t i = is(node, Form::Call) ? 1 : 0; opens && i < node->parts.size(); ++i) {
        bool sure = false;
        const Tree& part = node->parts[i];
        if (!isNothing(part) && fits(program, site, part, sure) &&
            !(site.isDiscarded() && isPure(program, part))) {
            edits.push_back(guess(node, part));
        }
    }
    return edits;
}

}  // namespace

Rewrites expressionRewrites() {
    return {{"arithmetic", WITH_ID(gatheredSum)},      {"arithmetic", WITH_ID(workedOut)},
            {"literals", WITH_ID(shorterLiteral)},     {"shorter types", WITH_ID(shorterCast)},
            {"wide constants", WITH_ID(wideConstant)}, {"deleted parts", WITH_ID(simplerTest)},
            {"deleted parts", WITH_ID(deletedPart)}};
}

}  // namespace golf
