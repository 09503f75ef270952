#include "syntax/library.hpp"
#include "syntax/parser.hpp"

namespace golf {

bool Parser::namesType(std::size_t ahead) const {
    const bool standard = peek(ahead) == "std" && peek(ahead + 1) == "::";
    if (standard) return hasTrait(peek(ahead + 2), kIsType);
    const std::string& text = peek(ahead);
    // After `int set;`, set is a variable, unless a name follows it as in `set s`.
    if (!atName(ahead) || (variables_.count(text) != 0 && !atName(ahead + 1))) return false;
    // N::T and string::size_type, but not string::npos.
    if (peek(ahead + 1) == "::") {
        return namesType(ahead + 2) || among(peek(ahead + 2), "size_type iterator");
    }
    // C has size_t but no string. Any name that ends in _t is taken for some header's type.
    const bool library = hasTrait(text, kIsType) && !(isC_ && hasTrait(text, kInStd));
    return library || types_.count(text) != 0 ||
           (text.size() > 2 && text.substr(text.size() - 2) == "_t");
}

bool Parser::atType() const {
    return isTypeKeyword(peek()) || isQualifier(peek()) ||
           among(peek(), "struct union enum decltype") || namesType(0);
}

bool Parser::atDeclaration(Scope scope) {
    if (among(peek(), "typedef using template namespace class struct union enum") && !atName()) {
        return true;
    }
    // Outside a function all is a declaration, even `a,b;` in C, but for a bare lambda.
    if (scope != Scope::Block) return peek() != "[";
    // `const ...` and `int a`, but not the cast in `int(a)+1`.
    if (isQualifier(peek()) || (isTypeKeyword(peek()) && peek(1) != "(")) return true;
    // Two names in a row, as in `FILE f`, declare something even if the type is unknown.
    if (!atType() &&
        !(atName() && variables_.count(peek()) == 0 && (atName(1) || peek() == "std"))) {
        return false;
    }
    const std::size_t start = at_;
    // What follows the type decides: `string s` and `T*p` declare, and `string(3,c)` computes.
    const bool known = atType();
    type();
    const bool named = atName() || (known && among(peek(), "* & &&"));
    at_ = start;
    return named;
}

/// `unsigned long`, `const P`, `struct P` or `decltype(a)`; no words at all for an implied int.
Tree Parser::type() {
    Trees all;
    // Once the type is whole, the next name is the one that is declared.
    for (bool whole = false;;) {
        if (isTypeKeyword(peek()) || isQualifier(peek()) || among(peek(), "struct union enum")) {
            whole = whole || isTypeKeyword(peek());
            all.push_back(word(take()));
        } else if (!whole && peek() == "decltype") {
            for (const Tree& each : words(past(1))) all.push_back(each);
            whole = true;
        } else if (!whole &&
                   (atType() || (!all.empty() && among(all.back()->text, "struct union enum")) ||
                    (atName() && (atName(1) || among(peek(1), ":: * &"))))) {
            all.push_back(name());
            whole = true;
        } else {
            return make(Form::Words, "", all);
        }
    }
}

/// A type that declares nothing, as in (char*)p or function<int(int)>.
Tree Parser::typeWithMarks() {
    Trees all = type()->parts;
    while (among(peek(), "* & && const")) all.push_back(word(take()));
    if (peek() == "(" && among(peek(past(0)), "> ,")) {
        for (const Tree& each : words(past(0))) all.push_back(each);
    }
    return make(Form::Words, "", all);
}

/// The * of `int*p,a`, which belongs to p alone.
std::string Parser::marks() {
    std::string all;
    while (among(peek(), "* & &&") || (!all.empty() && peek() == "const")) all += take();
    return all;
}

Tree Parser::declaration(Scope scope) {
    if (peek() == "template") return templated(scope);
    if (among(peek(), "using typedef")) return alias();
    if (accept("namespace")) {
        const Tree named = atName() ? libraryName(take()) : nothing();
        return make(Form::Namespace, "", {nothing(), named, members(Scope::File)});
    }
    // `struct P{` and `struct P:Q{` define a type, where `struct P p;` only uses one.
    const bool defines = among(peek(1), "{ class") || among(peek(2), "{ :");
    if (peek() == "enum" && defines) return enumeration();
    if (among(peek(), "struct class union") && defines) return record(scope);
    // A constructor has no type, and nor has main or, in C, anything.
    const std::size_t start = at_;
    Tree spelt = type();
    if (peek() == "(" && !spelt->parts.empty() && !is(spelt->parts.back(), Form::Word)) {
        // In `explicit P(int)`, what was read as the type is the name, so it is given back.
        const std::size_t qualifiers = spelt->parts.size() - 1;
        at_ = start;
        spelt = make(Form::Words, "", words(qualifiers));
    }
    return declarators(spelt, scope);
}

/// `int a,*b=0;` becomes one Variable for each name, so that each can be moved alone.
Tree Parser::declarators(const Tree& type, Scope scope) {
    Trees all;
    const bool implicit = type->parts.empty() && (isC_ || peek() == "main");
    const Tree spelt = implicit ? typeNamed("int") : type;
    do {
        std::string signs = marks();
        // ~P()
        if (accept("~")) signs += "~";
        const Tree named = declaredName();
        // In a block of C++, `vector<int>v(n)` is a variable.
        if (peek() == "(" && (isC_ || (scope != Scope::Block && atParameters()))) {
            // `int a,f();` stays as tokens. tcc also takes `a,main(){}`, which is as long as with a
            // `;`.
            const Tree defined = function(spelt, signs, named);
            if (!all.empty() && is(defined->body(), Form::List)) throw Unreadable{};
            all.push_back(defined);
            return sequence(all);
        }
        if (spelt->parts.empty()) throw Unreadable{};
        const Tree one = variable(spelt, signs, named);
        all.push_back(all.empty() ? one : withFlag(one, kJoined));
    } while (accept(","));
    expect(";");
    return sequence(all);
}

Tree Parser::declaredName() {
    // operator< and operator(), whose own brackets come before those of the parameters.
    if (peek() == "operator") {
        std::size_t count = 2;
        while (!peek(count).empty() && peek(count) != "(") ++count;
        return make(Form::Words, "", words(count));
    }
    // auto[a,b]
    if (accept("[")) {
        Trees names{declaredName()};
        while (accept(",")) names.push_back(declaredName());
        expect("]");
        return list(names);
    }
    if (!atName()) throw Unreadable{};
    if (peek(1) == "::") return name();
    // A constructor's name stays that of a type.
    if (types_.count(peek()) == 0 || peek(1) != "(") variables_.insert(peek());
    return libraryName(take());
}

/// What follows the name in a[2][3], a(1,2), a=1 or a{1}.
Tree Parser::variable(const Tree& type, std::string marks, const Tree& name) {
    Trees extents;
    while (accept("[")) {
        extents.push_back(peek() == "]" ? nothing() : expression());
        expect("]");
    }
    Tree value = nothing();
    if (accept("(")) {
        value = list(arguments(")"));
        if (value->parts.empty()) throw Unreadable{};
    } else if (accept("=") || peek() == "{") {
        const bool direct = peek(-1) != "=";
        value = direct ? primary() : assignment();
        // char s[]={"ab"} is char s[]="ab".
        if (extents.size() == 1 && marks.empty() && type->parts.back()->text == "char" &&
            is(value, Form::Braces) && is(value->operand(), Form::String)) {
            value = value->operand();
        }
        // With auto, `a{1}` is an int but `a={1}` is a list.
        if (direct && value->argumentCount() == 1 && type->parts.back()->text == "auto") {
            value = value->argument(0);
        }
    }
    return declared(type, name, value, extents, std::move(marks));
}

/// Tells `int f(int a)` and `int f(T a){` from the variable `int f(9)`.
bool Parser::atParameters() {
    if (among(peek(past(0)), "{ const : -> noexcept override") || peek(1) == ")") return true;
    ++at_;
    const bool typed = atType();
    --at_;
    return typed;
}

Tree Parser::parameters() {
    expect("(");
    if (peek() == "void" && peek(1) == ")") take();
    Trees all;
    while (!accept(")")) {
        Tree spelt = type();
        if (spelt->parts.empty() && (!isC_ || !atName())) throw Unreadable{};
        // f(a,b) in C
        if (spelt->parts.empty()) spelt = typeNamed("int");
        const std::string signs = marks();
        all.push_back(variable(spelt, signs, atName() ? declaredName() : nothing()));
        if (peek() != ")") expect(",");
    }
    return declarations(all);
}

/// f(s,n)char*s;{...}: old-style C declares the types after the parameters.
Tree Parser::oldStyleTypes(Tree parameters) {
    while (isC_ && atType()) {
        for (const Tree& typed : items(declarators(type(), Scope::Block))) {
            parameters = transform(parameters, [&](const Tree& each) {
                return is(each, Form::Variable) && same(each->name(), typed->name()) ? typed
                                                                                     : nullptr;
            });
        }
    }
    return parameters;
}

Tree Parser::function(const Tree& type, std::string marks, const Tree& name) {
    const Tree taken = oldStyleTypes(parameters());
    Trees suffix;
    // f()const and auto f()->int
    while (among(peek(), "const noexcept override final ->")) {
        suffix.push_back(word(take()));
        if (suffix.back()->text == "->") suffix.push_back(typeWithMarks());
    }
    Trees initialisers;
    // P(int a):x(a),y{0}
    while (initialisers.empty() ? accept(":") : accept(",")) {
        const Tree member = this->name();
        const bool braced = accept("{");
        if (!braced) expect("(");
        const Tree made = call(member, arguments(braced ? "}" : ")"));
        initialisers.push_back(braced ? make(Form::Braces, "", made->parts) : made);
    }
    // A prototype has a List for a body, which tells it from a function that is empty.
    const Tree body = accept(";") ? list() : block();
    return make(Form::Function, std::move(marks),
                {type, name, taken, make(Form::Words, "", suffix), list(initialisers), body});
}

Tree Parser::members(Scope scope) {
    expect("{");
    Trees all;
    while (!accept("}")) {
        if (peek().empty()) throw Unreadable{};
        all.push_back(statement(scope));
    }
    return declarations(all);
}

/// struct P:Q{...}
Tree Parser::recordAlone() {
    const std::string keyword = take();
    // `struct{...}a;` gets a name, so that its variables can have a type.
    const Tree named = libraryName(atName() ? take() : "_" + std::to_string(at_));
    types_.insert(named->text);
    std::size_t count = 0;
    while (!peek(count).empty() && peek(count) != "{") ++count;
    const Tree bases = make(Form::Words, "", words(count));
    return make(Form::Record, keyword, {bases, named, members(Scope::Record)});
}

Tree Parser::typeFor(const Tree& record) const {
    return make(Form::Words, "",
                isC_ ? Trees{word(record->text), record->name()} : Trees{record->name()});
}

/// `struct P{...}a,b;` is read as two declarations. The printer joins them again.
Tree Parser::record(Scope scope) {
    Tree whole = recordAlone();
    if (accept(";")) return whole;
    return sequence({whole, declarators(typeFor(whole), scope)});
}

/// enum E{A,B=4}; and enum class E{...};
Tree Parser::enumeration() {
    const std::string keyword = take() + (accept("class") ? " class" : "");
    const Tree named = atName() ? libraryName(take()) : nothing();
    if (!isNothing(named)) types_.insert(named->text);
    expect("{");
    Trees all;
    while (!accept("}")) {
        const Tree each = declaredName();
        all.push_back(declared(typeNamed("int"), each, accept("=") ? assignment() : nothing()));
        if (peek() != "}") expect(",");
    }
    expect(";");
    return make(Form::Enum, keyword, {nothing(), named, list(all)});
}

Tree Parser::alias() {
    Tree named = nothing();
    Tree meant;
    if (take() == "typedef") {
        // `typedef struct{...}T;` is read as a struct, and then another name for it.
        if (among(peek(), "struct union") && (peek(1) == "{" || peek(2) == "{")) {
            // Even if it stays as tokens, what follows must know that T is a type.
            types_.insert(peek(past(peek(1) == "{" ? 1 : 2)));
            const Tree whole = recordAlone();
            named = plainName();
            expect(";");
            return sequence({whole, make(Form::Alias, "", {typeFor(whole), named})});
        }
        // typedef int T;
        meant = typeWithMarks();
        named = plainName();
    } else if (peek(1) == "=") {
        // using T=int;
        named = plainName();
        take();
        meant = typeWithMarks();
    } else {
        // using namespace N; and using N::f;
        meant = make(Form::Words, "", {accept("namespace") ? word("namespace") : word(""), name()});
    }
    expect(";");
    if (!isNothing(named)) types_.insert(named->text);
    return make(Form::Alias, "", {meant, named});
}

/// template<class T,int N>, and the one declaration after it.
Tree Parser::templated(Scope scope) {
    take();
    expect("<");
    Trees taken;
    while (!accept(">")) {
        const bool isType = accept("class") || accept("typename");
        const Tree spelt = isType ? typeNamed("class") : type();
        if (!atName()) throw Unreadable{};
        (isType ? types_ : variables_).insert(peek());
        taken.push_back(declared(spelt, libraryName(take())));
        if (peek() != ">") expect(",");
    }
    if (among(peek(), "struct class using")) templates_.insert(peek(1));
    const Tree body = declaration(scope);
    if (is(body, Form::Sequence)) throw Unreadable{};
    if (is(body, Form::Function)) templates_.insert(body->name()->text);
    return make(Form::Template, "", {list(taken), body});
}

}  // namespace golf
