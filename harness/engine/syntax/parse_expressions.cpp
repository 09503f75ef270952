#include <map>

#include "syntax/library.hpp"
#include "syntax/literals.hpp"
#include "syntax/parser.hpp"

namespace golf {
namespace {

constexpr int kDeepestNesting = 600;
constexpr std::size_t kGlued = ~std::size_t{0};  // The `end` of the first half of a >>.

}  // namespace

Parser::Nesting::Nesting(int& depth) : depth_(depth) {
    if (depth_ >= kDeepestNesting) throw Unreadable{};
    ++depth_;
}

Parser::Parser(const std::vector<Token>& tokens, bool isC, bool macros)
    : isC_(isC), macros_(macros) {
    const std::map<std::string, std::string> signs{{"and", "&&"}, {"or", "||"},    {"not", "!"},
                                                   {"xor", "^"},  {"bitand", "&"}, {"not_eq", "!="},
                                                   {"bitor", "|"}};
    for (Token token : tokens) {
        // `a and b`. In C these words are ordinary names.
        const auto sign = signs.find(token.text);
        if (!isC && sign != signs.end()) token = {Kind::Punctuator, sign->second};
        // The >> of vector<vector<int>> closes two lists. operatorHere joins the halves of a shift.
        if (token.text == ">>") {
            tokens_.push_back({Kind::Punctuator, ">", 0, kGlued});
            token.text = ">";
        }
        tokens_.push_back(token);
    }
}

const std::string& Parser::peek(std::size_t ahead) const {
    static const std::string kEnd;
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead].text : kEnd;
}

Kind Parser::kind(std::size_t ahead) const {
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead].kind : Kind::Other;
}

bool Parser::atName(std::size_t ahead) const {
    // C may call a variable `new`.
    const bool freeInC =
        isC_ && among(peek(ahead), "new delete this class try catch public private template");
    return kind(ahead) == Kind::Identifier && (freeInC || !isKeyword(peek(ahead)));
}

std::size_t Parser::past(std::size_t ahead) const {
    int depth = 0;
    do {
        depth += (among(peek(ahead), "( [ {") ? 1 : 0) - (among(peek(ahead), ") ] }") ? 1 : 0);
    } while (!peek(++ahead).empty() && depth > 0);
    return ahead;
}

std::string Parser::take() {
    if (at_ >= tokens_.size()) throw Unreadable{};
    return tokens_[at_++].text;
}

bool Parser::accept(std::string_view text) {
    const bool here = peek() == text;
    at_ += here ? 1 : 0;
    return here;
}

void Parser::expect(std::string_view text) {
    if (!accept(text)) throw Unreadable{};
}

Trees Parser::words(std::size_t count) {
    Trees all;
    for (const std::size_t end = std::min(at_ + count, tokens_.size()); at_ < end;) {
        // Names are marked even here, so that renaming a variable reaches code that was not parsed.
        if (peek() == "std" && peek(1) == "::" && atName(2) && at_ + 2 < end) {
            at_ += 2;
            all.push_back(withFlag(libraryName(take()), kStandard));
        } else if (kind() == Kind::Directive) {
            all.push_back(make(Form::Directive, take()));
        } else {
            all.push_back(atName() ? libraryName(take()) : word(take()));
        }
    }
    return all;
}

/// a,b
Tree Parser::expression() {
    Trees all{assignment()};
    while (accept(",")) all.push_back(assignment());
    return sequence(all);
}

/// a=b, a+=b, a?b:c and GNU's a?:c, which all group to the right.
Tree Parser::assignment() {
    const Nesting nesting(depth_);
    Tree left = operation(kAssignmentLevel + 1);
    if (accept("?")) {
        const Tree yes = peek() == ":" ? nothing() : expression();
        expect(":");
        return choice(left, yes, assignment());
    }
    if (precedence(peek()) != kAssignmentLevel) return left;
    const std::string op = take();
    return binary(left, op, assignment());
}

std::string Parser::operatorHere() const {
    if (kind() != Kind::Punctuator) return "";
    return tokens_[at_].end == kGlued ? ">>" : peek();
}

/// Binary operators of level `least` or tighter. Within <...>, a > ends the expression.
Tree Parser::operation(int least, bool inTemplate) {
    Tree left = unary();
    for (int length = 0; precedence(operatorHere()) >= least && !(inTemplate && peek() == ">");
         ++length) {
        // a+a+a+... makes a tree as deep as it is long, and all that reads a tree recurses.
        if (length > kDeepestNesting) throw Unreadable{};
        const std::string op = operatorHere();
        at_ += op == ">>" ? 2 : 1;
        left = binary(left, op, operation(precedence(op) + 1, inTemplate));
    }
    return left;
}

Tree Parser::unary() {
    const Nesting nesting(depth_);
    if (accept("sizeof")) {
        const std::size_t start = at_;
        // sizeof(int), or failing that, sizeof a
        if (accept("(") && atType()) {
            const Tree measured = typeWithMarks();
            if (accept(")")) return prefix("sizeof", measured);
        }
        at_ = start;
        return prefix("sizeof", unary());
    }
    if (kind() != Kind::Punctuator || !among(peek(), "+ - ! ~ * & ++ --")) {
        return suffixed(primary());
    }
    // -a, *p, ++i
    const std::string op = take();
    return prefix(op, unary());
}

/// f(a), a[i], a.b, p->b and i++, any number in a row.
Tree Parser::suffixed(Tree tree) {
    for (int length = 0; length < kDeepestNesting; ++length) {
        if (accept("(")) {
            tree = call(tree, arguments(")"));
        } else if (accept("[")) {
            // The key of a map may be in braces: m[{1,2}].
            tree = indexed(tree, peek() == "{" ? primary() : expression());
            expect("]");
        } else if (among(peek(), ". ->") && atName(1)) {
            const std::string sign = take();
            tree = make(Form::Member, sign, {tree, libraryName(take())});
        } else if (among(peek(), "++ --")) {
            tree = postfix(tree, take());
        } else {
            return tree;
        }
    }
    throw Unreadable{};
}

Tree Parser::primary() {
    if (peek() == "(") return bracketed();
    if (peek() == "[" && !isC_) return lambda();
    // {1,2}, as an initialiser or an argument
    if (accept("{")) return braces(arguments("}"));
    // static_cast<int>(a) and int(a) become the Cast that (int)a is. The printer picks the form.
    if (accept("static_cast")) {
        expect("<");
        const Tree target = typeWithMarks();
        expect(">");
        return make(Form::Cast, "", {target, bracketed()});
    }
    if (isTypeKeyword(peek()) && peek(1) == "(" && peek(2) != ")") {
        const Tree target = typeNamed(take());
        return make(Form::Cast, "", {target, bracketed()});
    }
    if (!atName() && peek() != "::") return literal();
    const bool isType = atType();
    Tree named = name();
    // a, or P{1,2}
    if (!isType || !accept("{")) return named;
    return make(Form::Braces, "", call(make(Form::Words, "", {named}), arguments("}"))->parts);
}

Tree Parser::literal() {
    if (kind() == Kind::Number) return make(Form::Number, take());
    if (kind() == Kind::Character) return make(Form::Character, take());
    if (among(peek(), "true false nullptr this asm")) return word(take());
    if (kind() != Kind::String) throw Unreadable{};
    // L"a" and "a"s stay as they were written, and "a" "b" becomes "ab".
    if (!bytesOf(peek())) return word(take());
    std::string bytes;
    while (const auto more = kind() == Kind::String ? bytesOf(peek()) : std::nullopt) {
        bytes += *more;
        take();
    }
    return stringOf(bytes);
}

Tree Parser::bracketed() {
    expect("(");
    const std::size_t start = at_;
    // (int)a. A compound literal, such as (int[]){1,2}, is not read.
    if (atType()) {
        const Tree target = typeWithMarks();
        if (accept(")")) {
            if (peek() == "{") throw Unreadable{};
            return make(Form::Cast, "", {target, unary()});
        }
        at_ = start;
    }
    // (T)-1 is a cast if an unknown header declares T, so its brackets must stay.
    const bool mayBeType = atName() && peek(1) == ")" && variables_.count(peek()) == 0;
    const Tree inner = expression();
    expect(")");
    return macros_ || (mayBeType && among(peek(), "- + * & (")) ? make(Form::Brackets, "", {inner})
                                                                : inner;
}

/// [&](int a)mutable->int{...}, where all between the captures and the body is optional.
Tree Parser::lambda() {
    const Tree captures = make(Form::Words, "", words(past(0)));
    const Tree taken = peek() == "(" ? parameters() : list();
    Trees suffix;
    while (peek() != "{") {
        if (peek().empty() || peek() == ";") throw Unreadable{};
        if (peek() != "->") {
            suffix.push_back(word(take()));
            continue;
        }
        suffix.push_back(word(take()));
        suffix.push_back(typeWithMarks());
    }
    return make(Form::Lambda, "",
                {nothing(), captures, taken, make(Form::Words, "", suffix), list(), block()});
}

/// What follows an opening bracket or brace. A last comma, as in {1,2,}, is dropped.
Trees Parser::arguments(std::string_view closer) {
    Trees all;
    while (!accept(closer)) {
        all.push_back(assignment());
        if (peek() != closer) expect(",");
    }
    return all;
}

/// a, ::a or A::B::c
Tree Parser::name() {
    if (peek() == "::" && peek(1) == "std") take();
    Tree whole = peek() == "::" ? nothing() : plainName();
    while (peek() == "::" && atName(1)) {
        take();
        whole = make(Form::Scoped, "", {whole, plainName()});
    }
    if (isNothing(whole)) throw Unreadable{};
    return whole;
}

/// a or vector<int>. A std:: before it becomes a flag, since the printer decides on that.
Tree Parser::plainName() {
    const Nesting nesting(depth_);
    Node node{Form::Name, "", {}};
    if (peek() == "std" && peek(1) == "::") {
        at_ += 2;
        node.flags = kStandard;
    }
    if (!atName()) throw Unreadable{};
    // A < opens arguments only after a known template: `min<b` compares if min is a variable.
    const bool member = peek(-1) == "::" && node.flags == 0;
    node.text = take();
    const bool library =
        libraryGroup(node.text) != nullptr && variables_.count(node.text) == 0 && !member &&
        !isC_ && (hasTrait(node.text, kIsType) || among(node.text, "min max get make_pair"));
    if ((node.flags != 0 || library || templates_.count(node.text) != 0) && accept("<")) {
        node.flags |= kTemplate;
        while (!accept(">")) {
            node.parts.push_back(atType() ? typeWithMarks()
                                          : operation(kAssignmentLevel + 1, true));
            if (peek() != ">") expect(",");
        }
    }
    return make(node);
}

}  // namespace golf
