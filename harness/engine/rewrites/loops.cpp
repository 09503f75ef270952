// Rewrites of loops. All but the first work on `for`, which is never longer than `while`.
#include "rewrites/rewrite.hpp"

namespace golf {
namespace {

constexpr std::size_t kStart = 0;
constexpr std::size_t kTest = 1;
constexpr std::size_t kStep = 2;
constexpr std::size_t kBody = 3;

Tree loop(const Tree& start, const Tree& test, const Tree& step, const Tree& body) {
    return make(Form::For, "", {start, test, step, body});
}

Tree dropFirst(const Trees& all) {
    return sequence({all.begin() + 1, all.end()});
}

Tree dropLast(const Trees& all) {
    return sequence({all.begin(), all.end() - 1});
}

/// Whether an expression uses a variable that the body declares.
bool needsScope(const Tree& body, const Tree& expression) {
    for (const Tree& item : items(body)) {
        for (const Tree& declarator : is(item, Form::Declaration) ? item->kids : Trees()) {
            if (mentions(expression, rootName(declarator)) > 0) return true;
        }
    }
    return false;
}

void whileToFor(const Context& c, const Tree& node) {
    const Trees& kids = node->kids;
    if (is(node, Form::Headed, "while")) c.sure(loop(nothing(), kids[0], nothing(), kids[1]));
    if (is(node, Form::For) && valueOf(kids[kTest]) == 1) c.sure(withKid(node, kTest, nothing()));
    if (!is(node, Form::Do)) return;
    c.bold(loop(nothing(), kids[1], nothing(), kids[0]));
    if (isExpression(kids[0])) c.sure(loop(nothing(), sequence(kids), nothing(), nothing()));
}

void intoTheStart(const Context& c, const Tree& node) {
    const auto pair = pairAt(c);
    if (!pair || !is(pair->second, Form::For)) return;
    const Tree& start = pair->second->kids[kStart];
    if (isExpression(node) && isExpression(start)) {
        pair->offer(withKid(pair->second, kStart, sequence({node, start})), true);
    }
    if (!is(node, Form::Declaration)) return;
    const bool merges = is(start, Form::Declaration) && start->text == node->text;
    if (!merges && !isNothing(start)) return;
    const Trees& siblings = c.site.parent->node->kids;
    const Tree later =
        sequence({siblings.begin() + static_cast<long>(c.site.index) + 2, siblings.end()});
    if (!needsScope(node, later)) {
        pair->offer(withKid(pair->second, kStart, splice(node, node->kids.size(), 0, start->kids)),
                    true);
    }
}

void forClauses(const Context& c, const Tree& node) {
    intoTheStart(c, node);
    if (!is(node, Form::For)) return;
    const Tree& start = node->kids[kStart];
    const Tree& test = node->kids[kTest];
    const Trees steps = items(node->kids[kStep]);
    const Trees body = items(node->kids[kBody]);
    if (isExpression(start) && !isNothing(start)) {
        c.sure(sequence({start, withKid(node, kStart, nothing())}));
    }
    if (!steps.empty() && !isNothing(test)) {
        c.bold(loop(start, sequence({steps.back(), test}), dropLast(steps), node->kids[kBody]));
    }
    if (jumps(node->kids[kBody], "continue")) return;
    if (!body.empty() && isExpression(body.back()) && !needsScope(node->kids[kBody], body.back())) {
        c.sure(loop(start, test, sequence({body.back(), node->kids[kStep]}), dropLast(body)));
    }
    if (steps.empty()) return;
    Trees longer = body;
    longer.push_back(steps[0]);
    c.sure(loop(start, test, dropFirst(steps), sequence(longer)));
    if (!isNothing(start) && same(items(start).back(), steps.back()) && !isNothing(test)) {
        c.sure(loop(dropLast(items(start)), sequence({steps.back(), test}), dropLast(steps),
                    node->kids[kBody]));
    }
}

void jumpsToConditions(const Context& c, const Tree& node) {
    if (!is(node, Form::For) && !is(node, Form::ForEach)) return;
    const std::size_t last = node->kids.size() - 1;
    const Trees body = items(node->kids[last]);
    for (auto at = body.begin(); at != body.end(); ++at) {
        if (!is(*at, Form::If) || !isNothing((*at)->kids[2]) || isNothing((*at)->kids[1])) continue;
        const Trees then = items((*at)->kids[1]);
        const Tree rest = sequence({at + 1, body.end()});
        const Tree stays = negation((*at)->kids[0]);
        Trees before(body.begin(), at);
        if (isJump(then.back(), "continue")) {
            before.push_back(make(Form::If, "", {stays, rest, dropLast(then)}));
            c.sure(withKid(node, last, sequence(before)));
        } else if (isJump(then.back(), "break") && is(node, Form::For) && then.size() == 1 &&
                   isExpression(sequence(before))) {
            const Tree& test = node->kids[kTest];
            const Tree own = sequence({sequence(before), stays});
            c.sure(withKid(withKid(node, kBody, rest), kTest,
                           isNothing(test) ? own : binary(test, "&&", own)));
        }
    }
}

/// A loop whose third clause ends by stepping the variable that its condition compares.
struct Counter {
    Tree name;
    Tree bound;
    Tree
        first;  ///< The assignment or declarator that starts it; null if the first clause has none.
    bool up = false;
    bool inclusive = false;
    Tree rest;  ///< The loop without that step.
};

std::optional<Counter> counterOf(const Tree& node) {
    if (!is(node, Form::For) || isNothing(node->kids[kStep])) return std::nullopt;
    const Tree& test = node->kids[kTest];
    const Trees steps = items(node->kids[kStep]);
    if (!isStep(steps.back()) || !is(test, Form::Binary, "< <= > >=")) return std::nullopt;
    Counter counter{
        steps.back()->kids[0],      test->kids[1],          nullptr,
        steps.back()->text == "++", test->text.size() == 2, withKid(node, kStep, dropLast(steps))};
    if (!isName(counter.name) || !same(counter.name, test->kids[0]) ||
        counter.up != (test->text[0] == '<')) {
        return std::nullopt;
    }
    const Tree& start = node->kids[kStart];
    for (const Tree& part : is(start, Form::Declaration) ? start->kids : items(start)) {
        if (is(part, Form::Binary, "=") && same(part->kids[0], counter.name)) counter.first = part;
    }
    return counter;
}

Tree plus(const Tree& value, long step) {
    return valueOf(value) ? number(*valueOf(value) + step)
                          : binary(value, step < 0 ? "-" : "+", atom("1"));
}

void shiftedCounter(const Context& c, const Tree& node) {
    const auto counter = counterOf(node);
    if (!counter) return;
    const auto& [name, bound, first, up, inclusive, rest] = *counter;
    const std::string step = up ? "++" : "--";
    const Tree stepped = inclusive ? make(Form::Postfix, step, {name}) : prefix(step, name);
    const auto tested = [&, up = up, bound = bound](const Tree& tree, const Tree& left) {
        return withKid(tree, kTest, binary(left, up ? "<" : ">", bound));
    };
    c.bold(tested(rest, make(Form::Postfix, step, {name})));
    if (!first) return;
    const auto from = [&, first = first, rest = rest](const Tree& value) {
        return withKid(rest, kStart, replace(rest->kids[kStart], first, withKid(first, 1, value)));
    };
    c.offer(tested(from(plus(first->kids[1], up ? -1 : 1)), stepped),
            mentions(bound, name->text) == 0 && c.facts.spelling(name->text) == "int");
    if (!up || valueOf(first->kids[1]) != (inclusive ? 1 : 0)) return;
    c.bold(withKid(from(bound), kTest, make(Form::Postfix, "--", {name})));
    if (mentions(rest->kids[kBody], name->text) == 0 && items(rest->kids[kStart]).size() == 1) {
        c.bold(
            withKid(withKid(rest, kStart, nothing()), kTest, make(Form::Postfix, "--", {bound})));
    }
}

void rangeLoop(const Context& c, const Tree& node) {
    const auto counter = counterOf(node);
    if (!counter || !counter->up) return;
    Tree range;
    const Tree body = transform(
        sequence({node->kids[kBody], counter->rest->kids[kStep]}), [&](const Tree& use) -> Tree {
            if (!is(use, Form::Index) || !same(use->kids[1], counter->name)) {
                return nullptr;
            }
            range = use->kids[0];
            return counter->name;
        });
    if (!range) return;
    const Tree& start = node->kids[kStart];
    const Tree before =
        !isExpression(start) ? nothing() : replace(start, counter->first, nothing());
    const Tree element = make(Form::Declaration, "auto", {prefix("&", counter->name)});
    c.bold(sequence({before, make(Form::ForEach, "", {element, range, body})}));
}

}  // namespace

Rewrites loopRewrites() {
    return {{"while to for", whileToFor},
            {"for clauses", forClauses},
            {"jumps to conditions", jumpsToConditions},
            {"shifted counter", shiftedCounter},
            {"range loop", rangeLoop}};
}

}  // namespace golf
