// Prints text as it is made, in place of building a string first.
#include "rewrites/formats.hpp"

namespace golf {
namespace {

/// Prints what a string would have been given. With a `length`, that counts the bytes, as `sign`
/// says.
Tree printing(const Program& program, const Tree& item, const Tree& length,
              const std::string& sign) {
    const bool narrows =
        program.typeOf(item)->isInteger() && program.typeOf(item)->sort != Sort::Char;
    Tree chain = binary(libraryName("cout"), "<<",
                        narrows ? make(Form::Cast, "", {typeNamed("char"), item}) : item);
    if (same(item, stringOf(""))) return length ? binary(length, sign, number(0)) : number(0);
    const std::optional<Output> output = length ? outputOf(program, chain) : std::nullopt;
    return output ? binary(length, sign, asPrintf(*output)) : chain;
}

/// A string that is only built up and then printed is printed as it is built.
///     string s;s+="x";s+="y";cout<<s;
///  ~> cout<<"x";cout<<"y";cout;
Edits printedAtOnce(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !program.typeOf(site.node)->isLibrary("string") ||
        symbol->isParameter()) {
        return {};
    }
    const auto methodOf = [](const Site* use) {
        return methodOn(*use) != nullptr ? calledName(methodOn(*use)->node) : "";
    };
    const Tree length =
        anyOf(symbol->uses,
              [&](const Site* use) { return among(methodOf(use), ".size .length .empty"); })
            ? freshName()
            : nullptr;
    const Tree& first = site.node->value();
    const Tree start = is(first, Form::List) ? call("string", first->parts) : first;
    Edit edit =
        guess(site.node,
              sequence({length ? declared(typeNamed("int"), length, number(0)) : nothing(),
                        isExpression(start) && isLocal(site) ? printing(program, start, length, "=")
                                                             : nothing()}));
    for (const Site* use : symbol->uses) {
        const Tree& user = use->parent->node;
        const std::string method = methodOf(use);
        const Site* text =
            is(user, Form::Index) ? use->parent->under(Form::Prefix) : methodOn(*use);
        if (is(user, Form::Binary, "+= =") && use->index == 0) {
            edit.replace(user, printing(program, user->right(), length, user->text));
        } else if (among(method, ".push_back .clear")) {
            edit.replace(text->node, method == ".clear"
                                         ? printing(program, stringOf(""), length, "=")
                                         : printing(program, text->node->operand(), length, "+="));
        } else if (among(method, ".size .length .empty")) {
            edit.replace(text->node, method == ".empty" ? prefix("!", length) : length);
        } else if (is(user, Form::Binary, "<<") && use->index == 1) {
            edit.replace(user, user->left());
        } else if (text != nullptr && among(calledName(text->parent->node), "puts printf")) {
            edit.replace(text->node, stringOf(""));
        } else {
            return {};
        }
    }
    return {edit};
}

/// A function whose string is only ever printed prints it itself.
///     string f(){return"x";}main(){cout<<f()<<1;}
///  => void f(){cout<<"x";return;}main(){f(),cout<<1;}
Edits printingFunction(const Program& program, const Site& site) {
    if (!is(site.node, Form::Function) || !program.typeOf(site.node->type())->isLibrary("string")) {
        return {};
    }
    const Symbol& symbol = program.symbolOf(site.node->name());
    if (!symbol.isPlain(Form::Function)) return {};
    Edit edit = replacing(site.node->type(), typeNamed("void"));
    for (const Site* leaving : within(site, [&](const Site& each) {
             return is(each.node, Form::Jump, "return") && each.owner() == &site;
         })) {
        edit.replace(leaving->node,
                     sequence({binary(libraryName("cout"), "<<", leaving->node->operand()),
                               jump("return")}));
    }
    for (const Site* use : symbol.uses) {
        const Site* whole = statementOf(*use);
        const Trees all = whole != nullptr ? chainItems(whole->node, "cout") : Trees{};
        if (std::find(all.begin(), all.end(), use->parent->node) == all.end()) return {};
        if (edit.changes.back().old == whole->node) continue;
        Trees steps;
        for (const Tree& item : all) {
            steps.push_back(is(item, Form::Call) && same(item->callee(), use->node)
                                ? item
                                : binary(libraryName("cout"), "<<", item));
        }
        edit.replace(whole->node, sequence(steps));
    }
    return {edit};
}

}  // namespace

Rewrites builtStringRewrites() {
    return {{"printed at once", WITH_ID(printedAtOnce), Reach::Reshapes},
            {"printed at once", WITH_ID(printingFunction), Reach::Reshapes}};
}

}  // namespace golf
