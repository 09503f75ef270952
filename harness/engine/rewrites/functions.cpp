// Changes how a function is declared, called and left.
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

/// The calls of the function, if it is used in no other way and only by the program itself.
std::optional<Sites> callsOf(const Program& program, const Site& function) {
    const Symbol& symbol = program.symbolOf(function.node->name());
    if (!symbol.isPlain(Form::Function)) return std::nullopt;
    Sites calls;
    for (const Site* use : symbol.uses) {
        const Site* callee = use->under(Form::Member) != nullptr ? use->parent : use;
        if (callee->index != 0 || callee->under(Form::Call) == nullptr) return std::nullopt;
        calls.push_back(callee->parent);
    }
    return calls;
}

Tree withoutArgument(const Tree& whole, std::size_t index) {
    return call(whole->callee(),
                joined(slice(whole->arguments(), 0, index), slice(whole->arguments(), index + 1)));
}

/// A parameter that is never used, or that always gets one constant or one global.
///     int f(int x,int y){return x*y;}main(){cout<<f(1,2)<<f(3,2);}
///  => int f(int x){return x*2;}main(){cout<<f(1)<<f(3);}
Edits droppedParameter(const Program& program, const Site& site) {
    if (!is(site.node, Form::Variable) || site.parent->index != 2 ||
        site.parent->under(Form::Function) == nullptr) {
        return {};
    }
    const Site& function = *site.parent->under(Form::Function);
    const Symbol& symbol = program.symbolOf(site.node->name());
    if (function.node->name()->text == "main") {
        return symbol.uses.empty() && site.isLast() ? Edits{replacing(site.node, nothing())}
                                                    : Edits{};
    }
    const std::optional<Sites> calls = callsOf(program, function);
    if (!calls) return {};
    Edit edit = replacing(site.node, nothing());
    Trees given;
    for (const Site* each : *calls) {
        if (site.index >= each->node->argumentCount()) continue;
        const Tree& argument = each->node->argument(site.index);
        if (!same(argument, site.node->name())) given.push_back(argument);
        edit.sure = edit.sure && isPure(program, argument);
        edit.replace(each->node, withoutArgument(each->node, site.index));
    }
    if (symbol.uses.empty()) return {edit};
    if (given.empty() || !allOf(given, [&](const Tree& each) { return same(each, given[0]); })) {
        return {};
    }
    const Symbol& source = program.symbolOf(given[0]);
    if (!isConstant(given[0]) && !source.isGlobal()) return {};
    if (source.isGlobal() && source.declaration > &function) {
        edit.remove(source.declaration->node)
            .replace(function.node, sequence({copyOf(source.declaration->node), function.node}));
    }
    const bool shared = site.node->text == "&" || program.typeOf(given[0])->sort == Sort::Array;
    edit.sure = keepsValue(program, site.node, given[0]) &&
                (site.node->text == "&" || !program.isEverChanged(symbol)) &&
                (shared || isSteady(program, given[0], function.node->body()));
    for (const Site* use : symbol.uses) edit.replace(use->node, given[0]);
    return {edit};
}

Tree typeOfResult(const Program& program, const Tree& lambda) {
    const Type* result = program.typeOf(lambda)->arguments[0];
    if (result->sort == Sort::Void) return typeNamed("void");
    return wordsFor(result) ? wordsFor(result) : typeNamed("auto");
}

Tree asFunction(const Program& program, const Tree& lambda, const Tree& name) {
    return make(Form::Function, "",
                {typeOfResult(program, lambda), name, lambda->parameters(), make(Form::Words, ""),
                 list(), lambda->body()});
}

Tree asLambda(const Tree& function) {
    return make(Form::Lambda, "",
                {nothing(), make(Form::Words, "", {word("["), word("]")}), function->parameters(),
                 make(Form::Words, ""), list(), function->body()});
}

/// A lambda that uses nothing of the function around it.
///     main(){auto f=[](int x){return x+1;};cout<<f(1)<<f(2);}
///  => int f(int x){return x+1;}main(){cout<<f(1)<<f(2);}
Edits lambdaToFunction(const Program& program, const Site& site) {
    if (!is(site.node, Form::Variable) || !is(site.node->value(), Form::Lambda)) return {};
    const auto captured = [&](const Site& each) {
        const Symbol& symbol = program.symbolOf(each.node);
        return symbol.declaration != nullptr && !symbol.isGlobal() &&
               !site.holds(symbol.declaration) && each.under(Form::Member) == nullptr;
    };
    if (!within(site, captured).empty()) return {};
    const Site* top = &site.topLevel();
    const Tree function = asFunction(program, site.node->value(), site.node->name());
    return {
        top == &site
            ? replacing(site.node, function)
            : replacing(site.node, nothing()).replace(top->node, sequence({function, top->node}))};
}

/// The answer as a lambda, and a function that is only passed on, as a lambda in that place.
///     int f(int x){return x>1;}main(){int v[]{1,2};cout<<count_if(v,v+2,f);}
///  => main(){int v[]{1,2};cout<<count_if(v,v+2,[](int x){return x>1;});}
Edits functionToLambda(const Program& program, const Site& site) {
    if (!is(site.node, Form::Function) || program.dialect().isC || !site.isTopLevel() ||
        is(site.node->body(), Form::List)) {
        return {};
    }
    const Symbol& symbol = program.symbolOf(site.node->name());
    if (program.dialect().lambdaAnswer && site.isLast() && symbol.uses.empty()) {
        return {replacing(site.node, asLambda(site.node))};
    }
    if (!symbol.isPlain(Form::Function) || symbol.uses.size() != 1 || site.holds(symbol.uses[0]) ||
        symbol.uses[0]->role != Role::Value) {
        return {};
    }
    return {replacing(site.node, nothing()).replace(symbol.uses[0]->node, asLambda(site.node))};
}

/// A lambda loses its result type or its captures. As an answer, it becomes a function.
///     c=[&](int x)->int{return x+1;}(a);
///  ~> c=[&](int x){return x+1;}(a);
Edits shorterLambda(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Lambda)) return {};
    Edits edits;
    if (!node->suffix()->parts.empty()) {
        edits.push_back(guess(node->suffix(), make(Form::Words, "")));
    }
    if (node->name()->parts.size() > 2) {
        edits.push_back(guess(node->name(), asLambda(node)->name()));
    }
    if (node->name()->parts.size() > 3) {
        edits.push_back(
            guess(node->name(), make(Form::Words, "", {word("["), word("&"), word("]")})));
    }
    if (program.dialect().lambdaAnswer && site.isTopLevel()) {
        edits.push_back(guess(node, asFunction(program, node, withFlag(freshName("f"), kPinned))));
    }
    return edits;
}

/// Without optimisation, gcc leaves the last value that it assigned where a result would be.
///     int f(int x){return x*x;}main(){cout<<f(3);}
///  ~> int f(int x){x=x*x;}main(){cout<<f(3);}
Edits resultByAssignment(const Program& program, const Site& site) {
    const Site* owner = is(site.node, Form::Jump, "return") ? site.owner() : nullptr;
    if (owner == nullptr || site.end != owner->end || !is(owner->node, Form::Function) ||
        !program.dialect().unoptimised) {
        return {};
    }
    const Trees& parameters = owner->node->parameters()->parts;
    if (parameters.empty() || isNothing(site.node->operand()) ||
        !program.typeOf(parameters[0])->isInteger()) {
        return {};
    }
    return {guess(site.node, binary(parameters[0]->name(), "=", site.node->operand()))};
}

/// A template function whose parameters can say `auto`.
///     template<class T>T f(T x){return x*x;}main(){cout<<f(3);}
///  => auto f(auto x){return x*x;}main(){cout<<f(3);}
Edits templateToAuto(const Program& program, const Site& site) {
    if (!is(site.node, Form::Template) || !is(site.node->body(), Form::Function) ||
        program.dialect().portable) {
        return {};
    }
    Edit edit = replacing(site.node, site.node->body());
    for (const Tree& parameter : site.node->parameters()->parts) {
        for (const Site* use : program.symbolOf(parameter->name()).uses) {
            const Site* words = use->under(Form::Words);
            if (words == nullptr || words->index != 0 || words->under(Form::Name) != nullptr) {
                return {};
            }
            edit.replace(use->node, word("auto"));
        }
    }
    return {edit};
}

}  // namespace

Rewrites functionRewrites() {
    return {{"unused parameters", WITH_ID(droppedParameter)},
            {"lambdas and functions", WITH_ID(lambdaToFunction), Reach::Reshapes},
            {"lambdas and functions", WITH_ID(functionToLambda)},
            {"lambdas and functions", WITH_ID(shorterLambda)},
            {"lambdas and functions", WITH_ID(templateToAuto), Reach::Unwraps},
            {"result without return", WITH_ID(resultByAssignment)}};
}

}  // namespace golf
