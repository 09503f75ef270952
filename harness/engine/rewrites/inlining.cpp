// Writes a function, or a lambda that has a name, out where it is called.
#include <utility>

#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

constexpr std::size_t kMostCopies = 3;

/// What becomes of a `return` inside a loop.
enum class Exit { Break, Stay, Goto };

bool returns(const Tree& tree) {
    if (is(tree, Form::Jump)) return tree->text == "return";
    return !isExpression(tree) && !is(tree, Form::Variable) && anyOf(tree->parts, returns);
}

bool alwaysReturns(const Tree& tree) {
    if (is(tree, Form::If)) return alwaysReturns(tree->yes()) && alwaysReturns(tree->no());
    return is(tree, Form::Sequence) ? !isNothing(tree) && alwaysReturns(tree->parts.back())
                                    : is(tree, Form::Jump, "return");
}

/// A function's body, with each `return` turned into an assignment to the result.
class Lowering {
  public:
    Lowering(Tree result, Exit exit) : result_(std::move(result)), exit_(exit) {}

    Tree whole(const Tree& body) {
        const Tree lowered = tail(items(body));
        return jumped_
                   ? sequence({make(Form::Block, "", {lowered}), make(Form::Label, "", {label_})})
                   : lowered;
    }

    bool sure = true, hasLoop = false;

  private:
    [[nodiscard]] Tree storing(const Tree& value) const {
        return isNothing(result_) || isNothing(value) ? value : binary(result_, "=", value);
    }

    /// For statements after which the function ends.
    Tree tail(const Trees& all) {
        const auto first = std::find_if(all.begin(), all.end(), returns);
        if (first == all.end()) return sequence(all);
        const Tree before = sequence({all.begin(), first});
        const Trees rest(first + 1, all.end());
        const Tree& item = *first;
        if (is(item, Form::Jump)) return sequence({before, storing(item->operand())});
        if (is(item, Form::If) &&
            (rest.empty() || alwaysReturns(item->yes()) || alwaysReturns(item->no()))) {
            return sequence({before, ifElse(item->test(), tail(joined(items(item->yes()), rest)),
                                            tail(joined(items(item->no()), rest)))});
        }
        hasLoop = true;
        const bool simple = rest.empty() || (rest.size() == 1 && is(rest[0], Form::Jump, "return"));
        if (exit_ == Exit::Goto || !simple || is(item, Form::If)) {
            jumped_ = true;
            return sequence({before, leaving(item, jump("goto", label_)), tail(rest)});
        }
        const bool nested = contains(item->body(), [](const Tree& node) {
            return (isLoop(node) || is(node, Form::Switch)) && returns(node);
        });
        sure = exit_ == Exit::Break && !nested && (rest.empty() || isConstant(rest[0]->operand()));
        return sequence(
            {before, tail(rest), leaving(item, exit_ == Exit::Break ? jump("break") : nothing())});
    }

    [[nodiscard]] Tree leaving(const Tree& tree, const Tree& how) const {
        return transform(tree, [&](const Tree& node) {
            if (is(node, Form::Jump, "return")) return sequence({storing(node->operand()), how});
            return returns(node) ? nullptr : node;
        });
    }

    Tree result_, label_ = freshName();
    Exit exit_;
    bool jumped_ = false;
};

class Inliner {
  public:
    Inliner(const Program& program, Tree function)
        : program_(program),
          function_(std::move(function)),
          result_(program.typeOf(function_)->arguments[0]) {}

    /// For a body that is one expression.
    bool asExpression(const Site& call, Edit& edit) const {
        Trees all = items(function_->body());
        if (!all.empty() && is(all.back(), Form::Jump, "return")) {
            all.back() = converted(all.back()->operand());
            const Type* given = program_.typeOf(all.back());
            const bool widened =
                given != result_ && given->isPromoted() && given->sort != Sort::Bool;
            edit.sure = edit.sure && !(widened && typeMatters(program_, call));
        }
        Tree body = all.empty() ? number(0) : sequence(all);
        if (!isExpression(body) || is(body, Form::Braces)) return false;
        Trees settings;
        for (const Tree& local : bind(call, body, edit, true)) {
            if (hasWord(local->type(), "auto")) return false;
            edit.addGlobal(program_, call, with(local, local->value(), nothing()));
            settings.push_back(binary(local->name(), "=", local->value()));
            edit.sure = edit.sure && program_.symbolOf(call.node->callee()).uses.size() == 1;
        }
        edit.replace(call.node, sequence({sequence(settings), body}));
        return true;
    }

    bool asStatements(const Site& call, Exit exit, Edit& edit) const {
        const Site* whole = &call;
        while (whole != nullptr && whole->role != Role::Statement) whole = whole->parent;
        if (whole == nullptr || !alwaysRuns(call, *whole)) return false;
        const Tree words = result_->sort == Sort::Unknown || result_->sort == Sort::Record
                               ? function_->type()
                               : wordsFor(result_);
        const bool used = whole != &call && result_->sort != Sort::Void;
        if (used &&
            (!words || isNothing(words) || hasWord(words, "auto") || !function_->text.empty())) {
            return false;
        }
        const Tree result = used ? freshName() : nothing();
        Lowering lowering(result, exit);
        Tree body = withFreshNames(lowering.whole(function_->body()));
        if (exit != Exit::Break && !lowering.hasLoop) return false;
        const Trees locals = bind(call, body, edit, false);
        const Tree rest = transform(
            whole->node, [&](const Tree& node) { return node == call.node ? number(0) : nullptr; });
        const bool first =
            whole == &call ||
            independent(program_, is(rest, Form::If) ? rest->test() : rest, call.node) ||
            isPure(program_, call.node);
        edit.sure = edit.sure && lowering.sure &&
                    (first || is(rest, Form::Jump) || is(rest, Form::Variable));
        const Tree before =
            sequence({sequence(locals), used ? declared(words, result) : nothing(), body});
        if (whole != &call) edit.replace(call.node, used ? result : number(0));
        edit.replace(whole->node, whole == &call ? before : sequence({before, whole->node}));
        return true;
    }

  private:
    [[nodiscard]] Tree converted(const Tree& value) const {
        const Type* given = program_.typeOf(value);
        if (!result_->isNumber() || !given->isNumber() || given == result_ ||
            (given->isPromoted() && result_->sort == Sort::Int)) {
            return value;
        }
        return result_->sort == Sort::Bool
                   ? prefix("!", prefix("!", value))
                   : make(Form::Cast, "",
                          {wordsFor(result_) ? wordsFor(result_) : function_->type(), value});
    }

    /// Puts the arguments into the body, and returns the variables for those that need one.
    Trees bind(const Site& call, Tree& body, Edit& edit, bool eagerly) const {
        Trees locals;
        const Trees& parameters = function_->parameters()->parts;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const Tree& parameter = parameters[i];
            const Tree& argument =
                i < call.node->argumentCount() ? call.node->argument(i) : parameter->value();
            const int symbol = parameter->name()->symbol;
            const Type* type = program_.typeOf(parameter);
            const Type* given = decayed(program_.typeOf(argument));
            const bool alike =
                type == given || type->sort == Sort::Unknown ||
                (type->isAddress() && given->isAddress()) ||
                (type->sort == Sort::Int &&
                 (given->isPromoted() || given->sort == Sort::Unknown || isNothing(argument)));
            const bool shared =
                parameter->text == "&" && (alike || !hasWord(parameter->type(), "const"));
            const bool steady = isSteady(program_, argument, function_->body());
            const bool read = symbol == 0 ||
                              (type->isAddress() &&
                               !anyOf(program_.symbolOf(parameter->name()).uses,
                                      [](const Site* use) { return use->role == Role::Place; })) ||
                              !program_.isEverChanged(program_.symbolOf(parameter->name()));
            const bool cheap = eagerly || argument->parts.empty() || mentions(body, symbol) < 2;
            const bool direct = shared || (read && alike && (steady || type->isAddress()) && cheap);
            const Tree name = direct ? argument : freshName();
            if (!direct) locals.push_back(localFor(parameter, name, argument));
            if (symbol != 0) body = substitute(body, symbol, name);
            edit.sure =
                edit.sure && !isNothing(argument) && (!direct || isPure(program_, argument));
            if (direct && type->sort == Sort::Int && given->isPromoted()) {
                edit.sure = edit.sure && keepsValue(program_, parameter, argument);
            }
        }
        return locals;
    }

    [[nodiscard]] Tree localFor(const Tree& parameter, const Tree& name, const Tree& value) const {
        const Type* type = program_.typeOf(parameter);
        const std::string& marks = parameter->text;
        const bool respelt = hasWord(parameter->type(), "const") && wordsFor(type);
        return declared(
            respelt ? wordsFor(type) : parameter->type(), name, value, {},
            type->isAddress() && marks.empty() ? "*" : marks.substr(0, marks.find('&')));
    }

    const Program& program_;
    Tree function_;
    const Type* result_;
};

/// As an expression if the body is one, or else as statements before each call's own.
///     int f(int x){return x*2;}main(){cout<<f(3)<<f(4);}
///  => main(){cout<<3*2<<4*2;}
///     int f(int n){for(;n;n--)if(n%7<1)return n;return 0;}main(){cout<<f(20);}
///  => main(){int n=20,r;for(r=0;n;n--)if(n%7<1){r=n;break;}cout<<r;}
Edits inlinedFunction(const Program& program, const Site& site) {
    const Tree& node = site.node;
    const bool named = is(node, Form::Variable) && is(node->value(), Form::Lambda);
    if ((!named && !is(node, Form::Function)) || site.inside(Form::Record) != nullptr ||
        site.under(Form::Template) != nullptr) {
        return {};
    }
    const Symbol& symbol = program.symbolOf(node->name());
    const Tree& function = named ? node->value() : node;
    const auto called = [&](const Site* use) {
        return use->index == 0 && use->under(Form::Call) != nullptr && !site.holds(use);
    };
    const bool opaque = contains(
        function->body(), [](const Tree& each) { return is(each, Form::Word, "static return"); });
    if (!symbol.isPlain(node->form) || symbol.uses.empty() || !allOf(symbol.uses, called) ||
        is(function->body(), Form::List) || opaque) {
        return {};
    }
    const Inliner inliner(program, function);
    Edit direct = replacing(node, nothing());
    if (allOf(symbol.uses,
              [&](const Site* use) { return inliner.asExpression(*use->parent, direct); })) {
        return {direct};
    }
    Edits edits;
    for (const Exit exit : {Exit::Break, Exit::Stay, Exit::Goto}) {
        Edit edit = replacing(node, nothing());
        if (symbol.uses.size() <= kMostCopies && allOf(symbol.uses, [&](const Site* use) {
                return inliner.asStatements(*use->parent, exit, edit);
            })) {
            edits.push_back(edit);
        }
    }
    return edits;
}

}  // namespace

Rewrites inliningRewrites() {
    return {{"inlined functions", WITH_ID(inlinedFunction), Reach::Reshapes}};
}

}  // namespace golf
