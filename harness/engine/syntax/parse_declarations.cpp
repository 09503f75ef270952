#include "syntax/library.hpp"
#include "syntax/parser.hpp"

namespace golf {

bool Parser::namesType(std::size_t ahead) const {
    const bool standard = peek(ahead) == "std" && peek(ahead + 1) == "::";
    if (standard) return hasTrait(peek(ahead + 2), kIsType);
    const std::string& text = peek(ahead);
    if (!atName(ahead) || (variables_.count(text) != 0 && !atName(ahead + 1))) return false;
    if (peek(ahead + 1) == "::") {
        return namesType(ahead + 2) || among(peek(ahead + 2), "size_type iterator");
    }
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
    if (scope != Scope::Block) return peek() != "[";
    if (isQualifier(peek()) || (isTypeKeyword(peek()) && peek(1) != "(")) return true;
    if (!atType() &&
        !(atName() && variables_.count(peek()) == 0 && (atName(1) || peek() == "std"))) {
        return false;
    }
    const std::size_t start = at_;
    const bool known = atType();
    type();
    const bool named = atName() || (known && among(peek(), "* & &&"));
    at_ = start;
    return named;
}

Tree Parser::type() {
    Trees all;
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

Tree Parser::typeWithMarks() {
    Trees all = type()->parts;
    while (among(peek(), "* & && const")) all.push_back(word(take()));
    if (peek() == "(" && among(peek(past(0)), "> ,")) {
        for (const Tree& each : words(past(0))) all.push_back(each);
    }
    return make(Form::Words, "", all);
}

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
    const bool defines = among(peek(1), "{ class") || among(peek(2), "{ :");
    if (peek() == "enum" && defines) return enumeration();
    if (among(peek(), "struct class union") && defines) return record(scope);
    // A constructor has no type, and nor has main or, in C, anything.
    const std::size_t start = at_;
    Tree spelt = type();
    if (peek() == "(" && !spelt->parts.empty() && !is(spelt->parts.back(), Form::Word)) {
        const std::size_t qualifiers = spelt->parts.size() - 1;
        at_ = start;
        spelt = make(Form::Words, "", words(qualifiers));
    }
    return declarators(spelt, scope);
}

Tree Parser::declarators(const Tree& type, Scope scope) {
    Trees all;
    const bool implicit = type->parts.empty() && (isC_ || peek() == "main");
    const Tree spelt = implicit ? typeNamed("int") : type;
    do {
        std::string signs = marks();
        if (accept("~")) signs += "~";
        const Tree named = declaredName();
        if (peek() == "(" && (isC_ || (scope != Scope::Block && atParameters()))) {
            if (!all.empty()) throw Unreadable{};
            return function(spelt, signs, named);
        }
        if (spelt->parts.empty()) throw Unreadable{};
        const Tree one = variable(spelt, signs, named);
        all.push_back(all.empty() ? one : withFlag(one, kJoined));
    } while (accept(","));
    expect(";");
    return sequence(all);
}

Tree Parser::declaredName() {
    if (peek() == "operator") {
        std::size_t count = 2;
        while (!peek(count).empty() && peek(count) != "(") ++count;
        return make(Form::Words, "", words(count));
    }
    if (accept("[")) {
        Trees names{declaredName()};
        while (accept(",")) names.push_back(declaredName());
        expect("]");
        return list(names);
    }
    if (!atName()) throw Unreadable{};
    if (peek(1) == "::") return name();
    if (types_.count(peek()) == 0 || peek(1) != "(") variables_.insert(peek());
    return libraryName(take());
}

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
        // With auto, `a{1}` is an int but `a={1}` is a list.
        if (direct && value->argumentCount() == 1 && type->parts.back()->text == "auto") {
            value = value->argument(0);
        }
    }
    return declared(type, name, value, extents, std::move(marks));
}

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
        if (spelt->parts.empty()) spelt = typeNamed("int");
        const std::string signs = marks();
        all.push_back(variable(spelt, signs, atName() ? declaredName() : nothing()));
        if (peek() != ")") expect(",");
    }
    return declarations(all);
}

/// Gives the parameters the types that old-style C declares after them.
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
    while (among(peek(), "const noexcept override final ->")) {
        suffix.push_back(word(take()));
        if (suffix.back()->text == "->") suffix.push_back(typeWithMarks());
    }
    Trees initialisers;
    while (initialisers.empty() ? accept(":") : accept(",")) {
        const Tree member = this->name();
        const bool braced = accept("{");
        if (!braced) expect("(");
        const Tree made = call(member, arguments(braced ? "}" : ")"));
        initialisers.push_back(braced ? make(Form::Braces, "", made->parts) : made);
    }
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

Tree Parser::record(Scope scope) {
    const std::string keyword = take();
    const Tree named = libraryName(atName() ? take() : "_" + std::to_string(at_));
    types_.insert(named->text);
    std::size_t count = 0;
    while (!peek(count).empty() && peek(count) != "{") ++count;
    const Tree bases = make(Form::Words, "", words(count));
    Tree whole = make(Form::Record, keyword, {bases, named, members(Scope::Record)});
    if (accept(";")) return whole;
    const Tree spelt = make(Form::Words, "", isC_ ? Trees{word(keyword), named} : Trees{named});
    return sequence({whole, declarators(spelt, scope)});
}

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
        if (among(peek(), "struct union") && (peek(1) == "{" || peek(2) == "{")) {
            types_.insert(peek(past(peek(1) == "{" ? 1 : 2)));
            throw Unreadable{};
        }
        meant = typeWithMarks();
        named = plainName();
    } else if (peek(1) == "=") {
        named = plainName();
        take();
        meant = typeWithMarks();
    } else {
        meant = make(Form::Words, "", {accept("namespace") ? word("namespace") : word(""), name()});
    }
    expect(";");
    if (!isNothing(named)) types_.insert(named->text);
    return make(Form::Alias, "", {meant, named});
}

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
