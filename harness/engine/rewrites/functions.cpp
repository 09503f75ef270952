// Rewrites of whole functions.
#include <algorithm>

#include "rewrites/rewrite.hpp"

namespace golf {
namespace {

void tidyMain(const Context& c, const Tree& node) {
    if (!is(node, Form::Function)) return;
    const Trees& parameters = node->kids[1]->kids;
    const auto used = [&](const Tree& parameter) {
        return mentions(node->kids[2], rootName(parameter)) > 0;
    };
    const bool isMain = node->text == "main";
    if (!parameters.empty() && (isMain || parameters[0]->text == "void") &&
        std::none_of(parameters.begin(), parameters.end(), used)) {
        c.sure(withKid(node, 1, make(Form::List, "")));
    }
    if (!isMain) return;
    if (!c.portable) c.sure(withKid(node, 0, atom("")));
    Trees body = items(node->kids[2]);
    if (body.empty() || !is(body.back(), Form::Return)) return;
    body.back() = isPure(body.back()->kids[0]) ? nothing() : body.back()->kids[0];
    c.sure(withKid(node, 2, sequence(body)));
}

/// A function's body, with each parameter either declared as a copy of its argument or replaced by
/// it.
Trees boundBody(const Tree& function, const Tree& call, bool copies) {
    const Trees& parameters = function->kids[1]->kids;
    Trees steps;
    for (std::size_t i = 0; copies && i < parameters.size(); ++i) {
        steps.push_back(
            withKid(parameters[i], 0, binary(parameters[i]->kids[0], "=", call->kids[i + 1])));
    }
    const Tree body = transform(function->kids[2], [&](const Tree& use) -> Tree {
        for (std::size_t i = 0; !copies && isName(use) && i < parameters.size(); ++i) {
            if (use->text == rootName(parameters[i])) return call->kids[i + 1];
        }
        return nullptr;
    });
    for (const Tree& item : items(body)) steps.push_back(item);
    return steps;
}

/// The file with the call at `site` replaced by these steps; null if they return from the middle.
Tree withStepsAt(const Site& site, Trees steps) {
    Tree last = nothing();
    if (!steps.empty() && is(steps.back(), Form::Return)) {
        last = steps.back()->kids[0];
        steps.pop_back();
    }
    const Tree ahead = sequence(steps);
    if (countIf(ahead, [](const Tree& step) { return is(step, Form::Return); }) > 0) return nullptr;
    // Statements cannot stand inside an expression, so they go before the one that holds the call.
    const Site* host = &site;
    for (; !isExpression(ahead) && host->role != Role::Statement; host = host->parent) {
        if (host->parent == nullptr) return nullptr;
        last = withKid(host->parent->node, host->index, last);
    }
    steps.push_back(last);
    return host->fileWith(sequence(steps));
}

void inlineFunctions(const Context& c, const Tree& node) {
    if (!is(node, Form::Call)) return;
    for (const Tree& function : c.facts.file()->kids) {
        if (!is(function, Form::Function) || function->text != callee(node)) continue;
        const bool fits = function->kids[1]->kids.size() + 1 == node->kids.size();
        if (!fits || mentions(c.facts.file(), function->text) != 1) return;
        for (const bool copies : {false, true}) {
            if (const Tree file = withStepsAt(c.site, boundBody(function, node, copies))) {
                c.offerFile(replace(file, function, nothing()), false);
            }
        }
    }
}

}  // namespace

Rewrites functionRewrites() {
    return {{"shorter main", tidyMain}, {"inlined functions", inlineFunctions}};
}

}  // namespace golf
