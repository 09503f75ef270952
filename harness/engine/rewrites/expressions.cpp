// Rewrites of one expression.
#include "find/bits.hpp"
#include "model/arithmetic.hpp"
#include "rewrites/rules.hpp"
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

constexpr std::string_view kCompoundAssignment = R"(
    x=x@a <=> x@=a @ + - * / % & | ^ << >>
    x=a@x -> x@=a @ + * & | ^
    w=w+a => w+=a
    x=x+a+b => x+=a+b
    x=x+a-b => x+=a-b
    x=x-a+b => x-=a-b
    x=x-a-b => x-=a+b
    x=x*a*b => x*=a*b
    x=x*k+a -> x+=x*(k-1)+a
    a+=1 <=> ++a
    a-=1 <=> --a
    unused: a++ <=> ++a
    unused: a-- <=> --a
    a+=-b <=> a-=b
    a-=-b => a+=b
    x=x*2 => x+=x
    x=a,y=a -> y=x=a
    unused: x=a,y=x => y=x=a
    x+=a,x+=b -> x+=a+b
    x+=a,x++ ~> x-=~a
    x+=a+1 <=> x-=~a
    unused: x=1-x ~> x=!x
    x=!x <~> x^=1
    unused: x=a;x@=b ~> x=a@b @ + - * / % & | ^
    unused: x+=a;x@=b ~> x=(x+a)@b @ * / %
    unused: x*=a;x@=b ~> x=x*a@b @ + - / %
    x=(x+a)@b ~> (x+=a)@=b @ * / %
    x=x*a@b ~> (x*=a)@=b @ / %
    x=-~x@a ~> ++x@=a @ * / %
    x=(x+1)@a ~> ++x@=a @ * / %
)";

constexpr std::string_view kZeroTests = R"(
    i==0 <=> !i
    truth: i!=0 => i
    i!=0 => !!i
    truth: !!a => a
    !!p => p
    truth: i!=j <=> i-j
    truth: i!=j <=> i^j
    truth: i!=-1 <=> ~i
    truth: i!=EOF => ~i
    truth: i+1 <=> ~i
    truth: -i => i
    i==j <=> !(i-j)
    truth: i>0 ~> i
    i>0 ~> !!i
    truth: i>=0 ~> ~i
    truth: i<j ~> i-j
    truth: i>j ~> i-j
    truth: i>=j ~> i/j
    truth: i>k ~> i/(k+1)
    truth: i-j ~> i<j
    truth: i-j ~> i>j
    truth: i-j ~> i%j
    !i <~> i<1
    !(a<b) => a>=b
    !(a>b) => a<=b
    !(a==b) => a!=b
    !(a!=b) => a==b
    truth: !(a&&b) => NOT(a)||NOT(b)
    truth: !(a||b) => NOT(a)&&NOT(b)
    p==1 => p
    i%2==1 ~> i%2
    truth: i%2 <=> i&1
    !(i%2) => ~i&1
    p?1:0 => p
    a?0:1 => !a
    truth: a?1:0 => a
)";

constexpr std::string_view kBounds = R"(
    i<=k => i<k+1
    i>=k => i>k-1
    i<k => i<=k-1
    i>k => i>=k+1
    i<=j <=> i<j+1
    i>=j <=> i>j-1
    i<=j-1 => i<j
    i+1<=j => i<j
    i==k ~> i>k-1
    i==k ~> i<k+1
    i!=k ~> i>k
    i!=k ~> i<k
    i==j ~> i>=j
    i==j-1 ~> i>j-2
    i>k&&i<l ~> (i-(k+1))/(l-k-1)==0
    i>=0&&i<j ~> i+0u<j
    i<0||i>=j ~> i+0u>=j
    i*i<=j ~> i<j
)";

constexpr std::string_view kCheaperOperators = R"(
    p&&q <~> p&q
    p||q <~> p|q
    truth: i&&j <~> i*j
    truth: i||j <~> i|j
    truth: i||j ~> i+j
    truth: i&&p ~> i&p
    p&q <=> p*q
    !p&q -> p<q
    p&!q -> p>q
    !i&&j ~> i<j
    !i&!j -> !(i|j)
    i%j ~> i&j-1
    i<<1 => i*2
    i>>1 ~> i/2
    i&1 ~> i%2
)";

constexpr std::string_view kReorderedOperands = R"(
    i@j -> j@i @ + * & | ^
    a@b -> b@a @ == !=
    a@b ~> b@a @ && ||
    a<b <-> b>a
    a<=b <-> b>=a
    h@(i@j) <=> h@i@j @ + * & | ^
    a@(b@c) <=> a@b@c @ && ||
    h-(i-j) <=> h-i+j
    h-(i+j) <=> h-i-j
    h+(i-j) <=> h+i-j
    h+i-j <-> h-j+i
    h-i-j -> h-j-i
    h+i+j -> h+j+i
    h*i*j -> h*j*i
    h*(i/j) <~> h*i/j
    h+i<j <=> h<j-i
    h-i<j <-> h<j+i
    h+i>j <=> h>j-i
    h+i==j <=> h==j-i
    i-j<0 => i<j
    i-j>0 => i>j
    (a+i)[j] ~> a[i+j]
)";

constexpr std::string_view kArithmetic = R"(
    i+1 <=> -~i
    i-1 <=> ~-i
    -i-1 <=> ~i
    i-j-1 <=> i+~j
    i+j+1 <=> i-~j
    i+-j <=> i-j
    i- -j => i+j
    -i+j -> j-i
    -(i-j) -> j-i
    -i*j <=> -(i*j)
    -i*-j => i*j
    h+i*-j => h-i*j
    h-i*-j => h+i*j
    i*2 <-> i+i
    h*i+h*j <-> h*(i+j)
    h*i-h*j <-> h*(i-j)
    i*j+i <-> i*(j+1)
    i*j-i <-> i*(j-1)
    i-i/j*j -> i%j
    i/k/l => i/(k*l)
    (i-k)%l ~> (i+(l-k))%l
    (i+k)%l ~> (i+(k-l))%l
    (h%j+i)%j ~> (h+i)%j
    a[0] <=> *a
    *(a+i) <=> a[i]
    &a[i] => a+i
    (*a).first => a->first
    (*a).second => a->second
    abs(i)<j ~> i*i<j*j
    abs(i) <-> i<0?-i:i
    max(a,b) <-> a>b?a:b
    min(a,b) <-> a<b?a:b
    x=max(x,a) <-> x=x<a?a:x
    x=min(x,a) <-> x=x>a?a:x
    unused: swap(x,y) ~> x^=y^=x^=y
    pow(a,2) ~> a*a
    isdigit(i) ~> i>47&i<58
    isdigit(i) ~> i<58
    isalpha(i) ~> i>64
    isupper(i) ~> i<91&i>64
    islower(i) ~> i>96
    isspace(i) ~> i<33
    tolower(i) ~> i|32
    toupper(i) ~> i&95
    i>96&i<123 ~> islower(i)
    i>64&i<91 ~> isupper(i)
)";

Edits gatheredSum(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!site.isRvalue() ||
        !(is(node, Form::Binary, "+ - *") || isComparison(node) || is(node, Form::Prefix, "- ~"))) {
        return {};
    }
    const Tree fresh = gathered(program, node);
    bool sure = isPure(program, node);
    return !same(fresh, node) && fits(program, site, fresh, sure)
               ? Edits{replacing(node, fresh, sure)}
               : Edits{};
}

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
    if (value) addSpellings(program, site, *value, edits);
    return edits;
}

Edits shorterCast(const Program& program, const Site& site) {
    if (!is(site.node, Form::Cast) || !site.isRvalue()) return {};
    const Type* to = program.typeOf(site.node);
    const Tree& operand = site.node->operand();
    Edits edits{replacing(site.node, operand, to == program.typeOf(operand))};
    if (to->sort == Sort::Long || to->sort == Sort::Real) {
        edits.push_back(replacing(
            site.node,
            binary(make(Form::Number, to->sort == Sort::Long ? "1l" : "1."), "*", operand),
            program.typeOf(operand)->fitsInt() || program.typeOf(operand)->sort == Sort::Unknown));
    }
    return edits;
}

/// A long test may come down to one of its variables and a digit.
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
    if (calledName(node) == "printf" && node->argumentCount() > 1) {
        edits.push_back(guess(
            node, call(node->callee(), slice(node->arguments(), 0, node->argumentCount() - 1))));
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
    return {ruleRewrite("compound assignment", kCompoundAssignment),
            ruleRewrite("zero tests", kZeroTests),
            ruleRewrite("bounds", kBounds),
            ruleRewrite("cheaper operators", kCheaperOperators),
            ruleRewrite("reordered operands", kReorderedOperands),
            ruleRewrite("arithmetic", kArithmetic),
            {"arithmetic", gatheredSum},
            {"arithmetic", workedOut},
            {"literals", shorterLiteral},
            {"shorter types", shorterCast},
            {"deleted parts", simplerTest},
            {"deleted parts", deletedPart}};
}

}  // namespace golf
