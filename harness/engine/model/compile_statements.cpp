#include <algorithm>

#include "lex/headers.hpp"
#include "meaning/effects.hpp"
#include "model/compiler.hpp"
#include "model/objects.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

constexpr int kDeepestCall = 1500;

/// Gives the variable of a range loop, which is `at` or is `split` there, one element.
auto visitor(const Run& at, const Type* each, bool shared, bool split) {
    return [at, each, shared, split](Machine& m, Span span) {
        if (partCount(each) > 0) filledIn(m, span.target(), each);
        m.result = shared && !split ? span.target() : m.load(span.target());
        split ? at(m) : m.memory[at(m)] = shared ? m.result : copied(m, m.result, each);
    };
}

/// What C takes as a global's value: constants, and addresses such as `a+1` and `&n`.
bool isKnownAtLinking(const Program& program, const Tree& value) {
    if (isConstant(value) || program.typeOf(value)->sort == Sort::Array) return true;
    if (is(value, Form::Prefix, "&")) return is(value->operand(), Form::Name);
    return is(value, Form::Binary, "+ -") && isKnownAtLinking(program, value->left()) &&
           isConstant(value->right());
}

/// Whether it only gives names to other code, whose types then say what the model lacks.
bool onlyNames(const Tree& item) {
    return is(item, {Form::Alias, Form::Record}) ||
           (is(item, Form::Directive) && !includedHeader(item->text).empty());
}

/// Whether the statement leaves its value in the register that a result comes in. gcc changes a
/// local in place if it only adds to it.
bool leavesResult(const Tree& last, CompilerName compiler) {
    if (is(last, Form::Call)) return true;
    if (!isAssignment(last) || !is(last->left(), Form::Name) ||
        (isConstant(last->right()) && last->text == "=")) {
        return false;
    }
    const bool inPlace =
        is(last->right(), Form::Binary, "+ - & | ^ << >>") &&
        (same(last->right()->left(), last->left()) || same(last->right()->right(), last->left()));
    return compiler == CompilerName::Tcc ||
           (last->text == "=" ? !inPlace : among(last->text, "*= /="));
}

}  // namespace

Compiler::Compiler(const Program& program, Machine& machine, Watches* watches)
    : program_(program), dialect_(program.dialect()), machine_(machine), watches_(watches) {
    machine.isMusl = dialect_.isMusl;
    machine.forgivesNullFormat = dialect_.extensions && !dialect_.isMusl;
    if (dialect_.unoptimised) layOutGlobals();
    for (const Tree& item : program.file()->parts) {
        if (is(item, Form::Function) && dialect_.isC) {
            routines_[item->name()->symbol].definition = item;
        }
    }
    for (const Tree& item : program.file()->parts) {
        if (is(item, Form::Function) || (is(item, Form::Lambda) && dialect_.isFunction)) {
            routine(item);
        } else if (!onlyNames(item)) {
            need(is(item, Form::Variable) &&
                 (!dialect_.isC || isKnownAtLinking(program, item->value())));
            globals_.push_back(definition(item));
        }
    }
    const Trees& all = program.file()->parts;
    if (dialect_.isFunction) {
        need(!all.empty() && (is(all.back(), Form::Function) || is(all.back(), Form::Lambda)));
        answer(all.back());
    }
    need(main_ != nullptr);
}

/// The body. Where it ends with no return, the last value that it has computed stands for one.
Trees Compiler::withResult(const Tree& function, const Type* result) {
    Trees body = items(function->body());
    if (!body.empty() && dialect_.unoptimised && dialect_.compiler != CompilerName::Clang &&
        result->sort == Sort::Int && function->name()->text != "main" &&
        leavesResult(body.back(), dialect_.compiler) && program_.typeOf(body.back()) == result) {
        liberties_ += is(body.back(), Form::Call) ? 0 : 1;
        body.back() = jump("return", body.back());
    }
    return body;
}

void Compiler::routine(const Tree& function) {
    const Symbol& symbol = program_.symbolOf(function->name());
    const bool lambda = is(function, Form::Lambda);
    need(lambda
             ? function->name()->parts.size() == 2 && function->suffix()->parts.empty()
             : symbol.declaration != nullptr && !is(symbol.declaration->node->body(), Form::List) &&
                   function->text.find('&') == std::string::npos);
    Routine& made = routines_[function->name()->symbol];
    made.definition = lambda ? function : symbol.declaration->node;
    if (is(function->body(), Form::List)) return;
    need(!made.body);
    const auto outside = visible_;
    current_ = &made;
    for (const Tree& parameter : function->parameters()->parts) {
        // Before C++20, only g++ lets a function's parameter be auto.
        need(isNothing(parameter->value()) &&
             (lambda || !hasWord(parameter->type(), "auto") ||
              (dialect_.compiler == CompilerName::Gcc && dialect_.extensions)));
        declare(parameter);
    }
    const bool isMain = function->name()->text == "main";
    const Type* result = program_.typeOf(function)->arguments[0];
    const bool mayEnd =
        isMain || result->sort == Sort::Void || (dialect_.unoptimised && result->isScalar());
    need(!isMain ||
         (result->sort == Sort::Int &&
          (made.frameSize == 0 || typeOf(function->parameters()->parts[0])->sort == Sort::Int)));
    made.body = [body = block(withResult(function, result)), mayEnd,
                 ended = result->sort == Sort::Void ? 0 : Machine::kUnset](Machine& m) {
        const Cell flow = body(m);
        require(flow == kReturn || (flow == kNext && mayEnd));
        return flow == kReturn ? m.result : ended;
    };
    if (isMain) main_ = &made;
    current_ = nullptr;
    visible_ = outside;
}

Cell Compiler::Routine::enter(const Routine& routine, Machine& machine, Cell frame) {
    machine.tick();
    require(++machine.depth < kDeepestCall);
    const Cell caller = std::exchange(machine.frame, frame);
    const Cell result = routine.body(machine);
    machine.frame = caller;
    machine.top = frame;
    --machine.depth;
    return result;
}

void Compiler::run(Machine& machine, const std::vector<std::string>& arguments) const {
    machine.allocate(sharedCells_, 0);
    for (const Run& global : globals_) global(machine);
    if (!signature_.empty()) {
        for (std::size_t at = 0; at < arguments.size(); at += signature_.size() - 1) {
            callAnswer(machine, &arguments[at]);
        }
        return;
    }
    std::fill_n(machine.memory.begin() + Machine::kStack, main_->frameSize, machine.junk);
    passArguments(machine, arguments);
    machine.top += main_->frameSize;
    Routine::enter(*main_, machine, Machine::kStack);
}

Run Compiler::statement(const Tree& tree) {
    switch (tree->form) {
        case Form::Sequence:
            return block(tree->parts);
        case Form::Block:
            return block(items(tree->body()));
        case Form::Variable:
            return definition(tree);
        case Form::If:
            return [test = truth(tree->test()), yes = block(items(tree->yes())),
                    no = block(items(tree->no()))](Machine& m) {
                return test(m) != 0 ? yes(m) : no(m);
            };
        case Form::Loop:
        case Form::Do:
            return loop(tree);
        case Form::ForEach:
            return rangeLoop(tree);
        case Form::Switch: {
            need(typeOf(tree->test())->isInteger());
            const Run selector = value(tree->test());
            ++switches_;
            const Run body = block(items(tree->body()), selector);
            --switches_;
            return [body](Machine& m) {
                const Cell flow = body(m);
                return flow == kBreak ? kNext : flow;
            };
        }
        case Form::Jump:
            return jumped(tree);
        default:
            if (onlyNames(tree)) return [](Machine&) { return Cell{kNext}; };
            need(isExpression(tree));
            return [run = value(tree)](Machine& m) {
                run(m);
                return Cell{kNext};
            };
    }
}

/// With a selector, it is the body of a switch.
Run Compiler::block(const Trees& items, const Run& selector) {
    std::vector<Run> all;
    Places labels;
    Places cases;
    std::size_t otherwise = items.size();
    bool jumped = static_cast<bool>(selector);
    bool skipsDefinition = false;
    for (const Tree& item : items) {
        if (!is(item, Form::Label)) {
            all.push_back(statement(item));
            skipsDefinition |= jumped && is(item, Form::Variable);
            jumped =
                jumped || (is(items.back(), Form::Label) && contains(item, [](const Tree& node) {
                               return is(node, Form::Jump, "goto");
                           }));
            continue;
        }
        const std::optional<long> key = valueOf(item->operand());
        need(!skipsDefinition &&
             (item->text.empty() || (selector && (key || item->text == "default"))));
        if (item->text == "default") otherwise = all.size();
        need(item->text == "default" ||
             (key ? cases : labels)
                 .emplace(key.value_or(item->operand()->symbol), all.size())
                 .second);
    }
    for (const Tree& item : items) {
        if (is(item, Form::Variable)) forget(item);
    }
    if (all.size() == 1 && items.size() == 1 && !selector) return all[0];
    return inTurn(std::move(all), labels, cases, otherwise, selector);
}

Run Compiler::inTurn(std::vector<Run> all, const Places& labels, const Places& cases,
                     std::size_t otherwise, const Run& selector) {
    return [all = std::move(all), labels, cases, otherwise, selector](Machine& m) {
        std::size_t at = 0;
        if (selector) {
            const auto found = cases.find(selector(m));
            at = found == cases.end() ? otherwise : found->second;
        }
        while (at < all.size()) {
            const Cell flow = all[at++](m);
            if (flow == kNext) continue;
            if (labels.count(flow) == 0) return flow;
            m.tick();
            at = labels.at(flow);
        }
        return Cell{kNext};
    };
}

Run Compiler::loop(const Tree& tree) {
    const Run test = truth(isNothing(tree->test()) ? number(1) : tree->test());
    const Run step =
        is(tree, Form::Loop) && !isNothing(tree->step()) ? value(tree->step()) : nullptr;
    ++loops_;
    const Run body = block(items(tree->body()));
    --loops_;
    return [test, step, body, testsFirst = is(tree, Form::Loop)](Machine& m) {
        for (bool more = !testsFirst || test(m) != 0; more; more = test(m) != 0) {
            m.tick();
            const Cell flow = body(m);
            if (flow != kNext && flow != kContinue) return flow == kBreak ? kNext : flow;
            if (step) step(m);
        }
        return Cell{kNext};
    };
}

Run Compiler::rangeLoop(const Tree& tree) {
    const Type* range = typeOf(tree->range());
    const Type* each = typeOf(tree->variable());
    const bool shared = isShared(tree->variable());
    need(!(shared && range->isLibrary("set multiset") &&
           !hasWord(tree->variable()->type(), "auto")));
    need(!dialect_.isC &&
         (range->sort == Sort::Array ||
          range->isLibrary("string vector deque array set multiset map")) &&
         range->element()->sort != Sort::Array);
    need(each == range->element() ||
         (!shared && each->isInteger() && range->element()->isInteger() &&
          !isNarrower(each, range->element())));
    const Run first = elements(tree->range());
    const bool split = is(tree->variable()->name(), Form::List);
    const Run at = split ? bindings(tree->variable()) : declare(tree->variable());
    ++loops_;
    const Run body = block(items(tree->body()));
    --loops_;
    forget(tree->variable());
    const auto visit = visitor(at, each, shared, split);
    return [first, visit, body, spare = range->isLibrary("string") ? 1 : 0](Machine& m) {
        for (Span span = Span::of(first(m)); span.at < span.size - spare; ++span.at) {
            m.tick();
            visit(m, span);
            const Cell flow = body(m);
            if (flow != kNext && flow != kContinue) return flow == kBreak ? kNext : flow;
        }
        return Cell{kNext};
    };
}

Run Compiler::jumped(const Tree& tree) {
    if (tree->text != "return") {
        const bool isGoto = tree->text == "goto";
        need(isGoto ? program_.symbolOf(tree->operand()).declarations == 1
                    : loops_ + (tree->text == "break" ? switches_ : 0) > 0);
        const Cell leaves = tree->text == "break" ? kBreak : kContinue;
        return [flow = isGoto ? tree->operand()->symbol : leaves](Machine&) { return flow; };
    }
    const Type* result = program_.typeOf(current_->definition)->arguments[0];
    need(isNothing(tree->operand()) ? result->sort == Sort::Void
                                    : !(hasWord(current_->definition->type(), "auto") ||
                                        is(current_->definition, Form::Lambda)) ||
                                          decayed(typeOf(tree->operand())) == result);
    return [run = isNothing(tree->operand()) ? value(number(0))
                                             : converted(tree->operand(), result)](Machine& m) {
        m.result = run(m);
        return Cell{kReturn};
    };
}

}  // namespace golf
