#include "syntax/library.hpp"
#include "syntax/parser.hpp"

namespace golf {
namespace {

/// Every scope is a Block at first. Once names are resolved, few of them are still needed.
Tree scoped(const Tree& body) {
    return make(Form::Block, "", {body});
}

}  // namespace

Tree Parser::file() {
    Trees all;
    while (at_ < tokens_.size()) all.push_back(statement(Scope::File));
    return declarations(all);
}

Tree Parser::statement(Scope scope) {
    const std::size_t start = at_;
    try {
        const Nesting nesting(depth_);
        return readStatement(scope);
    } catch (const Unreadable&) {
        at_ = start;
        return skipStatement();
    }
}

/// Takes the tokens up to where the statement seems to end: a semicolon, or a closing brace.
Tree Parser::skipStatement() {
    std::size_t count = 0;
    for (bool over = false; !over && !peek(count).empty() && (count == 0 || peek(count) != "}");) {
        const bool braces = peek(count) == "{";
        over = peek(count) == ";";
        count = past(count);
        // Braces do not end `new int[2]{1,2},b;`, `try{}catch` or `do{}while`.
        const bool goesOn = (kind(count) == Kind::Punctuator && !among(peek(count), "{ ++ -- *")) ||
                            among(peek(count), "catch while");
        over = (over || (braces && !goesOn)) && peek(count) != "else";
    }
    return make(Form::Unread, "", words(count));
}

Tree Parser::readStatement(Scope scope) {
    if (kind() == Kind::Directive) return make(Form::Directive, take());
    if (accept(";")) return nothing();
    if (Tree found = jumpOrLabel()) return found;
    if (atDeclaration(scope)) return declaration(scope);
    // A function answer may be a bare lambda.
    if (scope == Scope::File && peek() == "[") return lambda();
    // asm("") looks like a call in C, but it is a statement, which no comma can join.
    if (scope != Scope::Block || (peek() == "asm" && peek(1) == "(")) throw Unreadable{};
    if (peek() == "{") return scoped(block());
    if (accept("if")) return ifStatement();
    if (accept("for")) return forStatement();
    // while(a)S is read as for(;a;)S, which is never longer.
    if (among(peek(), "while switch")) {
        const bool repeats = take() == "while";
        const Tree test = condition();
        const Tree body = repeats ? scoped(statement(scope)) : block();
        return repeats ? loop(test, body) : make(Form::Switch, "", {test, body});
    }
    // do S while(a);
    if (accept("do")) {
        const Tree body = scoped(statement(scope));
        expect("while");
        Tree whole = make(Form::Do, "", {condition(), body});
        expect(";");
        return whole;
    }
    // An expression stands for its statement: `a;b;` and `a,b;` are one tree.
    Tree computed = expression();
    expect(";");
    return computed;
}

Tree Parser::block() {
    expect("{");
    Trees all;
    while (!accept("}")) {
        if (peek().empty()) throw Unreadable{};
        all.push_back(statement(Scope::Block));
    }
    return sequence(all);
}

/// (a). One such as (int a=f()) is kept as tokens, so that the body can still be read.
Tree Parser::condition() {
    const std::size_t start = at_;
    expect("(");
    try {
        Tree test = expression();
        expect(")");
        return test;
    } catch (const Unreadable&) {
        at_ = start;
        const Trees all = words(past(0));
        if (all.size() < 2 || all.back()->text != ")") throw;
        return make(Form::Unread, "", {all.begin() + 1, all.end() - 1});
    }
}

Tree Parser::ifStatement() {
    const Tree test = condition();
    const Tree yes = scoped(statement(Scope::Block));
    return ifElse(test, yes, accept("else") ? scoped(statement(Scope::Block)) : nothing());
}

Tree Parser::forStatement() {
    std::size_t ahead = 1;
    while (!peek(ahead).empty() && !among(peek(ahead), "; )")) ahead = past(ahead);
    // for(int a:v) has no semicolon before its closing bracket.
    const bool ranged = peek(ahead) == ")";
    expect("(");
    if (ranged) {
        const Tree element = type();
        const std::string signs = marks();
        const Tree each = declared(element, declaredName(), nothing(), {}, signs);
        expect(":");
        const Tree range = expression();
        expect(")");
        return make(Form::ForEach, "", {each, range, scoped(statement(Scope::Block))});
    }
    // for(a;b;c)S is read as {a;for(;b;c)S}. The printer fills the first clause again.
    const Tree first = readStatement(Scope::Block);
    const Tree test = peek() == ";" ? nothing() : expression();
    expect(";");
    const Tree step = peek() == ")" ? nothing() : expression();
    expect(")");
    return scoped(
        sequence({first, make(Form::Loop, "", {test, step, scoped(statement(Scope::Block))})}));
}

/// Null if neither is here.
Tree Parser::jumpOrLabel() {
    if (among(peek(), "return break continue goto")) {
        const std::string keyword = take();
        const Tree operand = peek() == ";" ? nothing() : expression();
        expect(";");
        return jump(keyword, operand);
    }
    // A label is a statement of its own, and does not hold the one that follows it.
    if (accept("case")) {
        const Tree value = operation(kAssignmentLevel + 1);
        expect(":");
        return make(Form::Label, "case", {value});
    }
    if (kind() != Kind::Identifier || peek(1) != ":") return nullptr;
    // `again:` has a name, while `default:` and `public:` have only their keyword.
    const bool own = atName();
    const std::string text = take();
    take();
    return make(Form::Label, own ? "" : text, {own ? libraryName(text) : nothing()});
}

}  // namespace golf
