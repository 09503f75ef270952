// The order of what the standard leaves unordered, as each compiler has it. Golfers lean on it.
#include "meaning/effects.hpp"
#include "model/compiler.hpp"

namespace golf {

bool hasEffect(const Tree& tree) {
    return contains(tree, [](const Tree& node) {
        return isStep(node) || isAssignment(node) || is(node, Form::Call) ||
               is(node, Form::Binary, ">>");
    });
}

bool Compiler::clash(const Tree& first, const Tree& second) {
    if ((!hasEffect(first) && !hasEffect(second)) || independent(program_, first, second)) {
        return false;
    }
    need(dialect_.compiler != CompilerName::Any);
    ++liberties_;
    return true;
}

bool Compiler::isInRegister(const Tree& tree) const {
    const auto slot = is(tree, Form::Name) ? visible_.find(tree->symbol) : visible_.end();
    if (slot == visible_.end() || slot->second.global || slot->second.reference) return false;
    const auto& uses = program_.symbolOf(tree).uses;
    return std::none_of(uses.begin(), uses.end(),
                        [](const Site* use) { return is(use->parent->node, Form::Prefix, "&"); });
}

Operand Compiler::operand(const Tree& tree, const Type* to, bool clashes, bool commutes) {
    const Type* type = typeOf(tree);
    const bool isTcc = dialect_.compiler == CompilerName::Tcc;
    // A conversion makes a copy at once, but tcc widens a char as it loads it.
    const bool asItIs = type == to || (isTcc && type->fitsInt() && to->sort == Sort::Int);
    if (!clashes || !asItIs || !(type->isNumber() || type->sort == Sort::Pointer)) {
        return {converted(tree, to)};
    }
    // tcc loads any variable or element only when the operation needs it.
    if (isTcc && (is(tree, {Form::Name, Form::Index}) || is(tree, Form::Prefix, "*"))) {
        return {place(tree, false), true};
    }
    if (dialect_.compiler != CompilerName::Gcc) return {converted(tree, to)};
    // gcc does so with a local, even after it has assigned to it. It puts a global last if it may.
    if (isInRegister(tree) || (commutes && is(tree, Form::Name) && tree->symbol != 0)) {
        return {place(tree, false), true};
    }
    if (isAssignment(tree) && isInRegister(tree->left())) return {assignment(tree, true), true};
    if (is(tree, Form::Prefix, "++ --") && isInRegister(tree->operand())) {
        return {stepped(tree, true), true};
    }
    return {converted(tree, to)};
}

bool Compiler::argumentsClash(const Tree& call) {
    bool found = false;
    for (std::size_t i = 1; i < call->argumentCount() && !found; ++i) {
        for (std::size_t j = 0; j < i && !found; ++j) {
            found = clash(call->argument(j), call->argument(i));
        }
    }
    return found;
}

}  // namespace golf
