#include <algorithm>

#include "meaning/effects.hpp"
#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

bool hasEffect(const Tree& tree) {
    return contains(tree, [](const Tree& node) {
        return isStep(node) || isAssignment(node) || is(node, Form::Call) ||
               is(node, Form::Binary, ">>");
    });
}

}  // namespace

Run Compiler::unary(const Tree& tree) {
    const Tree& operand = tree->operand();
    if (isStep(tree)) return stepped(tree, false);
    if (tree->text == "*") {
        return typeOf(tree)->sort == Sort::Array ? element(tree) : loaded(element(tree));
    }
    if (tree->text == "!") {
        return [run = truth(operand)](Machine& m) { return Cell{run(m) == 0 ? 1 : 0}; };
    }
    if (tree->text == "&") {
        need(typeOf(operand)->sort != Sort::Array);
        if (!is(operand, Form::Index)) {
            return [run = place(operand)](Machine& m) { return Span{run(m), 1, 0}.packed(); };
        }
        need(typeOf(operand->right())->isInteger() && !typeOf(operand->left())->readOnly);
        return [first = elements(operand->left()), at = value(operand->right())](Machine& m) {
            return moved(first(m), at(m));
        };
    }
    need(tree->text != "sizeof");
    if (tree->text == "+") return value(operand);
    return
        [run = value(operand), sort = typeOf(tree)->sort, inverts = tree->text == "~"](Machine& m) {
            return inverts ? operate(Operation::Xor, sort, run(m), -1)
                           : operate(Operation::Subtract, sort, 0, run(m));
        };
}

Run Compiler::stepped(const Tree& tree, bool givesPlace) {
    const Type* type = typeOf(tree);
    need((type->isInteger() && type->sort != Sort::Bool) || type->sort == Sort::Pointer ||
         type->sort == Sort::Iterator);
    const Sort wide = type->isInteger() ? arithmetic(type, type)->sort : Sort::Pointer;
    return [at = place(tree->operand()), by = tree->text == "++" ? 1 : -1,
            after = is(tree, Form::Postfix), givesPlace, wide, sort = type->sort](Machine& m) {
        const Cell address = at(m);
        const Cell old = m.load(address);
        const Cell fresh =
            m.store(address, wide == Sort::Pointer
                                 ? moved(old, by)
                                 : convert(operate(Operation::Add, wide, old, by), wide, sort));
        if (givesPlace) return address;
        return after ? old : fresh;
    };
}

Run Compiler::assignment(const Tree& tree, bool givesPlace) {
    const Type* type = typeOf(tree->left());
    if (type->isLibrary("string") && tree->text == "+=") {
        return appended(tree->left(), tree->right(), givesPlace);
    }
    const bool plain = tree->text == "=";
    // C++ evaluates the right side first, and gcc does that only where a name is assigned to.
    if (dialect_.isC || !is(tree->left(), Form::Name)) {
        checkOrder(tree->left(), tree->right(), !dialect_.isC && hasEffect(tree->right()));
    }
    const Run at = place(tree->left());
    if (plain) {
        return [at, run = converted(tree->right(), type), givesPlace](Machine& m) {
            const Cell fresh = run(m);
            const Cell address = at(m);
            m.store(address, fresh);
            return givesPlace ? address : fresh;
        };
    }
    const Operation operation = operationOf(tree->text);
    const Type* given = typeOf(tree->right());
    const bool moves =
        type->sort == Sort::Pointer && given->isInteger() && operation <= Operation::Subtract;
    const Type* common =
        moves ? basic(Sort::Long) : arithmetic(type, operation >= Operation::Left ? type : given);
    need(common->isInteger() ? given->isInteger()
                             : common->isNumber() && operation <= Operation::Divide);
    return [at, run = converted(tree->right(), operation >= Operation::Left ? given : common),
            operation, moves, givesPlace, own = type->sort, wide = common->sort](Machine& m) {
        const Cell by = run(m);
        const Cell address = at(m);
        const Cell old = m.load(address);
        const Cell fresh =
            moves ? moved(old, operate(operation, wide, 0, by))
                  : convert(operate(operation, wide, convert(old, own, wide), by), wide, own);
        m.store(address, fresh);
        return givesPlace ? address : fresh;
    };
}

Run Compiler::binary(const Tree& tree) {
    if (isAssignment(tree)) return assignment(tree, false);
    if (tree->text == "&&" || tree->text == "||") {
        return [a = truth(tree->left()), b = truth(tree->right()),
                either = tree->text == "||"](Machine& m) {
            return Cell{((a(m) != 0) == either ? either : b(m) != 0) ? 1 : 0};
        };
    }
    const Type* left = typeOf(tree->left());
    const Type* right = typeOf(tree->right());
    if (left->sort == Sort::Stream) return left->name == "cin" ? input(tree) : output(tree);
    // gcc reorders the operands of what commutes, and takes a comma's left side out.
    const bool ordered = among(tree->text, "/ %") || (tree->text == "-" && hasEffect(tree->left()));
    checkOrder(tree->left(), tree->right(), ordered && !contains(tree, [](const Tree& node) {
                                                return is(node, Form::Sequence);
                                            }));
    if (left->sort == Sort::Library || right->sort == Sort::Library) return stringOperation(tree);
    if (!left->isNumber() || !right->isNumber()) return pointerOperation(tree);
    const Operation operation = operationOf(tree->text);
    const Type* common = arithmetic(left, operation >= Operation::Left ? left : right);
    if (const std::optional<long> constant = valueOf(tree->right());
        constant && common->sort == Sort::Int) {
        return [a = value(tree->left()), b = *constant, operation](Machine& m) {
            return operate(operation, Sort::Int, a(m), b);
        };
    }
    return [a = converted(tree->left(), common),
            b = converted(tree->right(), operation >= Operation::Left ? right : common), operation,
            sort = common->sort](Machine& m) {
        const Cell first = a(m);
        return operate(operation, sort, first, b(m));
    };
}

Run Compiler::pointerOperation(const Tree& tree) {
    const Type* left = decayed(typeOf(tree->left()));
    const Type* right = decayed(typeOf(tree->right()));
    const Operation operation = operationOf(tree->text);
    const Run a = value(tree->left());
    const Run b = value(tree->right());
    if (left->isInteger() || right->isInteger()) {
        need(operation <= Operation::Subtract &&
             (left->isInteger() ? right : left)->element()->sort != Sort::Array);
        return [a, b, operation, swapped = left->isInteger()](Machine& m) {
            const Cell first = a(m);
            return swapped ? moved(b(m), first)
                           : moved(first, operate(operation, Sort::Long, 0, b(m)));
        };
    }
    need((left->sort == Sort::Pointer || left->sort == Sort::Iterator) &&
         left->sort == right->sort && left->element() == right->element());
    return [a, b, operation](Machine& m) {
        const Span first = Span::of(a(m));
        const Span second = Span::of(b(m));
        require(first.base == second.base);
        return operate(operation, Sort::Long, first.at, second.at);
    };
}

/// Two parts that the standard leaves unordered must not affect each other, unless gcc's order for
/// them is known. Even then it reads a local only when it needs the value.
void Compiler::checkOrder(const Tree& first, const Tree& second, bool orderIsKnown) const {
    if ((!hasEffect(first) && !hasEffect(second)) || independent(program_, first, second)) return;
    need(orderIsKnown && dialect_.gccOrder);
    const auto sharesLocal = [&](const Tree& reader, const Tree& writer) {
        return contains(reader, [&](const Tree& name) {
            return name->symbol != 0 && !program_.symbolOf(name).isGlobal() &&
                   mayWrite(program_, writer, name);
        });
    };
    need(!sharesLocal(first, second) && !sharesLocal(second, first));
}

void Compiler::checkArguments(const Tree& call) const {
    for (std::size_t i = 1; i < call->argumentCount(); ++i) {
        for (std::size_t j = 0; j < i; ++j) checkOrder(call->argument(j), call->argument(i), true);
    }
}

}  // namespace golf
