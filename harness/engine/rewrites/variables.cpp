// Moves a variable between a block, the parameters and the globals.
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

Tree withoutQualifiers(const Tree& words) {
    Trees kept;
    std::copy_if(
        words->parts.begin(), words->parts.end(), std::back_inserter(kept),
        [](const Tree& each) { return !is(each, Form::Word, "const constexpr static register"); });
    return make(Form::Words, "", kept);
}

/// The declaration with no value, under a type that is spelt out. Null if there can be none.
Tree bare(const Program& program, const Tree& variable) {
    const Type* type = program.typeOf(variable);
    const bool deduced = hasWord(variable->type(), "auto");
    const Tree words = deduced ? wordsFor(type->sort == Sort::Pointer ? type->element() : type)
                               : withoutQualifiers(variable->type());
    if (!words || variable->text.find('&') != std::string::npos ||
        !isConstant(sequence(variable->extents()->parts))) {
        return nullptr;
    }
    return declared(words, variable->name(), nothing(), variable->extents()->parts,
                    deduced && type->sort == Sort::Pointer ? "*" : variable->text);
}

/// The statement that gives a variable its first value; null if there can be none.
Tree settingOf(const Program& program, const Tree& variable) {
    const Tree& value = variable->value();
    const Type* type = program.typeOf(variable);
    if (isNothing(value)) return value;
    if (type->sort == Sort::Array) return nullptr;
    if (!is(value, Form::List)) return binary(variable->name(), "=", value);
    return binary(
        variable->name(), "=",
        type->isScalar() ? value->parts[0] : call(variable->type()->parts.back(), value->parts));
}

bool startsEmpty(const Tree& value) {
    if (is(value, Form::Braces)) return allOf(value->arguments(), startsEmpty);
    return isNothing(value) || isZero(value);
}

bool addAsGlobal(const Program& program, const Site& site, bool keepValue, Edit& edit) {
    const Symbol* symbol = isLocal(site) ? plainVariable(program, site) : nullptr;
    Tree global = symbol != nullptr ? bare(program, site.node) : nullptr;
    if (!global) return false;
    const Tree& value = site.node->value();
    const bool constant = isConstant(is(value, Form::List) ? sequence(value->parts) : value) ||
                          (is(value, Form::List) && allOf(value->parts, isConstant));
    const bool fresh = (runsOnce(program, site) && !program.dialect().isFunction) ||
                       !program.isEverChanged(*symbol);
    const Tree setting = keepValue ? nothing() : settingOf(program, site.node);
    if (!setting || (keepValue && !constant)) return false;
    const bool sized =
        !anyOf(global->extents()->parts, isNothing) && program.typeOf(site.node)->isScalar();
    if (keepValue && !(startsEmpty(value) && sized)) global = with(global, global->value(), value);
    const bool renewed = isNothing(value) ? program.typeOf(site.node)->isScalar() : !keepValue;
    const bool mayNeedArguments =
        program.typeOf(site.node)->sort == Sort::Record && is(value, Form::List) && !keepValue;
    edit.sure = edit.sure && (fresh || renewed) && !mayNeedArguments && !inRecursion(program, site);
    edit.replace(site.node, setting).addGlobal(program, site, global);
    return true;
}

/// A local as a global, which starts at zero and can share a declaration.
///     int x;main(){int y=0;cout<<x<<y++;}
///  => int x,y;main(){cout<<x<<y++;}
Edits toGlobal(const Program& program, const Site& site) {
    Edits edits;
    for (const bool keepValue : {true, false}) {
        Edit edit;
        if (addAsGlobal(program, site, keepValue, edit)) edits.push_back(edit);
    }
    return edits;
}

/// The first global costs a declaration, so this moves all of a function's numbers at once.
///     main(){int x=0;cout<<x++;int y=0;cout<<y++;}
///  => int y,x;main(){cout<<x++,cout<<y++;}
Edits allToGlobals(const Program& program, const Site& site) {
    if (!is(site.node, Form::Function) || inRecursion(program, *(&site + 1))) return {};
    Edit edit;
    for (const Site* local : within(site, isLocal)) {
        const bool once = runsOnce(program, *local) && !program.dialect().isFunction;
        if (program.typeOf(local->node)->isScalar() &&
            !(once && addAsGlobal(program, *local, true, edit))) {
            addAsGlobal(program, *local, false, edit);
        }
    }
    return edit.changes.size() > 2 ? Edits{edit} : Edits{};
}

/// A variable is declared where it is first set, or a global in the one function that uses it.
///     int x;main(){x=getchar(),cout<<x;}
///  => main(){int x=getchar();cout<<x;}
Edits toLocal(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || symbol->uses.empty() || symbol->isParameter() ||
        site.under(Form::ForEach) != nullptr) {
        return {};
    }
    const Site& first = *symbol->uses.front();
    const Site* owner = first.owner();
    if (owner == nullptr || !owner->holds(symbol->uses.back())) return {};
    Edits edits;
    const Site& setter = *first.parent;
    if (is(setter.node, Form::Binary, "=") && first.index == 0 && setter.role == Role::Statement &&
        setter.parent->holds(symbol->uses.back())) {
        edits.push_back(
            replacing(site.node, nothing(), mentions(setter.node, first.node->symbol) == 1)
                .replace(setter.node, with(site.node, site.node->value(), setter.node->right())));
    }
    if (!symbol->isGlobal()) return edits;
    const bool zero = isNothing(site.node->value()) && program.typeOf(site.node)->isNumber();
    const Tree& body = owner->node->body();
    edits.push_back(
        replacing(site.node, nothing(),
                  runsOnce(program, *program.siteOf(body)) && program.typeOf(site.node)->isNumber())
            .replace(body, sequence({zero ? with(site.node, site.node->value(), number(0))
                                          : copyOf(site.node),
                                     body})));
    if (zero) {
        edits.push_back(
            guess(site.node, nothing()).replace(body, sequence({copyOf(site.node), body})));
    }
    return edits;
}

/// The first parameter of main starts as 1. In C, more parameters are the cheapest locals.
///     int x=1;main(){cout<<x++;}
///  => main(int x){cout<<x++;}
Edits toParameter(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || symbol->uses.empty() || symbol->isParameter() ||
        program.typeOf(site.node)->sort != Sort::Int || site.under(Form::ForEach) != nullptr) {
        return {};
    }
    const Site* owner = symbol->uses.front()->owner();
    if (owner == nullptr || !owner->holds(symbol->uses.back()) || program.dialect().portable) {
        return {};
    }
    const Tree& parameters = owner->node->parameters();
    const bool counts = owner->node->name()->text == "main" && parameters->parts.empty();
    if (!counts && !(program.dialect().isC && program.dialect().implicitInt)) return {};
    const Tree& value = site.node->value();
    Edit edit = replacing(
        parameters,
        declarations(joined(parameters->parts, {declared(typeNamed("int"), site.node->name())})),
        false);
    if (counts && valueOf(value) == 1) {
        edit.sure = runsOnce(program, site);
        return {edit.remove(site.node)};
    }
    const Tree setting = symbol->isGlobal() ? nothing() : settingOf(program, site.node);
    return {edit.replace(site.node, setting)};
}

/// The parameter of main as a global again.
///     main(int x){cout<<x++;}
///  ~> int x=1;main(){cout<<x++;}
Edits fromParameter(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !symbol->isParameter() || site.owner()->node->name()->text != "main" ||
        site.parent->node->parts.size() != 1) {
        return {};
    }
    return {guess(site.node, nothing())
                .addGlobal(program, site, declared(typeNamed("int"), site.node->name(), number(1))),
            guess(site.node, nothing()).addGlobal(program, site, copyOf(site.node))};
}

/// A global's first value moves between its declaration and the first statement that uses it.
///     int x;main(){x=4,cout<<x;}
///  => int x=4;main(){cout<<x;}
Edits startingValue(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !symbol->isGlobal() || symbol->uses.empty() ||
        !program.typeOf(site.node)->isNumber()) {
        return {};
    }
    const Tree& value = site.node->value();
    Edits edits;
    for (const Site* use : symbol->uses) {
        const Site& setter = *use->parent;
        if (!is(setter.node, Form::Binary, "=") || use->index != 0 || !setter.isDiscarded() ||
            !isConstant(setter.node->right())) {
            continue;
        }
        const bool first = use == symbol->uses.front() && runsOnce(program, setter) &&
                           !program.dialect().isFunction && setter.owner() != nullptr &&
                           alwaysRuns(setter, *program.siteOf(setter.owner()->node->body()));
        const bool inList =
            setter.role == Role::Statement || setter.under(Form::Sequence) != nullptr;
        edits.push_back(
            replacing(setter.node, inList ? nothing() : number(0), first)
                .replace(value, isZero(setter.node->right()) ? nothing() : setter.node->right()));
    }
    const Site* owner = symbol->uses.back()->owner();
    if (isNothing(value) || owner == nullptr) return edits;
    if (startsAtZero(site)) edits.push_back(replacing(value, nothing(), isZero(value)));
    const Tree& body = owner->node->body();
    edits.push_back(
        guess(value, nothing())
            .replace(body, sequence({binary(site.node->name(), "=", copyOf(value)), body})));
    return edits;
}

/// A declaration joins an earlier one of its type, and leaves its value behind as a statement.
///     int x=a;b++;int y=b;c=x*y;
///  => int x=a,y;b++;y=b;c=x*y;
Edits mergedDeclarations(const Program& program, const Site& site) {
    if (!isLocal(site) || site.under(Form::Sequence) == nullptr ||
        plainVariable(program, site) == nullptr) {
        return {};
    }
    const Tree empty = bare(program, site.node);
    const Tree setting = settingOf(program, site.node);
    if (!empty || !setting) return {};
    Edits edits;
    for (const Site* other = site.owner(); other != &site; ++other) {
        const bool joins = isLocal(*other) && other->parent->holds(&site) && other->end != &site &&
                           same(other->node->type(), empty->type());
        if (joins) {
            edits.push_back(replacing(site.node, setting, program.typeOf(site.node)->isScalar())
                                .replace(other->node, sequence({other->node, empty})));
        }
    }
    if (!isNothing(setting)) edits.push_back(guess(site.node, empty));
    return edits;
}

}  // namespace

Rewrites variableRewrites() {
    return {{"globals", WITH_ID(toGlobal)},
            {"globals", WITH_ID(allToGlobals), Reach::Reshapes},
            {"globals", WITH_ID(toLocal)},
            {"starting values", WITH_ID(toParameter)},
            {"starting values", WITH_ID(fromParameter)},
            {"starting values", WITH_ID(startingValue)},
            {"merged declarations", WITH_ID(mergedDeclarations)}};
}

}  // namespace golf
