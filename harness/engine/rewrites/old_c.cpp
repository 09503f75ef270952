// The tricks of C golfers: parameters for variables, a main that calls itself, and borrowed memory.
#include "rewrites/counted.hpp"

namespace golf {
namespace {

bool isOldC(const Program& program) {
    return program.dialect().isC && program.dialect().implicitInt;
}

bool isMain(const Site* function) {
    return function != nullptr && is(function->node, Form::Function) &&
           function->node->name()->text == "main";
}

/// Every int of a function becomes a spare parameter, which needs no type.
///     C: main(){int x=2;int y=x*3;printf("%d",y);}
///  ~> C: main(x,y){x=2;y=x*3;printf("%d",y);}
Edits allToParameters(const Program& program, const Site& site) {
    if (!is(site.node, Form::Function) || !isOldC(program)) return {};
    Edit edit;
    edit.sure = false;
    Trees added;
    for (const Site* local : within(site, isLocal)) {
        const Tree& node = local->node;
        const Symbol* symbol = plainVariable(program, *local);
        if (symbol == nullptr || symbol->isParameter() || hasWord(node->type(), "static") ||
            program.typeOf(node)->sort != Sort::Int) {
            continue;
        }
        added.push_back(declared(typeNamed("int"), node->name()));
        edit.replace(
            node, isNothing(node->value()) ? nothing() : binary(node->name(), "=", node->value()));
    }
    const Tree& parameters = site.node->parameters();
    return added.size() < 2
               ? Edits{}
               : Edits{edit.replace(parameters, declarations(joined(parameters->parts, added)))};
}

/// Another parameter of main comes first, and so starts as 1. Or it becomes a global, and so 0.
///     C: main(x,y){x=5,y=1,printf("%d",x-y);}
///  ~> C: main(y,x){x=5,y=1,printf("%d",x-y);}
Edits otherStart(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !symbol->isParameter() || !isOldC(program) || site.index == 0 ||
        program.typeOf(site.node)->sort != Sort::Int || !isMain(site.owner())) {
        return {};
    }
    const Tree& first = site.parent->node->parts[0];
    return {guess(site.node, copyOf(first)).replace(first, copyOf(site.node)),
            guess(site.node, nothing()).addGlobal(program, site, copyOf(site.node))};
}

/// A global changes places with the first parameter of main, and so starts as 1. A step that gave
/// it that value can then go.
///     C: x;main(y){x++,y=x*3,printf("%d",y);}
///  ~> C: y;main(x){y=x*3,printf("%d",y);}
Edits firstParameter(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !symbol->isGlobal() || symbol->uses.empty() || !isOldC(program) ||
        program.typeOf(site.node)->sort != Sort::Int) {
        return {};
    }
    const Site& use = *symbol->uses.front();
    if (!isMain(use.owner()) || !use.owner()->holds(symbol->uses.back())) return {};
    const Tree& parameters = use.owner()->node->parameters();
    const Tree own = declared(typeNamed("int"), site.node->name());
    Edit edit =
        parameters->parts.empty()
            ? guess(site.node, nothing()).replace(parameters, declarations({own}))
            : guess(site.node, copyOf(parameters->parts[0])).replace(parameters->parts[0], own);
    const Site* first = statementOf(use);
    return first != nullptr && isExpression(first->node) && runsOnce(program, *first)
               ? Edits{edit, Edit(edit).remove(first->node)}
               : Edits{edit};
}

/// The last loop of main, as main calling itself.
///     C: x;main(){for(;x<3;)printf("%d",x++);}
///  ~> C: x;main(){x<3&&main(printf("%d",x++));}
Edits recursiveMain(const Program& program, const Site& site) {
    const Site* owner = is(site.node, Form::Loop) ? site.owner() : nullptr;
    if (!isMain(owner) || !isOldC(program) || site.end != owner->end ||
        site.inside(Form::Loop) != nullptr || isNothing(site.node->test())) {
        return {};
    }
    const Tree& test = site.node->test();
    const Trees body = joined(items(site.node->body()), items(site.node->step()));
    const Trees& parameters = owner->node->parameters()->parts;
    const auto again = [&](const Trees& arguments) { return call(owner->node->name(), arguments); };
    Edits edits;
    for (const bool passesLast : {true, false}) {
        if (passesLast ? body.empty() || !isExpression(body.back()) : parameters.empty()) continue;
        const Trees rest = passesLast ? slice(body, 0, body.size() - 1) : body;
        const Tree next = again({passesLast ? body.back() : parameters[0]->name()});
        const Tree round = sequence(joined(rest, {next}));
        edits.push_back(
            guess(site.node, rest.empty() ? binary(test, "&&", next) : ifElse(test, round)));
    }
    return edits;
}

/// And back again, so that the rewrites of loops can reach it.
///     C: x;main(){x<3&&main(printf("%d",x++));}
///  ~> C: x;main(){for(;x<3;)printf("%d",x++);}
Edits mainAsLoop(const Program& /*program*/, const Site& site) {
    const Tree& node = site.node;
    const bool tested = is(node, Form::Binary, "&&") || is(node, {Form::Choice, Form::If});
    if (!tested || site.role != Role::Statement || !isMain(site.owner()) ||
        isNothing(node->yes())) {
        return {};
    }
    Trees body = items(node->yes());
    const Tree last = body.back();
    if (!is(last, Form::Call) || !same(last->callee(), site.owner()->node->name())) return {};
    const Trees& parameters = site.owner()->node->parameters()->parts;
    body.pop_back();
    for (std::size_t i = 0; i < last->argumentCount(); ++i) {
        const Tree& given = last->argument(i);
        body.push_back(i < parameters.size() ? binary(parameters[i]->name(), "=", given) : given);
    }
    return {guess(node, loop(node->test(), sequence(body)))};
}

/// A counter that only picks main's arguments gives way to their own pointer, which ends at a null.
///     main(int n,char**v){for(int i=1;i<n;i++)puts(v[i]);}
///  ~> main(int n,char**v){for(;*++v;)puts(*v);}
Edits walkedArguments(const Program& program, const Site& site) {
    const Site* owner = is(site.node, Form::Loop) ? site.owner() : nullptr;
    if (!isMain(owner) || owner->node->parameters()->parts.size() < 2) return {};
    const Trees& parameters = owner->node->parameters()->parts;
    const Tree& words = parameters[1]->name();
    if (mentions(site.node->test(), parameters[0]->name()->symbol) == 0 ||
        mentions(site.node, words->symbol) == 0) {
        return {};
    }
    const std::optional<Counted> counted = countedAt(program, site);
    const Tree work = counted ? counted->work : sequence({site.node->body(), site.node->step()});
    const std::function<Tree(const Tree&)> walking = [&](const Tree& node) {
        return is(node, Form::Index) && same(node->left(), words) ? prefix("*", words) : nullptr;
    };
    Edit edit = guess(site.node, loop(prefix("*", prefix("++", words)), transform(work, walking)));
    return {counted ? edit.remove(counted->setter) : edit};
}

/// The memory after the last global is free, so that global needs no length, or need be no array.
///     C: s[99];main(){gets(s),puts(s);}
///  ~> C: s;main(){gets(&s),puts(&s);}
Edits borrowedMemory(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    const Tree& node = site.node;
    if (symbol == nullptr || !symbol->isGlobal() || !program.dialect().unoptimised ||
        node->extents()->parts.size() != 1 || !isNothing(node->value()) ||
        !program.typeOf(node)->element()->isNumber()) {
        return {};
    }
    const Site* last = &site;
    for (const Site* next = site.end; next != site.parent->end && is(next->node, Form::Variable);
         next = next->end) {
        last = next;
    }
    const auto placedLast = [&](const Tree& fresh) {
        return last == &site
                   ? guess(node, fresh)
                   : guess(node, nothing()).replace(last->node, sequence({last->node, fresh}));
    };
    const auto reachedBy = [&](Edit edit, const Tree& name) {
        for (const Site* use : symbol->uses) {
            const Tree& user = use->parent->node;
            if (is(user, Form::Index) && use->index == 0) {
                edit.replace(user, indexed(user->right(), prefix("&", name)));
            } else {
                is(user, Form::Prefix, "*") ? edit.replace(user, name)
                                            : edit.replace(use->node, prefix("&", name));
            }
        }
        return edit;
    };
    Edits edits{reachedBy(placedLast(declared(node->type(), node->name())), node->name())};
    const Tree neighbour = last != &site ? last->node : site.sibling(-1);
    if (is(neighbour, Form::Variable) &&
        program.typeOf(neighbour) == program.typeOf(node)->element()) {
        edits.push_back(reachedBy(guess(node, nothing()), neighbour->name()));
    }
    if (isOldC(program) && program.dialect().compiler != CompilerName::Tcc) {
        edits.push_back(placedLast(declared(node->type(), node->name(), nothing(), {nothing()})));
    }
    return edits;
}

}  // namespace

Rewrites oldCRewrites() {
    return {{"parameters as variables", WITH_ID(allToParameters), Reach::Reshapes},
            {"parameters as variables", WITH_ID(otherStart)},
            {"parameters as variables", WITH_ID(firstParameter)},
            {"recursive main", WITH_ID(recursiveMain), Reach::Reshapes},
            {"recursive main", WITH_ID(mainAsLoop), Reach::Reshapes},
            {"walked arguments", WITH_ID(walkedArguments)},
            {"borrowed memory", WITH_ID(borrowedMemory)}};
}

}  // namespace golf
