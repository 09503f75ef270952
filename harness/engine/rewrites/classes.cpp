// Does without a class that has one object, and a template that has one use.
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

Tree constructorAsFunction(const Program& program, const Tree& constructor, const Tree& name) {
    Trees body;
    for (const Tree& each : constructor->initialisers()->parts) {
        const Site* member = program.symbolOf(each->callee()).declaration;
        if (member == nullptr || each->argumentCount() == 0) continue;
        const bool copies = each->argumentCount() == 1 &&
                            (program.typeOf(member->node)->isScalar() ||
                             program.typeOf(each->argument(0)) == program.typeOf(member->node));
        const Tree made = is(each, Form::Braces)
                              ? with(each, each->type(), nothing())
                              : call(member->node->type()->parts.back(), each->arguments());
        body.push_back(binary(each->callee(), "=", copies ? each->argument(0) : made));
    }
    return make(Form::Function, "",
                {typeNamed("void"), name, constructor->parameters(), make(Form::Words, ""), list(),
                 sequence({sequence(body), constructor->body()})});
}

/// The members of a class with one object become globals and functions.
///     struct C{int n;int f(){return++n;}};main(){C c{4};cout<<c.f();}
///  => int n;int f(){return++n;}main(){n=4,cout<<f();}
Edits dissolvedClass(const Program& program, const Site& site) {
    const Tree& record = site.node;
    if (!is(record, Form::Record, "struct class") || !record->type()->parts.empty() ||
        !site.isTopLevel()) {
        return {};
    }
    Sites outside;
    const Sites& uses = program.symbolOf(record->name()).uses;
    std::copy_if(uses.begin(), uses.end(), std::back_inserter(outside),
                 [&](const Site* use) { return !site.holds(use); });
    const Site* object = outside.size() == 1 && outside[0]->under(Form::Words) != nullptr
                             ? outside[0]->parent->under(Form::Variable)
                             : nullptr;
    const Symbol* symbol = object != nullptr ? plainVariable(program, *object) : nullptr;
    if (symbol == nullptr || program.typeOf(object->node)->sort != Sort::Record ||
        !membersOf(record, Form::Unread).empty()) {
        return {};
    }
    Edit edit;
    edit.sure = runsOnce(program, *object);
    Sites owners = within(site, [](const Site& each) { return is(each.node, Form::Word, "this"); });
    owners.insert(owners.end(), symbol->uses.begin(), symbol->uses.end());
    for (const Site* use : owners) {
        if (use->under(Form::Member) == nullptr) return {};
        edit.replace(use->parent->node, use->parent->node->right());
    }
    const Tree& value = object->node->value();
    const Trees arguments = is(value, Form::Braces) ? value->arguments() : value->parts;
    const Trees fields = membersOf(record, Form::Variable);
    Trees functions;
    Trees start;
    for (const Tree& each : membersOf(record, Form::Function)) {
        if (isConstructor(record, each) && start.empty()) {
            functions.push_back(constructorAsFunction(program, each, freshName()));
            start = {call(functions.back()->name(), arguments)};
        } else if (isConstructor(record, each) || each->name()->symbol == 0 || each->text == "~") {
            return {};
        } else {
            functions.push_back(with(each, each->suffix(), make(Form::Words, "")));
        }
    }
    const bool constructed = !start.empty();
    for (std::size_t i = 0; !constructed && i < std::min(arguments.size(), fields.size()); ++i) {
        start.push_back(binary(fields[i]->name(), "=", arguments[i]));
    }
    if ((!start.empty() && !isLocal(*object)) ||
        (isExpression(value) && !is(value, Form::Braces))) {
        return {};
    }
    const Trees types =
        joined(joined(membersOf(record, Form::Alias), membersOf(record, Form::Enum)),
               membersOf(record, Form::Record));
    return {edit.replace(record, sequence(joined(joined(types, fields), calleesFirst(functions))))
                .replace(object->node, sequence(start))};
}

/// A template that always gets the same arguments. Where it is given none, they are guessed as int.
///     template<class T,int N>struct C{T f(){return N;}};main(){C<long,4>c;cout<<c.f();}
///  => struct C{long f(){return 4;}};main(){C c;cout<<c.f();}
Edits instantiatedTemplate(const Program& program, const Site& site) {
    if (!is(site.node, Form::Template) || !is(site.node->body(), {Form::Record, Form::Function})) {
        return {};
    }
    const Trees& parameters = site.node->parameters()->parts;
    Edit edit = replacing(site.node, site.node->body());
    Trees given;
    for (const Site* use : program.symbolOf(site.node->body()->name()).uses) {
        Node plain = *use->node;
        if (!site.holds(use) && !plain.parts.empty()) {
            if (!given.empty() && !same(list(given), list(plain.parts))) return {};
            given = plain.parts;
        }
        plain.parts.clear();
        plain.flags &= ~kTemplate;
        edit.replace(use->node, make(plain));
    }
    edit.sure = given.size() == parameters.size();
    given.resize(parameters.size(), word("int"));
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const bool oneWord = is(given[i], Form::Words) && given[i]->parts.size() == 1;
        for (const Site* use : program.symbolOf(parameters[i]->name()).uses) {
            edit.replace(use->node, oneWord ? given[i]->parts[0] : given[i]);
        }
    }
    return {edit};
}

}  // namespace

Rewrites classRewrites() {
    return {{"dissolved classes", WITH_ID(dissolvedClass), Reach::Unwraps},
            {"dissolved classes", WITH_ID(instantiatedTemplate), Reach::Unwraps}};
}

}  // namespace golf
