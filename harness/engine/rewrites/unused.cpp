// Deletes what a program does not use, and writes out its aliases, enums and namespaces.
#include "rewrites/formats.hpp"

namespace golf {
namespace {

/// A function, variable, member, type or label that nothing else mentions.
///     int f(){return 1;}main(){puts("x");}
///  => main(){puts("x");}
Edits unusedDeclaration(const Program& program, const Site& site) {
    const Tree& node = is(site.node, Form::Template) ? site.node->body() : site.node;
    const bool inList = site.role == Role::Statement ||
                        (site.under(Form::List) != nullptr && !site.parent->node->text.empty() &&
                         site.parent->under(Form::Function) == nullptr &&
                         site.parent->under(Form::Lambda) == nullptr);
    if (!inList) return {};
    if (is(node, Form::Label)) {
        const bool spare = node->text.empty() ? program.symbolOf(node->operand()).uses.empty()
                                              : among(node->text, "public private protected");
        Edit edit = replacing(node, nothing());
        if (const Site* record = site.parent->under(Form::Record)) {
            edit.replace(record->node, withText(record->node, "struct"));
        }
        return spare ? Edits{edit} : Edits{};
    }
    if (!is(node, {Form::Variable, Form::Function, Form::Record, Form::Alias})) return {};
    const Symbol& symbol = program.symbolOf(node->name());
    const bool own =
        symbol.declaration != nullptr && !symbol.pinned && !node->type()->parts.empty();
    if (is(node, Form::Function) && is(node->body(), Form::List)) {
        return {guess(site.node, nothing())};
    }
    if (!(own || (is(node, Form::Record) && !symbol.pinned)) ||
        !allOf(symbol.uses, [&](const Site* use) { return site.holds(use); })) {
        return {};
    }
    if (!is(node, Form::Variable)) return {replacing(site.node, nothing())};
    const bool acts =
        isLocal(site) && isExpression(node->value()) && !isPure(program, node->value());
    return {replacing(
        site.node, acts ? node->value() : nothing(),
        site.parent->under(Form::Record) == nullptr && program.typeOf(node)->sort != Sort::Record)};
}

/// A variable that is assigned to, but never read.
///     int x;x=a++;
///  => a++;
Edits unreadVariable(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || symbol->uses.empty() || symbol->isParameter() ||
        !site.node->text.empty() || !isPure(program, site.node->value())) {
        return {};
    }
    Edit edit = replacing(site.node, nothing());
    for (const Site* use : symbol->uses) {
        const Site& user = *use->parent;
        if (use->index != 0 ||
            !(is(user.node, Form::Binary, "=") ||
              (user.isDiscarded() && (isStep(user.node) || isAssignment(user.node))))) {
            return {};
        }
        edit.replace(user.node, isStep(user.node) ? number(0) : user.node->right());
    }
    return {edit};
}

bool onlyTunes(const Tree& tree) {
    if (!is(tree, Form::Call)) return false;
    const Tree& callee = tree->callee();
    return (is(callee, Form::Scoped) && callee->right()->text == "sync_with_stdio") ||
           among(calledName(tree), ".tie .reserve .shrink_to_fit assert") ||
           (is(callee, Form::Member) && onlyTunes(callee->left()));
}

/// A statement that does nothing, is never reached, logs to cerr or only saves time.
///     ios::sync_with_stdio(0),a++;
///  => a++;
Edits idleStatement(const Program& program, const Site& site) {
    const Tree& node = site.node;
    const bool last = site.under(Form::Sequence) != nullptr && site.isLast();
    if (!(site.role == Role::Statement ||
          (site.role == Role::Unused && site.under(Form::Sequence) != nullptr && !last)) ||
        isNothing(node)) {
        return {};
    }
    const bool unreachable =
        is(site.sibling(-1), Form::Jump) && !is(node, Form::Label) && !is(node, Form::Variable);
    const bool logs = contains(node,
                               [](const Tree& each) {
                                   return each->symbol == 0 && is(each, Form::Name, "cerr");
                               }) &&
                      is(node, Form::Binary, "<<");
    const bool idle = (isExpression(node) || is(node, Form::If)) &&
                      (isPure(program, node) || is(node, Form::Name));
    if (unreachable || idle) return {replacing(node, nothing())};
    if (logs || onlyTunes(node)) {
        // cerr<<i++ and assert(cin>>n) do more than they seem to.
        const Trees operands = logs ? chainItems(node, "cerr") : node->arguments();
        return {replacing(node, nothing(), isPure(program, sequence(operands)))};
    }
    return is(node, Form::Block) ? Edits{guess(node, node->body())} : Edits{};
}

/// The members of a namespace become globals.
///     namespace N{int x=1;}main(){cout<<N::x;}
///  => int x=1;main(){cout<<x;}
Edits dissolvedNamespace(const Program& program, const Site& site) {
    if (!is(site.node, Form::Namespace)) return {};
    Edit edit;
    for (const Site& each : program.sites()) {
        if (is(each.node, Form::Namespace) &&
            (&each == &site ||
             (same(each.node->name(), site.node->name()) && !isNothing(each.node->name())))) {
            edit.replace(each.node, sequence(each.node->body()->parts));
        }
    }
    for (const Site* use : program.symbolOf(site.node->name()).uses) {
        const Site* whole =
            use->index == 1 && use->under(Form::Scoped) != nullptr ? use->parent : use;
        if (const Site* directive = use->inside(Form::Alias);
            directive != nullptr && isNothing(directive->node->name())) {
            edit.remove(directive->node);
        } else if (whole->under(Form::Scoped) != nullptr) {
            edit.replace(whole->parent->node, whole->parent->node->right());
        } else {
            return {};
        }
    }
    return {edit};
}

/// A typedef, or a `using` that names a type.
///     typedef long L;main(){L x=1;cout<<x;}
///  => main(){long x=1;cout<<x;}
Edits writtenOutAlias(const Program& program, const Site& site) {
    if (!is(site.node, Form::Alias) || site.under(Form::Template) != nullptr) return {};
    const Symbol& symbol = program.symbolOf(site.node->name());
    if (!symbol.isPlain(Form::Alias) || symbol.uses.empty()) return {};
    const Trees& meant = site.node->type()->parts;
    Edit edit = replacing(site.node, nothing(), !hasWord(site.node->type(), "*"));
    for (const Site* use : symbol.uses) {
        const Tree& user = use->parent->node;
        if (is(user, Form::Words)) {
            edit.replace(user, make(Form::Words, "",
                                    joined(joined(slice(user->parts, 0, use->index), meant),
                                           slice(user->parts, use->index + 1))));
        } else if (is(user, Form::Call) && user->argumentCount() == 1 &&
                   program.typeOf(site.node->type())->isScalar()) {
            edit.replace(user, make(Form::Cast, "", {site.node->type(), user->argument(0)}));
        } else if (meant.size() == 1) {
            edit.replace(use->node, meant[0]);
        } else {
            return {};
        }
    }
    return {edit};
}

/// An enum as int, and its names as their values.
///     enum E{X,Y};main(){E e=Y;cout<<e;}
///  => main(){int e=1;cout<<e;}
Edits enumAsNumbers(const Program& program, const Site& site) {
    if (!is(site.node, Form::Enum)) return {};
    Edit edit = replacing(site.node, nothing());
    long value = -1;
    for (const Tree& each : site.node->body()->parts) {
        if (!isNothing(each->value()) && !valueOf(each->value())) return {};
        value = valueOf(each->value()).value_or(value + 1);
        for (const Site* use : program.symbolOf(each->name()).uses) {
            edit.replace((use->under(Form::Scoped) != nullptr ? use->parent : use)->node,
                         number(value));
        }
    }
    for (const Site* use : program.symbolOf(site.node->name()).uses) {
        if (use->under(Form::Scoped) != nullptr) continue;
        const bool tagged =
            use->under(Form::Words) != nullptr && hasWord(use->parent->node, "enum");
        edit.replace(tagged ? use->parent->node : use->node,
                     tagged ? typeNamed("int") : word("int"));
    }
    return {edit};
}

}  // namespace

Rewrites unusedRewrites() {
    return {{"unused code", WITH_ID(unusedDeclaration), Reach::Unwraps},
            {"unused code", WITH_ID(unreadVariable)},
            {"unused code", WITH_ID(idleStatement), Reach::Unwraps},
            {"dissolved namespaces", WITH_ID(dissolvedNamespace), Reach::Unwraps},
            {"written-out aliases", WITH_ID(writtenOutAlias), Reach::Unwraps},
            {"written-out aliases", WITH_ID(enumAsNumbers), Reach::Unwraps}};
}

}  // namespace golf
