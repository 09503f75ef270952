// How Program finds the type of a name, from the words that declare it.
#include <algorithm>
#include <utility>

#include "meaning/program.hpp"
#include "syntax/library.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

/// In `const char**p`, only the innermost pointer is to something const.
const Type* withMarks(const Type* type, std::string_view marks, bool readOnly) {
    for (const char mark : marks) {
        if (mark == '*') type = pointerTo(type, std::exchange(readOnly, false));
    }
    return type;
}

}  // namespace

/// `unsigned long`, `const char*` or `vector<int>`
const Type* Program::typeOfWords(const Tree& words) const {
    std::string keywords;
    std::string marks;
    const Type* named = nullptr;
    for (const Tree& part : words->parts) {
        // decltype(a), or the int(int) of a function.
        if (part->text == "(") return unknownType();
        if (!is(part, Form::Word)) named = typeOf(part);
        if (part->text == "*") marks += '*';
        if (is(part, Form::Word) && isTypeKeyword(part->text)) {
            keywords += (keywords.empty() ? "" : " ") + part->text;
        }
    }
    return withMarks(named != nullptr ? named : typeSpelt(keywords), marks,
                     hasWord(words, "const"));
}

const Type* Program::typeOfLibraryName(const Tree& name) const {
    if (among(name->text, "cin cout cerr stdin")) return interned({Sort::Stream, name->text, {}});
    if (among(name->text, "EOF INT_MAX INT_MIN")) return basic(Sort::Int);
    if (name->text == "M_PI") return basic(Sort::Real);
    if (among(name->text, "LONG_MAX LLONG_MAX")) {
        return typeSpelt(name->text == "LONG_MAX" ? "long" : "long long");
    }
    if (!hasTrait(name->text, kIsType)) return unknownType();
    // size_t and string, and then templates such as vector<int>.
    if (!hasTrait(name->text, kInStd) || name->text == "string") return typeSpelt(name->text);
    Type type{Sort::Library, name->text, {}};
    for (const Tree& argument : name->parts) type.arguments.push_back(typeOf(argument));
    // The 2 of array<int,2> is a length, and no type.
    if (name->text == "array" && name->parts.size() == 2) {
        type.number = valueOf(name->parts[1]).value_or(0);
        type.arguments.pop_back();
    }
    // In `vector v(n,0)` the compiler deduces the arguments, which is not done here.
    return type.arguments.empty() && name->text != "greater" ? unknownType() : interned(type);
}

const Type* Program::typeOfName(const Tree& name) const {
    if (name->symbol == 0) return typeOfLibraryName(name);
    const Symbol& symbol = symbolOf(name);
    if (symbol.declaration == nullptr) return unknownType();
    const Tree& declaration = symbol.declaration->node;
    if (is(declaration, Form::Record)) return typeOfRecord(declaration);
    if (is(declaration, Form::Alias)) return typeOf(declaration->type());
    if (is(declaration, Form::Enum)) return basic(Sort::Int);
    if (!is(declaration, Form::Variable) || !is(declaration->name(), Form::List)) {
        return typeOf(declaration);
    }
    // The b of auto[a,b]=p has the type of that part of p.
    const Type* whole = typeOf(declaration);
    if (!whole->isLibrary("pair tuple") && whole->sort != Sort::Record) return whole->element();
    const Trees& names = declaration->name()->parts;
    for (std::size_t i = 0; i < std::min(names.size(), whole->arguments.size()); ++i) {
        if (names[i]->symbol == name->symbol) return whole->arguments[i];
    }
    return unknownType();
}

const Type* Program::typeOfRecord(const Tree& record) const {
    Type type{Sort::Record, "", {}, record->name()->symbol};
    const Trees& members = record->body()->parts;
    const auto isData = [&](const Tree& each) {
        return is(each, Form::Variable) && isNothing(each->value()) &&
               !hasWord(each->type(), "static") && mentions(each, record->name()->symbol) == 0;
    };
    if (record->text == "struct" && record->type()->parts.empty() &&
        std::all_of(members.begin(), members.end(), isData)) {
        for (const Tree& each : members) type.arguments.push_back(typeOf(each));
    }
    return interned(type);
}

/// The one type that an `auto` parameter is given, if that can be seen.
const Type* Program::typePassedTo(const Site& parameter) const {
    const Site& function = *parameter.listedBy();
    if (is(function.node, Form::Lambda) && function.isTopLevel() &&
        parameter.index + 1 < dialect_.signature.size()) {
        // A bare lambda's `auto` gets what the cases hold, which is no pointer, and seldom a long.
        const Type* given = typeInSignature(dialect_.signature[parameter.index + 1]);
        return given->sort == Sort::Int || given->sort == Sort::Library ? given : unknownType();
    }
    // sort(v,v+n,[](auto a,auto b){...})
    const Tree& user = function.parent->node;
    if (among(calledName(user), "sort stable_sort")) return typeOf(user->argument(0))->element();
    const Symbol& symbol = symbolOf(function.node->name());
    if (!symbol.isPlain(Form::Function)) return unknownType();
    const Type* common = nullptr;
    for (const Site* use : symbol.uses) {
        const Tree& called = use->parent->node;
        if (!is(called, Form::Call) || use->index != 0 ||
            parameter.index >= called->argumentCount()) {
            return unknownType();
        }
        const Tree& argument = called->argument(parameter.index);
        if (same(argument, parameter.node->name())) continue;  // It passes its own on.
        const Type* given = decayed(typeOf(argument));
        if (common != nullptr && common != given) return unknownType();
        common = given;
    }
    return common != nullptr ? common : unknownType();
}

/// What `auto` stands for.
const Type* Program::typeOfInitialiser(const Tree& variable) const {
    const Site* site = siteOf(variable);
    // for(auto a:v)
    if (site != nullptr && site->index == 0 && site->under(Form::ForEach) != nullptr) {
        return typeOf(site->parent->node->range())->element();
    }
    if (site != nullptr && site->listedBy() != nullptr && site->listedBy() == site->owner()) {
        return typePassedTo(*site);
    }
    return isNothing(variable->value()) ? unknownType() : decayed(typeOf(variable->value()));
}

const Type* Program::typeOfVariable(const Tree& variable) const {
    if (hasWord(variable->type(), "auto")) return typeOfInitialiser(variable);
    const bool readOnly = hasWord(variable->type(), "const");
    const Type* type = withMarks(typeOf(variable->type()), variable->text, readOnly);
    const Trees& extents = variable->extents()->parts;
    // a[2][3] is two arrays of three, so the type is built from the last extent.
    for (auto extent = extents.rbegin(); extent != extents.rend(); ++extent) {
        long length = valueOf(*extent).value_or(0);
        // a[]={1,2} and s[]="ab" take their lengths from their values.
        if (isNothing(*extent) && is(variable->value(), Form::Braces)) {
            length = static_cast<long>(variable->value()->argumentCount());
        }
        if (isNothing(*extent) && is(variable->value(), Form::String)) {
            length = typeOf(variable->value())->number;
        }
        type = interned({Sort::Array, "", {type}, length, readOnly && variable->text.empty()});
    }
    // The a of f(int a[]) is a pointer.
    const Site* site = siteOf(variable);
    return site != nullptr && !extents.empty() && symbolOf(variable->name()).isParameter()
               ? decayed(type)
               : type;
}

const Type* Program::typeReturned(const Tree& function) const {
    // []()->int, then int f(), and for auto, the first `return`.
    const Trees& suffix = function->suffix()->parts;
    if (!suffix.empty() && is(suffix.back(), Form::Words)) return typeOf(suffix.back());
    if (is(function, Form::Function) && !hasWord(function->type(), "auto")) {
        return withMarks(typeOf(function->type()), function->text,
                         hasWord(function->type(), "const"));
    }
    Tree returned = nothing();
    contains(function->body(), [&](const Tree& node) {
        if (is(node, Form::Jump, "return")) returned = node->operand();
        return is(node, Form::Jump, "return");
    });
    return decayed(typeOf(returned));
}

}  // namespace golf
