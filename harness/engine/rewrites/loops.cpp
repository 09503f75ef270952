// Rewrites of loops.
#include "rewrites/counted.hpp"
#include "rewrites/rules.hpp"

namespace golf {
namespace {

///     for(a++;a<9;a++)b++;
///  => for(;a++,a<9;)b++;
constexpr std::string_view kClauses = R"(
    for(;k;)S ~> for(;;)S
    for(;true;)S => for(;;)S
    a;for(;b;){S;a;} <=> for(;a,b;)S
    x=i;for(;a;){S;x++;} ~> x=i-1;for(;++x,a;)S
    x=i;for(;a;){S;x--;} ~> x=i+1;for(;--x,a;)S
    x=i;for(;a;){S;++x;} ~> x=i-1;for(;++x,a;)S
    for(;a;){S;b;} ~> for(;b,a;)S
    for(;a;){b;S;} ~> for(;b,a;)S
    for(;a;){b;S;} <~> for(;a&&b;)S
    for(;a;){b;S;} ~> for(;b;)S
    for(;a;){S;b;} ~> for(;b;)S
    for(;a,b;)S ~> for(;b;){a;S;}
    for(;a,b;)S ~> for(;b;){S;a;}
    for(;a;){s;S;} ~> for(;a;){S;s;}
    for(;a;){S;s;} ~> for(;a;){s;S;}
    for(;a;){s;S;} ~> s;for(;a;)S
    for(;a;){S;s;} ~> for(;a;)S;s
    s;for(;a;)S ~> for(;a;){s;S;}
    for(;a;)S;s ~> for(;a;){S;s;}
    do S;while(a) ~> for(;a;)S
    do a;while(b) => for(;a,b;)
    do S;while(a) ~> for(;;){S;if(NOT(a))break;}
)";

///     for(;;a++)if(a>b)break;
///  => for(;a<=b;)a++;
constexpr std::string_view kJumps = R"(
    for(;;){if(a)break;S;} => for(;NOT(a);)S
    for(;;){b;if(a)break;S;} => for(;b,NOT(a);)S
    for(;;){if(a)S;else break;} => for(;a;)S
    for(;a;){if(b)break;S;} => for(;a&&NOT(b);)S
    for(;a;){c;if(b)break;S;} => for(;a&&(c,NOT(b));)S
    for(;a;){S;if(b)break;T;} ~> for(;a&&NOT(b);){S;T;}
    for(;a;){S;if(b){U;break;}T;} ~> for(;a&&NOT(b);){S;T;}U
    for(;x<a;){S;if(b){U;break;}T;} ~> for(;x<a;){S;if(b){U;x=a;}T;}
    for(;a;){if(b)return c;S;}return d -> for(;a&&NOT(b);)S;return a?c:d
)";

/// A loop that only sets a flag stops there, and its own test then tells whether it has.
///     c=0;for(b=2;b<a;b++)if(a%b<1)c=1;b=0;
///  ~> c=0;for(b=2;b<a&&a%b>=1;)b++;if(b<a)c=1;b=0;
constexpr std::string_view kFlags = R"(
    for(;a;){if(b)x=k;S;} ~> for(;a&&NOT(b);)S;if(a)x=k
    for(;a;){b&&(x=k);S;} ~> for(;a&&NOT(b);)S;if(a)x=k
    for(;a;){b||(x=k);S;} ~> for(;a&&b;)S;if(a)x=k
    for(;a;){x@=b;S;} ~> for(;a&&b;)S;x=NOT(a) @ * &
    for(;a;){x@=b;S;} ~> for(;a&&NOT(b);)S;x=a @ + |
    for(;a;)x*=b%y++ ~> for(;a&&b%y;)y++;x=NOT(a)
    for(;a;){x=x&&b;S;} ~> for(;a&&b;)S;x=NOT(a)
)";

///     for(;a<9;)a++;for(;b<9;)b++;
///  ~> for(;b<9;)if(a<9)a++;else b++;
constexpr std::string_view kFusion = R"(
    for(;a;){S;for(;b;)T;U;} ~> S;for(;a;)if(b)T;else{U;S;}
    for(;a;){S;for(;b;)T;U;} ~> for(;a;)if(b)T;else{U;S;}
    for(;a;){S;for(;b;)T;U;} ~> S;for(;a;){T;if(NOT(b)){U;S;}}
    for(;a;){S;for(;b;)T;U;} ~> for(;a;){if(NOT(b)){U;S;}T;}
    for(;a;){S;for(;b;)T;U;} ~> for(;b||(S,a);){T;if(NOT(b))U;}
    for(;a;){S;for(;b;)T;U;} ~> a;S;for(;b||(U,S,a);)T
    for(;a;){S;for(;b;)T;U;} ~> a;S;for(;b||(U,a&&(S,1));)T
    for(;a;){S;for(;b;)T;U;} ~> a;S;for(;b?T,1:(U,S,a););
    for(;a;){S;for(;b;)T;U;} ~> a;S;for(;b?T:(U,S,a););
    for(;a;){S;for(;b;)T;U;} ~> for(;b?T:(U,S,a););
    for(;a;){S;for(;b;)T;U;} ~> for(;b||(U,S,a);)T
    for(;x++<k;){S;for(;b;)T;U;} ~> ++x;S;for(;b?T:(U,++x,S,x<k+1););
    for(;x++<k;){S;for(;b;)T;U;} ~> ++x;S;for(;x<k+1;)if(b)T;else{U;++x;S;}
    for(;++x<k;){S;for(;b;)T;U;} ~> ++x;S;for(;b?T:(U,S,++x<k););
    for(;++x<k;){S;for(;b;)T;U;} ~> ++x;S;for(;b||(U,S,++x<k);)T
    for(;++x<k;){S;for(;b;)T;U;} ~> ++x;S;for(;x<k;)if(b)T;else{U;++x;S;}
    for(;a;){S;for(;b;)T;U;} ~> for(;a;){S;T;U;}
    for(;a;)S;for(;b;)T ~> for(;b;)if(a)S;else T
    for(;a;)S;for(;b;)T ~> for(;a;){S;T;}
    for(;a;)if(b)S;else T ~> for(;a;){for(;b;)S;T;}
)";

/// A loop that has few rounds may be shorter as one expression, once its values are passed on.
///     for(b=a*9;b;b/=10)c+=b%10;
///  ~> b=a*9,c+=b%10,b/=10,c+=b%10,b/=10;
constexpr std::string_view kUnrolling = R"(
    for(;a;)S ~> S;S
    for(;a;)S ~> S;S;S
)";

Tree plus(const Program& program, const Tree& tree, long more) {
    return gathered(program, binary(tree, more < 0 ? "-" : "+", number(std::abs(more))));
}

/// The step moves into the test.
///     for(int i=1;i<=a;i++)b+=i;
///  => for(int i=0;i++<a;)b+=i;
Edits shiftedCounter(const Program& program, const Site& site) {
    const std::optional<Counted> loop = countedAt(program, site);
    if (!loop) return {};
    const auto& [at, setter, name, start, end, work, down, closed] = *loop;
    const long by = down ? -1 : 1;
    const std::string step = down ? "--" : "++";
    const std::string sign = down ? ">" : "<";
    const Tree earlier = plus(program, start, -by);
    const bool wraps = arithmetic(program.typeOf(name), program.typeOf(end))->isUnsigned();
    const Tree lagging = substituteGathered(program, work, name->symbol, plus(program, name, -by));
    return {loop->becomes(earlier, binary(prefix(step, name), sign, end), work),
            loop->becomes(earlier, binary(postfix(name, step), sign, plus(program, end, -by)), work,
                          !wraps),
            loop->becomes(start, binary(postfix(name, step), sign, end), lagging),
            loop->becomes(start, binary(postfix(name, step), sign, end), work,
                          mentions(work, name->symbol) == 0)};
}

/// A loop counts the other way, since counting down needs no comparison.
///     for(int i=0;i<a;i++)b+=i;
///  ~> for(int i=a;i--;)b+=i;
Edits reversedLoop(const Program& program, const Site& site) {
    const std::optional<Counted> loop = countedAt(program, site);
    if (!loop) return {};
    const auto& [at, setter, name, start, end, work, down, closed] = *loop;
    const bool blind = mentions(work, name->symbol) == 0;
    if (down) {
        return {loop->becomes(plus(program, end, 1), binary(name, "<=", start),
                              sequence({work, postfix(name, "++")}),
                              blind && isSteady(program, start, work))};
    }
    const Tree count = gathered(program, binary(end, "-", start));
    const Tree mirrored = substituteGathered(
        program, work, name->symbol, gathered(program, binary(plus(program, end, -1), "-", name)));
    const Tree countdown = postfix(name, "--");
    // These differ from the loop where its count is negative.
    Edits edits{loop->becomes(count, countdown, work, false),
                loop->becomes(count, countdown, mirrored, false),
                loop->becomes(end, prefix("--", name), work, false),
                loop->becomes(plus(program, end, -1), name, sequence({work, countdown}), false)};
    if (is(end, Form::Name)) {
        Edit spent =
            guess(site.node, golf::loop(postfix(end, "--"), substitute(work, name->symbol, end)));
        edits.push_back(is(setter, Form::Variable) && !closed ? spent : spent.remove(setter));
    }
    return edits;
}

/// Two loops with one range, one after the other.
///     for(int i=0;i<a;i++)b+=i;for(int j=0;j<a;j++)c+=j;
///  => for(int i=0;i<a;i++)b+=i,c+=i;
Edits fusedNeighbours(const Program& program, const Site& site) {
    const std::optional<Counted> first = countedAt(program, site);
    const Site* next = first ? program.siteOf(site.sibling(2)) : nullptr;
    const std::optional<Counted> second =
        next != nullptr ? countedAt(program, *next) : std::nullopt;
    if (!first || !second || isNothing(second->setter) || first->down != second->down) return {};
    const Tree later = substitute(second->work, second->name->symbol, first->name);
    const Tree body =
        sequence({first->work, later, postfix(first->name, first->down ? "--" : "++")});
    const bool sure = first->closed && second->closed && same(first->start, second->start) &&
                      same(first->end, second->end) && independent(program, first->work, later);
    return {replacing(site.node, loop(site.node->test(), body), sure)
                .remove(second->setter)
                .remove(next->node)};
}

/// A loop in a loop, as one counter that is divided by the inner length.
///     for(int i=0;i<3;i++)for(int j=0;j<4;j++)c+=i*j;
///  ~> for(int i=0;i<12;i++)c+=i/4*(i%4);
Edits flattenedLoops(const Program& program, const Site& site) {
    const std::optional<Counted> inner = countedAt(program, site);
    const Site* around = inner ? loopAround(site) : nullptr;
    const std::optional<Counted> outer =
        around != nullptr ? countedAt(program, *around) : std::nullopt;
    if (!inner || !outer || inner->down || outer->down || isNothing(inner->setter) ||
        mentions(inner->end, outer->name->symbol) > 0) {
        return {};
    }
    const Trees all = items(outer->work);
    const Tree before = sequence(slice(all, 0, site.index - 1));
    const Tree after = sequence(slice(all, site.index + 1));
    const Tree& name = outer->name;
    Edits edits;
    for (const long spare : {0, 1}) {
        const Tree width =
            gathered(program, binary(plus(program, inner->end, spare), "-", inner->start));
        const Tree column = binary(name, "%", width);
        const auto divided = [&](const Tree& code) {
            const Tree rows = substituteGathered(
                program, code, name->symbol,
                gathered(program, binary(binary(name, "/", width), "+", outer->start)));
            return substituteGathered(program, rows, inner->name->symbol,
                                      gathered(program, binary(column, "+", inner->start)));
        };
        const Tree step = postfix(name, "++");
        const Tree ending =
            isNothing(after)
                ? step
                : ifElse(prefix("!", binary(prefix("++", name), "%", width)), divided(after));
        const Tree body = spare == 0
                              ? sequence({divided(inner->work), ending})
                              : sequence({ifElse(binary(column, "<", plus(program, width, -1)),
                                                 divided(inner->work), divided(after)),
                                          step});
        const Tree cells = gathered(
            program, binary(gathered(program, binary(outer->end, "-", outer->start)), "*", width));
        edits.push_back(outer->becomes(number(0), binary(name, "<", cells),
                                       sequence({divided(before), body}), false));
    }
    return edits;
}

/// A counter that only picks the elements of one container.
///     string s="abc";for(int i=0;i<s.size();i++)c+=s[i];
///  => string s="abc";for(auto&x:s)c+=x;
Edits rangeLoop(const Program& program, const Site& site) {
    const std::optional<Counted> loop = countedAt(program, site);
    if (!loop || program.dialect().isC || loop->down || !isZero(loop->start)) return {};
    Edits edits;
    for (const Site* use : program.symbolOf(loop->name).uses) {
        if (!site.holds(use) || use->under(Form::Index) == nullptr || use->index != 1 ||
            !edits.empty()) {
            continue;
        }
        const Tree& element = use->parent->node;
        if (program.typeOf(element->left())->sort == Sort::Pointer) continue;
        const Tree each = freshName();
        const Tree work = transform(
            loop->work, [&](const Tree& node) { return same(node, element) ? each : nullptr; });
        const bool counts = mentions(work, loop->name->symbol) > 0;
        const Tree body = counts ? sequence({work, postfix(loop->name, "++")}) : work;
        const bool whole = among(calledName(loop->end), ".size .length") &&
                           same(loop->end->callee()->left(), element->left());
        Edit edit = replacing(
            site.node,
            make(Form::ForEach, "",
                 {declared(typeNamed("auto"), each, nothing(), {}, "&"), element->left(), body}),
            loop->closed && whole && !(counts && jumpsOut(work, "continue")));
        edits.push_back(counts || !loop->closed ? edit : edit.remove(loop->setter));
    }
    return edits;
}

/// A range loop as a counted one, which can then share its counter.
///     int v[]{a,b};for(int x:v)c+=x;
///  => int v[]{a,b};for(int i=0;i<2;i++)c+=v[i];
Edits countedLoop(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::ForEach) || !is(node->variable()->name(), Form::Name) ||
        !isPure(program, node->range())) {
        return {};
    }
    const Type* type = program.typeOf(node->range());
    if (!type->isLibrary("vector deque string") &&
        (type->sort != Sort::Array || type->number == 0)) {
        return {};
    }
    const Tree counter = freshName();
    const Tree element = indexed(node->range(), counter);
    Tree test = binary(
        counter, "<",
        type->sort == Sort::Array ? number(type->number) : methodCall(node->range(), "size"));
    if (type->isLibrary("string")) test = element;
    const Tree body = substitute(node->body(), node->variable()->name()->symbol, element);
    const bool copyIsIdle = !mayWrite(program, node->body(), node->variable()->name()) &&
                            isSteady(program, node->range(), node->body());
    const bool sure = keepsValue(program, node->variable(), element) &&
                      (!node->variable()->text.empty() || copyIsIdle);
    return {replacing(node,
                      sequence({declared(typeNamed("int"), counter, number(0)),
                                make(Form::Loop, "", {test, postfix(counter, "++"), body})}),
                      sure)};
}

/// A counter that is set before its loop may be left as the last round ended it, or set at its end.
///     for(;a--;)for(b=0;b<a;b++)c++;b=0;
///  ~> for(b=0;a--;b=0)for(;b<a;b++)c++;b=0;
Edits resetAfter(const Program& /*program*/, const Site& site) {
    const Site* around = loopAround(site);
    if (around == nullptr || !is(site.node, Form::Binary, "=") || site.isLast()) {
        return {};
    }
    const Tree& body = site.parent->node;
    Edit later = guess(body, sequence({body, copyOf(site.node)})).remove(site.node);
    return {later, Edit(later).replace(around->node, sequence({copyOf(site.node), around->node}))};
}

}  // namespace

Rewrites loopRewrites() {
    return {ruleRewrite("for clauses", WITH_ID(kClauses)),
            {"for clauses", WITH_ID(resetAfter)},
            ruleRewrite("jumps to conditions", WITH_ID(kJumps)),
            ruleRewrite("jumps to conditions", WITH_ID(kFlags), Reach::Reshapes),
            {"shifted counter", WITH_ID(shiftedCounter)},
            {"reversed loops", WITH_ID(reversedLoop), Reach::Reshapes},
            ruleRewrite("fused loops", WITH_ID(kFusion), Reach::Reshapes),
            ruleRewrite("unrolled loops", WITH_ID(kUnrolling), Reach::Reshapes),
            {"fused loops", WITH_ID(fusedNeighbours), Reach::Reshapes},
            {"fused loops", WITH_ID(flattenedLoops), Reach::Reshapes},
            {"range loop", WITH_ID(rangeLoop)},
            {"range loop", WITH_ID(countedLoop), Reach::Reshapes}};
}

}  // namespace golf
