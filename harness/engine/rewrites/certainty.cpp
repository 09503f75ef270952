#include "rewrites/certainty.hpp"

#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

bool suitsItsParts(const Program& program, const Tree& tree) {
    const auto known = [&](const Tree& part) {
        return program.typeOf(part)->sort != Sort::Unknown;
    };
    const auto testable = [&](const Tree& part) {
        return isNothing(part) || program.typeOf(part)->isScalar() || !known(part) ||
               program.typeOf(part)->sort == Sort::Stream;
    };
    const bool tests = is(tree, Form::Choice) || is(tree, Form::If) || is(tree, Form::Loop) ||
                       is(tree, Form::Prefix, "!");
    if (tests && !testable(tree->test())) return false;
    if (is(tree, Form::Binary, "&& ||") && !allOf(tree->parts, testable)) return false;
    if (is(tree, Form::Choice) && testable(tree->yes()) != testable(tree->no()) && !known(tree)) {
        return false;
    }
    if (isComparison(tree) && anyOf(tree->parts, [&](const Tree& part) {
            return program.typeOf(part)->sort == Sort::Stream;
        })) {
        return false;
    }
    return !isOperation(tree) || known(tree) || !allOf(tree->parts, known);
}

bool isWellTyped(const Program& program, const Tree& tree) {
    return program.siteOf(tree) != nullptr ||
           (allOf(tree->parts, [&](const Tree& part) { return isWellTyped(program, part); }) &&
            suitsItsParts(program, tree));
}

/// How many sums and products are done in int, and how many in a wider type.
std::pair<int, int> operationCounts(const Program& program, const Tree& tree) {
    std::pair<int, int> counts;
    visit(tree, [&](const Tree& node) {
        if (!is(node, Form::Binary, "+ - * += -= *=")) return;
        const Type* type = arithmetic(program.typeOf(node->left()), program.typeOf(node->right()));
        if (type->isNumber()) ++(type->fitsInt() ? counts.first : counts.second);
    });
    return counts;
}

}  // namespace

bool fits(const Program& program, const Site& site, const Tree& fresh, bool& sure) {
    if (isShapeless(fresh) || (site.role != Role::Statement && !isExpression(fresh))) {
        return false;
    }
    if (site.role == Role::Place && !is(fresh, Form::Index) && !is(fresh, Form::Name) &&
        !is(fresh, Form::Prefix, "* ++ --")) {
        return false;
    }
    if (!isWellTyped(program, fresh)) return false;
    if (site.role == Role::Statement) return true;
    const Type* before = decayed(program.typeOf(site.node));
    const Type* after = decayed(program.typeOf(fresh));
    if (before == after || before->sort == Sort::Unknown || after->sort == Sort::Unknown) {
        return true;
    }
    if (site.isTestedAtMost()) {
        const Site* branch =
            site.under(Form::Sequence) != nullptr && site.isLast() ? site.parent : &site;
        const bool paired = branch->under(Form::Choice) != nullptr && branch->index > 0;
        if (branch->under(Form::Sequence) != nullptr || (before->isNumber() && after->isNumber())) {
            return true;
        }
        return !paired && (after->isScalar() || after->sort == Sort::Stream);
    }
    const bool small = before->fitsInt() && after->fitsInt();
    sure = sure && (small || (before->isText() && after->isText())) &&
           !(small && typeMatters(program, site));
    return true;
}

long typeErrors(const Program& program) {
    return std::count_if(program.sites().begin(), program.sites().end(),
                         [&](const Site& site) { return !suitsItsParts(program, site.node); });
}

bool typeMatters(const Program& program, const Site& site) {
    const Site* user = site.parent;
    while (is(user->node, Form::Choice) || is(user->node, Form::Sequence)) user = user->parent;
    const Tree& node = user->node;
    if (is(node, Form::Variable)) return hasWord(node->type(), "auto");
    if (is(node, Form::Binary)) {
        return !program.typeOf(node->left())->isScalar() ||
               !program.typeOf(node->right())->isScalar();
    }
    return is(node, Form::Braces) || is(node, Form::List) ||
           among(calledName(node), "min max __gcd string setfill");
}

bool shareAChoice(const Program& program, const Tree& b, const Tree& c) {
    const Type* first = decayed(program.typeOf(b));
    const Type* second = decayed(program.typeOf(c));
    return first == second || (first->fitsInt() && second->fitsInt()) ||
           (first->isText() && second->isText());
}

bool keepsValue(const Program& program, const Tree& variable, const Tree& value) {
    const Type* held = decayed(program.typeOf(variable));
    const Type* given = decayed(program.typeOf(value));
    if (held->sort == Sort::Int && given->isPromoted()) {
        return given->sort == Sort::Bool ||
               !anyOf(program.symbolOf(variable->name()).uses,
                      [&](const Site* use) { return typeMatters(program, *use); });
    }
    return held == given ||
           (held->isAddress() && given->isAddress() && held->element() == given->element());
}

bool keepsArithmetic(const Program& program, const Tree& old, const Tree& fresh) {
    if (!isExpression(fresh)) return true;
    const auto before = operationCounts(program, old);
    const auto after = operationCounts(program, fresh);
    if (before.second > 0 && after.first > before.first) return false;
    const auto isUnsigned = [&](const Tree& side) { return program.typeOf(side)->isUnsigned(); };
    const auto isComputedAnew = [&](const Tree& side) {
        return program.siteOf(side) == nullptr && isOperation(side);
    };
    return !is(fresh, Form::Binary, "< <= > >=") || !anyOf(fresh->parts, isUnsigned) ||
           (before == after && !anyOf(fresh->parts, isComputedAnew));
}

bool isHarmless(const Program& program, const Tree& tree) {
    return isPure(program, tree) && !contains(tree, [](const Tree& node) {
               if (is(node, Form::Binary, "/ %")) return valueOf(node->right()).value_or(0) == 0;
               return is(node, {Form::Index, Form::Call}) || is(node, Form::Prefix, "*") ||
                      is(node, Form::Member, "->");
           });
}

bool isSteady(const Program& program, const Tree& value, const Tree& code) {
    return isPure(program, value) &&
           (effectsOf(program, code).writes & effectsOf(program, value).reads).none();
}

bool mayRunFirst(const Program& program, const Tree& value, const Site& part, const Site& whole) {
    for (const Site* site = &part; site != &whole; site = site->parent) {
        const Tree& above = site->parent->node;
        // These run their parts from the left, so only the earlier ones can be in the way.
        const bool ordered =
            is(above, {Form::Sequence, Form::Choice, Form::If, Form::Switch, Form::ForEach}) ||
            is(above, Form::Binary, "&& ||");
        for (std::size_t i = 0; i < (ordered ? site->index : above->parts.size()); ++i) {
            if (i != site->index && !independent(program, value, above->parts[i])) return false;
        }
    }
    return true;
}

}  // namespace golf
