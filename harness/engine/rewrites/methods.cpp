// Makes a class with many objects into plain data, which the model runs, and functions.
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

bool isSimpleClass(const Program& program, const Site& site) {
    return is(site.node, Form::Record, "struct class") && site.isTopLevel() &&
           !program.dialect().isC && site.node->type()->parts.empty() &&
           !contains(site.node, [](const Tree& node) {
               return is(node, Form::Unread) || is(node, Form::Word, "virtual static friend");
           });
}

Tree dotted(const Tree& object, const Tree& member) {
    return make(Form::Member, ".", {object, member});
}

/// The object of o.m or p->m.
Tree objectOf(const Tree& member) {
    return member->text == "." ? member->left() : prefix("*", member->left());
}

/// The method as a function that takes its object first. `edit` makes its body use that.
Tree withObject(const Site& record, const Site& method, const Tree& name, Edit& edit) {
    const Tree self = freshName();
    for (const Site* each = &method + 1; each != method.end; ++each) {
        const Tree& user = each->parent->node;
        const bool isMember = anyOf(record.node->body()->parts, [&](const Tree& member) {
            return is(member, {Form::Variable, Form::Function}) &&
                   !isConstructor(record.node, member) && same(member->name(), each->node);
        });
        if (is(each->node, Form::Word, "this")) {
            edit.replace(each->node, prefix("&", self));
            if (is(user, Form::Member)) edit.replace(user, dotted(self, user->right()));
        } else if (isMember && each->parent != &method &&
                   !(is(user, Form::Member) && each->index == 1)) {
            const bool called = is(user, Form::Call) && each->index == 0;
            called ? edit.replace(user, call(each->node, joined({self}, user->arguments())))
                   : edit.replace(each->node, dotted(self, copyOf(each->node)));
        }
    }
    const Tree& node = method.node;
    const Tree object = declared(make(Form::Words, "", {copyOf(record.node->name())}), self,
                                 nothing(), {}, hasWord(node->suffix(), "const") ? "" : "&");
    return make(Form::Function, node->text,
                {node->type(), name, declarations(joined({object}, node->parameters()->parts)),
                 make(Form::Words, ""), list(), node->body()});
}

/// Every method becomes a function, which can then be written out where it is called.
///     struct P{int x;int f(){return++x;}};main(){P p{1},q{5};cout<<p.f()+q.f();}
///  => struct P{int x;};int f(P&s){return++s.x;}main(){P p{1},q{5};cout<<f(p)+f(q);}
Edits methodsToFunctions(const Program& program, const Site& site) {
    if (!isSimpleClass(program, site)) return {};
    const auto isMethod = [&](const Site* each) {
        return each != nullptr && is(each->node, Form::Function) && each->node->text != "~" &&
               each->node->name()->symbol != 0 && !isConstructor(site.node, each->node);
    };
    Edit edit;
    Trees functions;
    for (const Tree& each : membersOf(site.node, Form::Function)) {
        const Site* method = program.siteOf(each);
        const Symbol& symbol = program.symbolOf(each->name());
        if (!isMethod(method)) continue;
        if (!symbol.isPlain(Form::Function) || !each->text.empty()) return {};
        for (const Site* use : symbol.uses) {
            const Site* member = use->under(Form::Member);
            const Site* whole = (member != nullptr ? member : use)->under(Form::Call);
            // A constructor or an operator stays inside, where the function is not yet declared.
            if (whole == nullptr || (site.holds(use) && !isMethod(use->inside(Form::Function)))) {
                return {};
            }
            if (member == nullptr) continue;
            edit.sure = edit.sure && (hasWord(each->suffix(), "const") ||
                                      !isNothing(rootOf(member->node->left())));
            edit.replace(whole->node, call(use->node, joined({objectOf(member->node)},
                                                             whole->node->arguments())));
        }
        functions.push_back(withObject(site, *method, each->name(), edit));
    }
    if (functions.empty()) return {};
    Trees kept;
    for (const Tree& each : site.node->body()->parts) {
        if (!isMethod(program.siteOf(each)) && !is(each, Form::Label)) kept.push_back(each);
    }
    const Tree data =
        make(Form::Record, "struct", {site.node->type(), site.node->name(), declarations(kept)});
    return {edit.replace(site.node, sequence(joined({data}, calleesFirst(functions))))};
}

/// Whether all that it does is to copy each parameter to the member in the same place.
bool onlyCopies(const Program& program, const Tree& constructor, const Trees& members) {
    const Trees& parameters = constructor->parameters()->parts;
    const Trees steps = joined(constructor->initialisers()->parts, items(constructor->body()));
    if (steps.size() != parameters.size() || (!steps.empty() && steps.size() != members.size())) {
        return false;
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        // x(a), x{a}, x=a and this->x=a
        const bool copies =
            i < constructor->initialisers()->parts.size() || is(steps[i], Form::Binary, "=");
        if (!copies || steps[i]->parts.size() != 2) return false;
        const Tree& target = steps[i]->left();
        if (!same(is(target, Form::Member) ? target->right() : target, members[i]->name()) ||
            !same(steps[i]->right(), parameters[i]->name()) || !isNothing(parameters[i]->value()) ||
            program.typeOf(parameters[i]) != program.typeOf(members[i])) {
            return false;
        }
    }
    return true;
}

/// Braces do the work of a constructor that only fills in the members.
///     struct P{int x,y;P(int u,int v):x(u),y(v){}};main(){P p(1,2);cout<<p.x<<P(3,4).y;}
///  => struct P{int x,y;};main(){P p{1,2};cout<<p.x<<P{3,4}.y;}
Edits constructorToBraces(const Program& program, const Site& site) {
    if (!isSimpleClass(program, site) || site.node->text != "struct" ||
        !membersOf(site.node, Form::Label).empty()) {
        return {};
    }
    Edit edit;
    for (const Tree& each : membersOf(site.node, Form::Function)) {
        if (!isConstructor(site.node, each)) continue;
        if (!onlyCopies(program, each, membersOf(site.node, Form::Variable))) return {};
        edit.remove(each);
    }
    if (edit.changes.empty()) return {};
    const Type* type = program.typeOf(site.node->name());
    for (const Site& each : program.sites()) {
        const Tree& node = each.node;
        const std::string name = calledName(node);
        if (is(node, Form::Call) && same(node->callee(), site.node->name())) {
            edit.replace(
                node, make(Form::Braces, "",
                           joined({make(Form::Words, "", {node->callee()})}, node->arguments())));
        } else if (is(node, Form::Variable) && is(node->value(), Form::List) &&
                   program.typeOf(node) == type) {
            edit.replace(node->value(), braces(node->value()->parts));
        } else if (among(name, ".emplace .emplace_back") &&
                   program.typeOf(node->callee()->left())->element() == type) {
            edit.replace(node, methodCall(objectOf(node->callee()),
                                          name == ".emplace" ? "push" : "push_back",
                                          {braces(node->arguments())}));
        }
    }
    return {edit};
}

/// An operator< that serves to sort becomes a function, which sort is given.
///     struct P{int x;int operator<(P o){return x>o.x;}}v[]{1,2};main(){sort(v,v+2),cout<<v->x;}
///  ~> struct P{int x;};int f(P&s,P o){return s.x>o.x;}P v[]{1,2};main(){sort(v,v+2,f),cout<<v->x;}
Edits orderAsFunction(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Function) || !is(node->name(), Form::Words) ||
        !same(node->name(), make(Form::Words, "", {word("operator"), word("<")})) ||
        node->parameters()->parts.empty()) {
        return {};
    }
    const Tree name = freshName();
    const Site* record = site.listedBy();
    if (record != nullptr && !isSimpleClass(program, *record)) return {};
    Edit edit = guess(node, record != nullptr ? nothing() : with(node, node->name(), name));
    if (record != nullptr) {
        const Tree function = withObject(*record, site, name, edit);
        edit.replace(record->node, sequence({record->node, function}));
    }
    const Type* type = program.typeOf(node->parameters()->parts[0]);
    for (const Site& each : program.sites()) {
        const Tree& user = each.node;
        if (is(user, Form::Binary, "<") && program.typeOf(user->left()) == type) {
            edit.replace(user, call(name, user->parts));
        } else if (among(calledName(user), "sort stable_sort") && user->argumentCount() == 2 &&
                   program.typeOf(user->argument(0))->element() == type) {
            edit.replace(user, call(user->callee(), joined(user->arguments(), {name})));
        }
    }
    return {edit};
}

}  // namespace

Rewrites methodRewrites() {
    return {{"dissolved classes", WITH_ID(methodsToFunctions), Reach::Unwraps},
            {"dissolved classes", WITH_ID(constructorToBraces), Reach::Unwraps},
            {"dissolved classes", WITH_ID(orderAsFunction), Reach::Reshapes}};
}

}  // namespace golf
