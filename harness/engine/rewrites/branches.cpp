// Rewrites of branches, and of neighbouring statements.
#include "rewrites/rewrite.hpp"

namespace golf {
namespace {

bool convertible(const Facts& facts, const Tree& a, const Tree& b) {
    const Type type = facts.typeOf(a);
    return type <= Type::Real ? facts.typeOf(b) <= Type::Real : type == facts.typeOf(b);
}

void ifToOperator(const Context& c, const Tree& node) {
    if (!is(node, Form::If)) return;
    const Tree& condition = node->kids[0];
    const Tree& then = node->kids[1];
    const Tree& otherwise = node->kids[2];
    if (is(then, Form::If) && isNothing(otherwise) && isNothing(then->kids[2])) {
        c.sure(withKid(then, 0, binary(condition, "&&", then->kids[0])));
    }
    if (!isExpression(then) || !isExpression(otherwise)) return;
    const auto padded = [&](const Tree& arm) {
        return c.facts.typeOf(arm) <= Type::Real ? arm : sequence({arm, atom("0")});
    };
    if (!isNothing(otherwise) && convertible(c.facts, then, otherwise)) {
        c.sure(choice(condition, then, otherwise));
    } else if (isNothing(otherwise) && c.facts.typeOf(then) <= Type::Stream) {
        c.sure(binary(condition, "&&", then));
    } else {
        c.sure(choice(condition, padded(then), padded(otherwise)));
    }
}

void swapBranches(const Context& c, const Tree& node) {
    const Trees& kids = node->kids;
    if ((is(node, Form::Choice) || is(node, Form::If)) && !isNothing(kids[1]) &&
        !isNothing(kids[2])) {
        c.sure(make(node->form, "", {negation(kids[0]), kids[2], kids[1]}));
    }
    if (is(node, Form::Binary, "&& ||") && c.site.isDiscarded()) {
        c.sure(binary(negation(kids[0]), node->text == "&&" ? "||" : "&&", kids[1]));
    }
}

void guardedEffect(const Context& c, const Tree& condition, const Tree& effect) {
    if (!isAssignment(effect) && !isStep(effect)) return;
    const Tree& place = effect->kids[0];
    if (!isPure(place) || !isPure(condition) || c.facts.typeOf(place) > Type::Real) return;
    const Tree flag = isBoolean(condition) ? condition : prefix("!", prefix("!", condition));
    if (isStep(effect)) {
        return c.offer(binary(place, effect->text.substr(1) + "=", flag), isName(place));
    }
    const Tree& value = effect->kids[1];
    if (effect->text == "=") {
        c.offer(binary(place, "=", choice(condition, value, place)), isName(place));
    }
    if (effect->text == "=" && valueOf(value) == 0) {
        c.bold(binary(place, "*=", negation(condition)));
    }
    if (effect->text == "=" && valueOf(value) == 1) c.bold(binary(place, "|=", condition));
    if (among(effect->text, "+= -=")) c.bold(withKid(effect, 1, binary(flag, "*", value)));
}

void conditionalForms(const Context& c, const Tree& node) {
    const Trees& kids = node->kids;
    const bool discarded = c.site.isDiscarded();
    // A discarded arm of a ?: keeps its type, which must suit the other arm.
    const bool free =
        discarded && (!is(c.site.parent->node, Form::Choice) || c.facts.typeOf(node) <= Type::Real);
    if (is(node, Form::Binary, "&& ||") && discarded && c.facts.typeOf(kids[1]) <= Type::Real) {
        const bool when = node->text == "&&";
        c.sure(when ? choice(kids[0], kids[1], atom("0")) : choice(kids[0], atom("0"), kids[1]));
        guardedEffect(c, when ? kids[0] : negation(kids[0]), kids[1]);
    }
    if (!is(node, Form::Choice) || isNothing(kids[1])) return;
    const bool truth = c.site.role == Role::Truth;
    if (!c.portable && ((same(kids[0], kids[1]) && isPure(kids[0])) ||
                        (free && isPure(kids[1]) && c.facts.isWhole(kids[0])))) {
        c.offer(withKid(node, 1, nothing()), c.facts.isWhole(node));
    }
    if (free && isPure(kids[2])) {
        c.sure(binary(kids[0], "&&", kids[1]));
        guardedEffect(c, kids[0], kids[1]);
    }
    if (free && isPure(kids[1])) c.sure(binary(kids[0], "||", kids[2]));
    if (discarded) return;
    if (valueOf(kids[2]) == 0) {
        if (valueOf(kids[1]) == 1) c.offer(kids[0], truth || isBoolean(kids[0]));
        c.offer(binary(kids[0], "&&", kids[1]), truth || isBoolean(kids[1]));
    }
    if (valueOf(kids[1]) == 1) c.offer(binary(kids[0], "||", kids[2]), truth || isBoolean(kids[2]));
}

/// `a` and `b` with their one differing part replaced by a choice; null if they differ otherwise.
Tree withChoiceInside(const Facts& facts, const Tree& condition, const Tree& a, const Tree& b) {
    if (a->form != b->form || a->text != b->text || a->kids.size() != b->kids.size()) {
        return nullptr;
    }
    Tree result;
    for (std::size_t i = 0; i < a->kids.size(); ++i) {
        if (same(a->kids[i], b->kids[i])) continue;
        const bool values =
            isExpression(a->kids[i]) && !isNothing(a->kids[i]) && !isNothing(b->kids[i]);
        if (result || !values || (i == 0 && is(a, Form::Call))) return nullptr;
        const bool printed =
            !streamChain(a).empty() && facts.typeOf(a->kids[i]) != facts.typeOf(b->kids[i]);
        if (printed || !convertible(facts, a->kids[i], b->kids[i])) return nullptr;
        result = withKid(a, i, choice(condition, a->kids[i], b->kids[i]));
    }
    return result;
}

void hoist(const Context& c, const Tree& node) {
    if (!is(node, Form::If) && !is(node, Form::Choice)) return;
    const Tree& condition = node->kids[0];
    const Tree& a = node->kids[1];
    const Tree& b = node->kids[2];
    if (isNothing(a) || isNothing(b)) return;
    if (!is(a, Form::Sequence) && (isExpression(a) || is(a, Form::Return))) {
        if (const Tree inside = withChoiceInside(c.facts, condition, a, b)) {
            c.offer(inside,
                    isPure(condition) && !is(a, Form::Choice) && !is(a, Form::Binary, "&& ||"));
        }
    }
    // x op= y beside x = z is first spelt out, so that the next step can share "x =".
    for (std::size_t arm = 1; arm <= 2; ++arm) {
        const Tree& own = node->kids[arm];
        const Tree& other = node->kids[3 - arm];
        if (!isAssignment(own) || own->text == "=" || !is(other, Form::Binary, "=") ||
            !same(own->kids[0], other->kids[0])) {
            continue;
        }
        const Tree value =
            binary(own->kids[0], own->text.substr(0, own->text.size() - 1), own->kids[1]);
        const Tree spelt = withKid(node, arm, withKid(other, 1, value));
        if (const Tree inside =
                withChoiceInside(c.facts, condition, spelt->kids[1], spelt->kids[2])) {
            c.offer(inside, isPure(condition) && isPure(own->kids[0]));
        }
    }
    const Trees first = items(a);
    const Trees second = items(b);
    const auto without = [&](long front, long back) {
        const auto arm = [&](const Trees& all) {
            const Tree rest = sequence({all.begin() + front, all.end() - back});
            return isNothing(rest) && is(node, Form::Choice) ? atom("0") : rest;
        };
        return make(node->form, "", {condition, arm(first), arm(second)});
    };
    if (same(first.back(), second.back())) {
        c.offer(sequence({without(0, 1), first.back()}), is(node, Form::If));
    }
    if (same(first[0], second[0])) {
        c.offer(sequence({first[0], without(1, 0)}),
                is(node, Form::If) && c.facts.independent(first[0], condition));
    }
}

void returns(const Context& c, const Tree& node) {
    if (is(node, Form::If) && !isNothing(node->kids[1]) &&
        is(items(node->kids[1]).back(), Form::Return) && !isNothing(node->kids[2])) {
        c.sure(sequence({withKid(node, 2, nothing()), node->kids[2]}));
    }
    const auto pair = pairAt(c);
    if (!pair || !is(pair->second, Form::Return) || isNothing(pair->second->kids[0])) return;
    const Tree& value = pair->second->kids[0];
    if (isExpression(node)) pair->offer(withKid(pair->second, 0, sequence({node, value})), true);
    if (is(node, Form::If) && is(node->kids[1], Form::Return) && isNothing(node->kids[2])) {
        const Tree& early = node->kids[1]->kids[0];
        pair->offer(withKid(pair->second, 0, choice(node->kids[0], early, value)),
                    convertible(c.facts, early, value));
    }
}

/// Offers `tree` with each mention of `name` in turn replaced. `always` says whether it is always
/// evaluated.
void eachMention(const Tree& tree, const std::string& name, const Tree& fresh, bool always,
                 const std::function<void(const Tree&, bool)>& found) {
    if (is(tree, Form::Atom) && tree->text == name) return found(fresh, always);
    const bool statement = !isExpression(tree);
    if (statement && !is(tree, Form::If) && !is(tree, Form::Return) && !is(tree, Form::For)) return;
    for (std::size_t i = 0; i < (statement ? 1 : tree->kids.size()); ++i) {
        const bool place =
            i == 0 && (isAssignment(tree) || isStep(tree) || is(tree, Form::Prefix, "&"));
        if ((place && isName(tree->kids[0])) || is(tree, Form::Lambda)) continue;
        const bool maybe = i > 0 && (is(tree, Form::Choice) || is(tree, Form::Binary, "&& ||"));
        eachMention(tree->kids[i], name, fresh, always && !maybe,
                    [&](const Tree& kid, bool sure) { found(withKid(tree, i, kid), sure); });
    }
}

void foldEffects(const Context& c, const Tree& node) {
    const auto pair = pairAt(c);
    if (!pair) return;
    const auto fold = [&](const Tree& effect, const Tree& host, const Tree& fresh) {
        if (!isName(effect->kids[0])) return;
        const std::string& name = effect->kids[0]->text;
        const bool alone =
            mentions(host, name) == 1 && !c.facts.callsOwn(host) && !mayWrite(host, name) &&
            (isStep(effect) ||
             c.facts.independent(effect->kids[1], substitute(host, name, atom("0"))));
        eachMention(host, name, fresh, true,
                    [&](const Tree& folded, bool always) { pair->offer(folded, always && alone); });
    };
    const Tree& second = pair->second;
    if (isStep(node)) fold(node, second, prefix(node->text, node->kids[0]));
    if (isAssignment(node)) fold(node, second, node);
    if (isStep(second) && isExpression(node) && pair->role >= Role::Unused) {
        fold(second, node, make(Form::Postfix, second->text, second->kids));
    }
}

void moveStatements(const Context& c, const Tree& node) {
    if (is(node, Form::Sequence) && c.site.role == Role::Statement &&
        is(c.site.parent->node, Form::Sequence)) {
        c.offerFile(
            c.site.parent->fileWith(splice(c.site.parent->node, c.site.index, 1, node->kids)),
            false);
    }
    const auto pair = pairAt(c);
    if (!pair) return;
    const Tree& second = pair->second;
    if (isExpression(node) && is(second, Form::If)) {
        pair->offer(withKid(second, 0, sequence({node, second->kids[0]})), true);
    }
    const bool independent = c.facts.independent(node, second);
    if (pair->role >= Role::Unused && (independent || isExpression(sequence({node, second})))) {
        pair->offer(make(Form::List, "", {second, node}), independent);
    }
}

}  // namespace

Rewrites branchRewrites() {
    return {{"if to an operator", ifToOperator},
            {"swapped branches", swapBranches},
            {"conditional forms", conditionalForms},
            {"hoisting", hoist},
            {"merged returns", returns},
            {"folded effects", foldEffects},
            {"moved statements", moveStatements}};
}

}  // namespace golf
