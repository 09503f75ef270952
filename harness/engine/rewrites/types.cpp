// Gives variables and functions shorter types.
#include "rewrites/toolkit.hpp"
#include "syntax/library.hpp"

namespace golf {
namespace {

/// Whether the compiler needs the variable's value, as it does for the length of an array.
bool isNeededEarly(const Program& program, const Tree& declaration) {
    return anyOf(program.symbolOf(declaration->name()).uses, [](const Site* use) {
        const Site* above = use->parent;
        while (isExpression(above->node) && !is(above->node, Form::Name)) above = above->parent;
        return is(above->node, Form::Name) || is(above->node, Form::Label) ||
               (is(above->node, Form::List) && above->index == 2);
    });
}

/// A type loses a word that changes nothing, such as const or the second long.
///     const int x=a;b=x;
///  => int x=a;b=x;
Edits fewerWords(const Program& program, const Site& site) {
    if (!is(site.node, Form::Words) || site.under(Form::Lambda) != nullptr ||
        site.under(Form::Record) != nullptr) {
        return {};
    }
    const Trees& words = site.node->parts;
    const Tree& holder = site.parent->node;
    const bool variable = is(holder, Form::Variable);
    Edits edits;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& text = words[i]->text;
        const bool repeats = text == "long" && i > 0 && words[i - 1]->text == "long";
        const bool implied =
            text == "int" && (hasWord(site.node, "long") || hasWord(site.node, "unsigned") ||
                              hasWord(site.node, "short"));
        if (!is(words[i], Form::Word) ||
            !(repeats || implied || isQualifier(text) || among(text, "noexcept override"))) {
            continue;
        }
        bool sure = text != "static" ||
                    (variable && site.owner() == nullptr && site.inside(Form::Record) == nullptr) ||
                    (!variable && site.inside(Form::Record) == nullptr);
        if (among(text, "const constexpr")) {
            sure = variable && holder->text.empty() && !isNeededEarly(program, holder);
        }
        edits.push_back(replacing(
            site.node, make(Form::Words, "", joined(slice(words, 0, i), slice(words, i + 1))),
            sure && text != "virtual"));
    }
    return edits;
}

Edit retyped(const Tree& words, const Type* from, std::string_view keyword) {
    const Type* to = typeSpelt(std::string(keyword));
    return replacing(words, typeNamed(keyword), from->sort == to->sort && from->isInteger());
}

/// Whether a bool variable, or a function's result, is never given a 2 that it would make 1.
bool getsOnlyTruths(const Program& program, const Site& holder) {
    const std::function<bool(const Tree&)> isTruth = [&](const Tree& value) {
        if (is(value, Form::Braces)) return allOf(value->arguments(), isTruth);
        return isNothing(value) || isZero(value) || valueOf(value) == 1 ||
               isBoolean(program, value);
    };
    if (is(holder.node, Form::Function)) {
        return !contains(holder.node, [&](const Tree& each) {
            return is(each, Form::Jump, "return") && !isTruth(each->operand());
        });
    }
    const Symbol* symbol = plainVariable(program, holder);
    if (symbol == nullptr || symbol->isParameter() || holder.under(Form::ForEach) != nullptr) {
        return false;
    }
    return isTruth(holder.node->value()) && allOf(symbol->uses, [&](const Site* use) {
               const Site* user = use->parent;
               while (is(user->node, Form::Index)) user = user->parent;
               return !program.changes(*use) ||
                      (is(user->node, Form::Binary, "= |= &= ^=") && isTruth(user->node->right()));
           });
}

/// One number, or the result of a void function, as an int, a long or a char.
///     unsigned long x=a;b=x;
///  ~> int x=a;b=x;
Edits otherNumber(const Program& program, const Site& site) {
    if (!is(site.node, Form::Words) || hasWord(site.node, "auto") || site.node->parts.empty() ||
        (site.index != 0 && site.under(Form::Name) == nullptr)) {
        return {};
    }
    const Type* type = program.typeOf(site.node);
    const bool result = site.under(Form::Function) != nullptr;
    if (result && (site.parent->node->name()->flags & kPinned) != 0 &&
        (program.dialect().portable || site.parent->node->name()->text == "main")) {
        return {};
    }
    if (type->sort == Sort::Void && result && program.dialect().unoptimised) {
        return {guess(site.node, typeNamed("int"))};
    }
    Edits edits;
    for (const char* keyword : {"int", "long"}) {
        if (type->isNumber() && !same(site.node, typeNamed(keyword))) {
            edits.push_back(retyped(site.node, type, keyword));
        }
    }
    if (type->sort == Sort::Bool) edits[0].sure = getsOnlyTruths(program, *site.parent);
    // A size_t counts things, where any other unsigned long may be a hash that needs its top bit.
    if (site.node->parts.back()->text == "size_t" && site.under(Form::Variable) != nullptr &&
        edits.size() > 1) {
        edits[1].sure = true;
    }
    if (type->sort == Sort::Int && site.under(Form::Variable) != nullptr) {
        edits.push_back(retyped(site.node, type, "char"));
    }
    return edits;
}

/// Whether these words are the type of main, or of one of its parameters.
bool isInSignatureOfMain(const Site& words) {
    const Site& typed = *words.parent;
    const Site* function = is(typed.node, Form::Function) ? &typed : typed.listedBy();
    return function != nullptr && is(function->node, Form::Function) &&
           function->node->name()->text == "main";
}

/// Variables of one type share a declaration, and functions such as max need equal types.
///     long x=a;unsigned y=b;c=x*y;
///  ~> int x=a,y=b;c=x*y;
Edits oneType(const Program& program, const Site& site) {
    if (site.parent != nullptr) return {};
    Edits edits;
    for (const char* keyword : {"int", "long"}) {
        Edit all;
        all.sure = false;
        for (const Site& each : program.sites()) {
            if (!is(each.node, Form::Words) || hasWord(each.node, "auto") ||
                same(each.node, typeNamed(keyword))) {
                continue;
            }
            const Type* type = program.typeOf(each.node);
            if (isInSignatureOfMain(each) || type->isPromoted() || !type->isInteger()) continue;
            all.replace(each.node, typeNamed(keyword));
        }
        if (all.changes.size() > 1) edits.push_back(all);
    }
    return edits;
}

/// A type as auto, auto as its type, or a reference as a copy.
///     double x=a/2.;c=x*4;
///  => auto x=a/2.;c=x*4;
Edits deducedType(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Variable) || program.dialect().isC ||
        site.parent->under(Form::Record) != nullptr || site.inside(Form::Enum) != nullptr) {
        return {};
    }
    const Type* type = program.typeOf(node);
    const bool given =
        program.symbolOf(node->name()).isParameter() || site.under(Form::ForEach) != nullptr;
    const auto as = [&](const Tree& words, const std::string& marks) {
        return declared(words, node->name(), node->value(), {}, marks);
    };
    if (!node->extents()->parts.empty()) return {};
    Edits edits;
    const bool unchanged =
        hasWord(node->type(), "const") ||
        (is(node->name(), Form::Name) && !program.isEverChanged(program.symbolOf(node->name())));
    if (node->text == "&" || node->text == "&&") {
        Trees words;
        std::remove_copy_if(node->type()->parts.begin(), node->type()->parts.end(),
                            std::back_inserter(words),
                            [](const Tree& each) { return each->text == "const"; });
        edits.push_back(
            replacing(node, as(make(Form::Words, "", words), ""),
                      unchanged && (given || isSteady(program, node->value(), restAfter(site)))));
    }
    if (hasWord(node->type(), "auto")) {
        if (const Tree words = wordsFor(type); words && is(node->name(), Form::Name)) {
            edits.push_back(replacing(node, as(words, node->text)));
        }
    } else if (given || (isExpression(node->value()) && !is(node->value(), Form::Braces))) {
        const bool exact = site.under(Form::ForEach) != nullptr
                               ? program.typeOf(site.parent->node->range())->element() == type
                               : decayed(program.typeOf(node->value())) == type;
        edits.push_back(
            replacing(node, as(typeNamed("auto"), node->text == "&" ? "&" : ""), exact));
    } else if (type->isLibrary("vector") && !isNothing(node->value()) &&
               !node->type()->parts.back()->parts.empty()) {
        edits.push_back(guess(node, as(make(Form::Words, "", {libraryName("vector")}), "")));
    }
    return edits;
}

/// A string that only ever holds literals.
///     string s="abc";c=s[1];
///  ~> char*s="abc";c=s[1];
Edits stringToPointer(const Program& program, const Site& site) {
    if (!is(site.node, Form::Variable) || site.node->type()->parts.empty() ||
        site.node->type()->parts.back()->text != "string") {
        return {};
    }
    const Symbol& symbol = program.symbolOf(site.node->name());
    const bool given = symbol.isParameter() || site.under(Form::ForEach) != nullptr;
    if (!given && (isNothing(site.node->value()) || !isConstant(site.node->value()))) return {};
    return {guess(site.node, declared(typeNamed("char"), site.node->name(), site.node->value(),
                                      site.node->extents()->parts, "*"))};
}

/// In C, the void* that qsort passes is declared as what it is cast to.
///     C: f(void*p){putchar(*(char*)p);}main(){f("x");}
///  ~> C: f(char*p){putchar(*p);}main(){f("x");}
Edits castParameter(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !symbol->isParameter() || symbol->uses.empty() ||
        !program.dialect().isC || !hasWord(site.node->type(), "void")) {
        return {};
    }
    const Tree& first = symbol->uses[0]->parent->node;
    if (!is(first, Form::Cast) || first->type()->parts.back()->text != "*") return {};
    const Trees& words = first->type()->parts;
    Edit edit = guess(site.node->type(), make(Form::Words, "", slice(words, 0, words.size() - 1)));
    for (const Site* use : symbol->uses) {
        if (!same(use->parent->node, first)) return {};
        edit.replace(use->parent->node, use->node);
    }
    return {edit};
}

/// The arguments of a constructor already say what a vector holds.
///     vector<vector<int>>v(a,vector<int>(b,7));c=v[1][1];
///  ~> vector<vector<int>>v(a,vector(b,7));c=v[1][1];
Edits deducedArguments(const Program& /*program*/, const Site& site) {
    if (calledName(site.node) != "vector" || site.node->callee()->parts.empty() ||
        site.node->argumentCount() != 2) {
        return {};
    }
    return {guess(site.node->callee(), libraryName("vector"))};
}

}  // namespace

Rewrites typeRewrites() {
    return {{"shorter types", WITH_ID(fewerWords), Reach::Unwraps},
            {"shorter types", WITH_ID(otherNumber)},
            {"shorter types", WITH_ID(oneType), Reach::Reshapes},
            {"shorter types", WITH_ID(deducedType)},
            {"shorter types", WITH_ID(stringToPointer), Reach::Reshapes},
            {"shorter types", WITH_ID(castParameter)},
            {"shorter types", WITH_ID(deducedArguments)}};
}

}  // namespace golf
