#include <algorithm>

#include "meaning/effects.hpp"
#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

/// For a compound assignment, such as %=, that works in `common` and has `given` on its right.
bool suits(Operation operation, const Type* common, const Type* given) {
    if (common->isInteger()) return given->isInteger();
    return common->isNumber() && !needsIntegers(operation);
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
    if (tree->text == "&") return address(operand);
    if (tree->text == "sizeof") {
        const Cell size = bytesOf(program_.typeOf(operand));
        need(size > 0);
        return [size](Machine&) { return size; };
    }
    if (tree->text == "+") return value(operand);
    return [run = value(operand), sort = typeOf(tree)->sort, inverts = tree->text == "~",
            wraps = dialect_.unoptimised](Machine& m) {
        if (sort == Sort::Real) return fromReal(-asReal(run(m)));
        return inverts ? operate(Operation::Xor, sort, run(m), -1)
                       : operate(Operation::Subtract, sort, 0, run(m), wraps);
    };
}

Run Compiler::address(const Tree& target) {
    need(typeOf(target)->sort != Sort::Array);
    if (const auto found = neighbours_.find(target->symbol); found != neighbours_.end()) {
        place(target);
        return [pointer = found->second.packed()](Machine&) { return pointer; };
    }
    if (!is(target, Form::Index)) {
        return [run = place(target)](Machine& m) { return Span{run(m), 1, 0}.packed(); };
    }
    need(typeOf(target->right())->isInteger() && !typeOf(target->left())->readOnly);
    return [first = elements(target->left()), at = value(target->right())](Machine& m) {
        return moved(first(m), at(m));
    };
}

Run Compiler::stepped(const Tree& tree, bool givesPlace) {
    const Type* type = typeOf(tree);
    need((type->isNumber() && type->sort != Sort::Bool) || type->sort == Sort::Pointer ||
         type->sort == Sort::Iterator);
    const Sort wide = type->isNumber() ? arithmetic(type, type)->sort : Sort::Pointer;
    const Cell by =
        convert(tree->text == "++" ? 1 : -1, Sort::Int, wide == Sort::Real ? wide : Sort::Int);
    return [at = place(tree->operand()), by, after = is(tree, Form::Postfix), givesPlace, wide,
            sort = type->sort, narrow = narrowOf(type), wraps = dialect_.unoptimised](Machine& m) {
        const Cell address = at(m);
        const Cell old = m.load(address);
        Cell fresh =
            wide == Sort::Pointer ? moved(old, by) : operate(Operation::Add, wide, old, by, wraps);
        if (wide != Sort::Pointer && (sort != wide || narrow != Narrow::No)) {
            fresh = narrowed(convert(fresh, wide, sort), narrow);
        }
        m.store(address, fresh);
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
    const Operation operation = plain ? Operation::Add : operationOf(tree->text);
    const Type* given = plain ? type : typeOf(tree->right());
    const bool moves =
        !plain && type->sort == Sort::Pointer && given->isInteger() && isSum(operation);
    const Type* common =
        moves ? basic(Sort::Long) : arithmetic(type, isShift(operation) ? type : given);
    need(plain || suits(operation, common, given));
    // C++ runs the right side first, and so does gcc's C unless that is a call. tcc goes from the
    // left.
    const bool clashes = !is(tree->left(), Form::Name) && clash(tree->left(), tree->right());
    const bool callsLast = dialect_.isC && plain && is(tree->right(), Form::Call);
    const bool isGcc = dialect_.compiler == CompilerName::Gcc;
    need(!(clashes && isGcc && (callsLast || !hasEffect(tree->right()))));
    const bool placeFirst = clashes && dialect_.compiler == CompilerName::Tcc;
    return [at = place(tree->left()),
            right = operand(tree->right(), plain || isShift(operation) ? given : common,
                            clashes && isGcc),
            plain, operation, moves, givesPlace, placeFirst, own = type->sort, wide = common->sort,
            narrow = narrowOf(type), wraps = dialect_.unoptimised](Machine& m) {
        Cell address = placeFirst ? at(m) : 0;
        Cell fresh = right.run(m);
        if (!placeFirst) address = at(m);
        fresh = right.settled(m, fresh);
        if (moves) {
            fresh = moved(m.load(address), operate(operation, wide, 0, fresh));
        } else if (!plain) {
            fresh = operate(operation, wide, convert(m.load(address), own, wide), fresh, wraps);
            fresh = narrowed(convert(fresh, wide, own), narrow);
        }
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
    if (left->sort == Sort::Stream) return left->name == "cin" ? input(tree) : output(tree);
    const Type* right = typeOf(tree->right());
    const bool clashes = clash(tree->left(), tree->right());
    // gcc takes the left side of a comma out of an operand, and runs it before all the rest.
    need(!clashes || dialect_.compiler != CompilerName::Gcc ||
         !contains(tree, [](const Tree& node) { return is(node, Form::Sequence); }));
    if (left->sort == Sort::Library || right->sort == Sort::Library) {
        need(!clashes);
        return stringOperation(tree);
    }
    if (!left->isNumber() || !right->isNumber()) return pointerOperation(tree);
    const Operation operation = operationOf(tree->text);
    const Type* common = arithmetic(left, isShift(operation) ? left : right);
    const bool wraps = dialect_.unoptimised;
    if (const std::optional<long> constant = valueOf(tree->right());
        constant && common->sort == Sort::Int) {
        return [a = value(tree->left()), b = *constant, operation, wraps](Machine& m) {
            return operate(operation, Sort::Int, a(m), b, wraps);
        };
    }
    const bool commutes = !among(tree->text, "- / % << >>");
    const Narrow narrow = isComparison(tree) ? Narrow::No : narrowOf(common);
    return [a = operand(tree->left(), common, clashes, commutes),
            b = converted(tree->right(), isShift(operation) ? right : common), operation,
            sort = common->sort, narrow, wraps](Machine& m) {
        const Cell first = a.run(m);
        const Cell second = b(m);
        const Cell result = operate(operation, sort, a.settled(m, first), second, wraps);
        return narrow == Narrow::No ? result : narrowed(result, narrow);
    };
}

Run Compiler::pointerOperation(const Tree& tree) {
    const Type* left = decayed(typeOf(tree->left()));
    const Type* right = decayed(typeOf(tree->right()));
    const Operation operation = operationOf(tree->text);
    const Run a = value(tree->left());
    const Run b = value(tree->right());
    if (left->isInteger() || right->isInteger()) {
        // A pointer that is not null is above 0, and is no other number.
        if (is(tree->right(), Form::Number, "0") && is(tree, Form::Binary, "== != >")) {
            return [a, equal = tree->text == "=="](Machine& m) {
                return Cell{(a(m) == 0) == equal ? 1 : 0};
            };
        }
        need(isSum(operation) &&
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

}  // namespace golf
