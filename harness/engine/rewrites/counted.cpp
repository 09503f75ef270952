#include "rewrites/counted.hpp"

namespace golf {
namespace {

bool sets(const Tree& statement, const Tree& name) {
    if (is(statement, Form::Variable)) {
        return same(statement->name(), name) && isExpression(statement->value());
    }
    return is(statement, Form::Binary, "=") && same(statement->left(), name);
}

}  // namespace

std::optional<Counted> countedAt(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Loop) || !is(node->test(), Form::Binary, "< <= > >= != -")) {
        return std::nullopt;
    }
    const Trees body = joined(items(node->body()), items(node->step()));
    if (body.empty() || !isStep(body.back()) || !is(body.back()->operand(), Form::Name)) {
        return std::nullopt;
    }
    Counted loop{&site,
                 site.sibling(-1),
                 body.back()->operand(),
                 number(0),
                 node->test()->right(),
                 sequence(slice(body, 0, body.size() - 1)),
                 body.back()->text == "--"};
    if (!same(node->test()->left(), loop.name) || !program.typeOf(loop.name)->isInteger()) {
        return std::nullopt;
    }
    if (is(node->test(), Form::Binary, "<= >=")) {
        loop.end = gathered(program, binary(loop.end, loop.down ? "-" : "+", number(1)));
    }
    if (!sets(loop.setter, loop.name)) loop.setter = nothing();
    if (!isNothing(loop.setter)) loop.start = loop.setter->parts.back();
    const auto inLoop = [&](const Site* use) {
        return site.holds(use) || use->parent->node == loop.setter;
    };
    loop.closed = !isNothing(loop.setter) && allOf(program.symbolOf(loop.name).uses, inLoop) &&
                  !mayWrite(program, loop.work, loop.name) &&
                  isSteady(program, loop.end, loop.work);
    return loop;
}

}  // namespace golf
