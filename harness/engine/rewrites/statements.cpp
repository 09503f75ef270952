// Moves statements past each other, and into or out of the expressions beside them.
#include "rewrites/rules.hpp"
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

/// A spare argument comes out of its call again.
///     C: a;main(){puts("x",a=0);}
///  ~> C: a;main(){a=!puts("x");}
constexpr std::string_view kSpareArguments = R"(
    unused: f(a,x=0) ~> x=f(a)
    unused: f(a,x=0) ~> x=!f(a)
    unused: puts(a,b) ~> puts(a),b
)";

bool isMovable(const Tree& tree) {
    return !is(tree, Form::Label) && !is(tree, Form::Jump) && !is(tree, Form::Directive) &&
           !is(tree, Form::Unread);
}

bool needs(const Tree& user, const Tree& declaration) {
    if (is(declaration, Form::Template)) return needs(user, declaration->body());
    if (!isDeclaration(declaration)) return false;
    return contains(declaration->name(), [&](const Tree& name) {
        return name->symbol != 0 && mentions(user, name->symbol) > 0;
    });
}

/// Two neighbours change places, which gains nothing until another rewrite finds them so.
///     a=1,b=2;
///  => b=2,a=1;
Edits swapped(const Program& program, const Site& site) {
    const bool global = site.isTopLevel();
    const Tree& first = site.node;
    const Tree second = site.sibling(1);
    if (isNothing(second) || !(global || site.end->isDiscarded()) || !isMovable(first) ||
        !isMovable(second) || needs(second, first)) {
        return {};
    }
    if (global && !is(first, Form::Variable) && !is(second, Form::Variable)) return {};
    if (global && !is(first, Form::Variable) && !is(first, Form::Function)) return {};
    return {replacing(first, sequence({copyOf(second), first}),
                      global || independent(program, first, second))
                .remove(second)};
}

/// The part of a statement that runs first, and once.
const Site* headOf(const Site& statement) {
    const Tree& node = statement.node;
    if (is(node, Form::If) || is(node, Form::Switch) || is(node, Form::Jump, "return")) {
        return &statement + 1;
    }
    return isExpression(node) || is(node, Form::Variable) ? &statement : nullptr;
}

/// Whether a use of a variable is the only one in `whole`, but for those that surely come after it.
bool isFirstUse(const Site& use, const Site& whole) {
    const Site* part = &whole;
    while (part != &use && (is(part->node, Form::Choice) || is(part->node, Form::Binary, "&& ||") ||
                            is(part->node, Form::Sequence))) {
        ++part;
    }
    return part->holds(&use) && alwaysRuns(use, whole) &&
           within(*part, [&](const Site& each) { return same(each.node, use.node); }).size() == 1;
}

/// An assignment or a step moves into a use of its variable beside it.
///     putchar(a+48),a++,b++;
///  => putchar(a+++48),b++;
Edits foldedEffect(const Program& program, const Site& site) {
    const Tree& effect = site.node;
    if (!site.isDiscarded() || site.under(Form::Sequence) == nullptr ||
        !(isStep(effect) || isAssignment(effect))) {
        return {};
    }
    const Tree& target = effect->left();
    Edits edits;
    for (const long side : {1, -1}) {
        const Site* other = program.siteOf(site.sibling(side));
        const Site* head = other != nullptr ? headOf(*other) : nullptr;
        if (head == nullptr || (side < 0 && (!isStep(effect) || head != other))) continue;
        Tree moved = copyOf(effect);
        if (isStep(effect)) {
            moved = side > 0 ? prefix(effect->text, target) : postfix(target, effect->text);
        }
        const Sites uses = within(
            *head, [&](const Site& each) { return each.isRvalue() && same(each.node, target); });
        for (const Site* use : uses) {
            const Tree rest = transform(head->node, [&](const Tree& node) {
                return same(node, target) ? number(0) : nullptr;
            });
            const bool alone = side > 0 ? isFirstUse(*use, *head)
                                        : mentions(head->node, rootOf(target)->symbol) == 1 &&
                                              alwaysRuns(*use, *head);
            edits.push_back(replacing(use->node, moved,
                                      alone && independent(program, effect, rest) &&
                                          !mayWrite(program, head->node, rootOf(target)))
                                .remove(effect));
        }
    }
    return edits;
}

/// An assignment or a step comes out of its expression, so that it can go elsewhere.
///     b=a++*2;
///  ~> b=a*2,a++;
Edits unfoldedEffect(const Program& program, const Site& site) {
    const Tree& effect = site.node;
    if (site.isDiscarded() || site.role == Role::Fixed ||
        !(isStep(effect) || isAssignment(effect)) || !isPure(program, effect->left())) {
        return {};
    }
    const Site* whole = statementOf(site);
    if (whole == nullptr || (!isExpression(whole->node) && !is(whole->node, Form::If) &&
                             !is(whole->node, Form::Loop))) {
        return {};
    }
    const bool after = is(effect, Form::Postfix);
    const Tree own = copyOf(effect);
    Edit edit = guess(effect, effect->left());
    if (!is(whole->node, Form::Loop)) {
        return {edit.replace(whole->node,
                             after ? sequence({whole->node, own}) : sequence({own, whole->node}))};
    }
    const Tree& body = whole->node->body();
    if (after) return {edit.replace(body, sequence({own, body}))};
    return {edit.replace(body, sequence({body, own}))
                .replace(whole->node, sequence({own, whole->node}))};
}

/// A statement stands in for a constant beside it, or becomes a spare argument: of printf, or in
/// C of any call.
///     puts("x"),a=0;
///  ~> a=!puts("x");
Edits nestedStatement(const Program& program, const Site& site) {
    if (!site.isDiscarded() || !isExpression(site.node) || is(site.node, Form::Sequence) ||
        !program.typeOf(site.node)->isInteger()) {
        return {};
    }
    Edits edits;
    const Tree moved = copyOf(site.node);
    for (const long side : {1, -1}) {
        const Site* other = program.siteOf(site.sibling(side));
        if (other == nullptr || !isExpression(other->node)) continue;
        if (is(site.node, Form::Call) && isAssignment(other->node) &&
            valueOf(other->node->right())) {
            const Tree& constant = other->node->right();
            edits.push_back(
                guess(constant, isZero(constant) ? prefix("!", moved) : moved).remove(site.node));
        }
        const bool takesAny = program.dialect().isC && program.dialect().implicitInt;
        if (calledName(other->node) == "printf" || (takesAny && is(other->node, Form::Call))) {
            edits.push_back(guess(other->node, call(other->node->callee(),
                                                    joined(other->node->arguments(), {moved})))
                                .remove(site.node));
        }
    }
    return edits;
}

}  // namespace

Rewrites statementRewrites() {
    return {{"moved statements", WITH_ID(swapped)},
            {"folded effects", WITH_ID(foldedEffect)},
            {"folded effects", WITH_ID(unfoldedEffect)},
            {"folded effects", WITH_ID(nestedStatement)},
            ruleRewrite("folded effects", WITH_ID(kSpareArguments))};
}

}  // namespace golf
