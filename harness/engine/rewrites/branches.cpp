// Rewrites of if, switch and the conditional operators.
#include "rewrites/rules.hpp"
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

///     if(a)b=1;else c=2;
///  => a?b=1:c=2;
constexpr std::string_view kIfToOperator = R"(
    unused: if(a)b;else c <=> a?b:c
    unused: if(a)b <=> a&&b
    unused: if(a)b <=> a?b:0
    unused: if(a);else b <=> a||b
    if(a)b;else c => a?b,0:(c,0)
    if(a)b;else c => a?b,0:c
    if(a)b;else c => a?b:(c,0)
    if(a)b => a&&(b,0)
    unused: a&&b <=> a?b:0
    unused: a||b <=> a?0:b
    gnu: unused: a||b <=> a?:b
    if(a){if(b)S;} <=> if(a&&b)S
    if(a||b)S;else T ~> if(a|b)S;else T
    if(a)for(;b;)S ~> for(;a&&b;)S
    if(a)for(;b;)S ~> for(;b;)if(a)S
)";

///     c=!a?b:c;
///  => c=a?c:b;
constexpr std::string_view kSwappedBranches = R"(
    a?b:c => NOT(a)?c:b
    if(a)S;else T => if(NOT(a))T;else S
    unused: a&&b => NOT(a)||b
    unused: a||b => NOT(a)&&b
    i==j?a:b => i-j?b:a
    unused: i==j&&a => i-j||a
    i<=j?a:b => i>j?b:a
    a?b:c?d:e ~> c?d:a?b:e
    a?b?c:d:e => NOT(a)?e:b?c:d
    a?b:c?d:e => NOT(a)?c?d:e:b
)";

///     a<b&&c++;
///  => c+=a<b;
constexpr std::string_view kConditionalForms = R"(
    unused: a&&(x=b) <=> x=a?b:x
    unused: a||(x=b) <=> x=a?x:b
    unused: a?x=b:0 <=> x=a?b:x
    unused: p&&x++ <=> x+=p
    unused: p&&++x => x+=p
    unused: p&&x-- <=> x-=p
    unused: a||x++ <=> x+=!a
    unused: a&&(x@=b) <=> x@=a?b:0 @ + - | ^
    unused: a&&(x=0) => x*=!a
    unused: a||(x=0) ~> x*=a
    unused: a&&(x=1) ~> x|=a
    unused: a&&(x=1) ~> x+=a
    unused: a||(x=0) ~> x&=a
    x=a?x:0 ~> x*=a
    x=a?0:x => x*=!a
    x=p?x+i:x -> x+=p*i
    x=a?x@b:x => x@=a?b:0 @ + -
    p?i:0 <-> p*i
    a?0:i -> !a*i
    p?k:l => l+p*(k-l)
    p?k:l => l-p*(l-k)
    p?i+1:i -> i+p
    p?i-1:i -> i-p
    p?i+j:i -> i+p*j
    p?i-j:i -> i-p*j
    a?k:l ~> l+a*(k-l)
    gnu: a?a:b <-> a?:b
    truth: a?b:0 <=> a&&b
    truth: a?1:b <=> a||b
    truth: a?0:b => NOT(a)&&b
    truth: a?b:1 => NOT(a)||b
    a?b:c?b:d <=> a||c?b:d
    a?b?c:d:d <=> a&&b?c:d
    a?b:c?d:b => a||NOT(c)?b:d
    a?b?c:d:c => a&&NOT(b)?d:c
    a?b:b -> b
    1?a:b => a
    0?a:b => b
    (a?b:c)?d:e ~> a?b?d:e:c?d:e
    (a?k:l)?d:e ~> a?d:e
    (a,b)?c:d <=> a,b?c:d
    (a,b)@c <=> a,b@c @ && ||
    unused: a&&b,a&&c ~> a&&(b,c)
    unused: a&&b,a||c ~> a?b:c
    unused: a,b ~> a&&b
    unused: a,b ~> a||b
    unused: a,b ~> a+b
    unused: a+b ~> a,b
    unused: a?b:c ~> a&&b,c
    unused: a?b:c ~> b,a||c
    unused: a?b:c ~> a||c,b
    unused: a&&b,c ~> a?b:c
    unused: a||b,c ~> a?c:b
)";

///     a?b=1:b=c;
///  => b=a?1:c;
constexpr std::string_view kHoisting = R"(
    a?x=b:(x=c) <=> x=a?b:c
    a?x@=b:(x@=c) <=> x@=a?b:c @ + - * / %
    a?x@=b:(x=c) => x=a?x@b:c @ + - * / %
    a?x=b:(x@=c) => x=a?b:x@c @ + - * / %
    a?x+=b:(x-=c) => x+=a?b:-c
    unused: a?x++:x-- => x+=a?1:-1
    unused: a?x++:(x=b) => x=a?x+1:b
    a?x@=b:(y@=b) -> (a?x:y)@=b @ + -
    a?x=b:(y=b) -> (a?x:y)=b
    unused: a?x++:y++ => ++(a?x:y)
    if(a){S;s;}else{T;s;} => if(a)S;else T;s
    if(a){s;S;}else{s;T;} -> s;if(a)S;else T
    unused: a?(S,b):b => a&&S,b
    unused: a?b:(S,b) => a||S,b
    a?(b,c):(d,c) => a?b:d,c
    a?(b,c):(b,d) -> b,a?c:d
    a?b:c,d => a?(b,d):(c,d)
    a?b:c,d ~> a?(b,d):c
    a?b:c,d ~> a?b:(c,d)
    unused: a&&b,c ~> a&&(b,c)
    unused: a||b,c ~> a||(b,c)
    if(a)S;s ~> if(a){S;s;}
    if(a){S;s;}else T ~> if(a)S;else T;s
    if(a){s;S;}else T ~> s;if(a)S;else T
    if(a)S;else{T;s;} ~> if(a)S;else T;s
    if(a)S;else{s;T;} ~> s;if(a)S;else T
)";

///     int f(int x){if(x)return 4;return 7;}main(){cout<<f(1);}
///  => int f(int x){return x?4:7;}main(){cout<<f(1);}
constexpr std::string_view kMergedReturns = R"(
    if(a)return b;return c <=> return a?b:c
    if(a)return b;else return c => return a?b:c
    a;return b <=> return a,b
    if(a){b;return c;}return d => return a?b,c:d
    if(a)return b;if(c)return b => if(a||c)return b
)";

/// The one part in which two expressions differ, or the one within it if it is assigned to.
std::optional<std::pair<Tree, Tree>> difference(const Program& program, const Tree& a,
                                                const Tree& b) {
    if (a->form != b->form || a->text != b->text || a->parts.size() != b->parts.size() ||
        is(a, Form::Name)) {
        return std::nullopt;
    }
    const auto [part, other] =
        std::mismatch(a->parts.begin(), a->parts.end(), b->parts.begin(), same);
    if (part == a->parts.end() || !std::equal(part + 1, a->parts.end(), other + 1, same)) {
        return std::nullopt;
    }
    const Site& site = *program.siteOf(*part);
    if (site.role == Role::Place) return difference(program, *part, *other);
    return site.isRvalue() ? std::optional(std::pair(*part, *other)) : std::nullopt;
}

/// A choice between two expressions that differ in one part moves into that part.
///     a?puts("yes"):puts("no");
///  => puts(a?"yes":"no");
///     int v[3]{};a?v[1]++:v[2]++,c=v[1];
///  => int v[3]{};v[a?1:2]++,c=v[1];
Edits hoistedOperation(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Choice) || !site.isRvalue()) return {};
    const auto found = difference(program, node->yes(), node->no());
    if (!found) return {};
    const Tree& part = found->first;
    const Tree& other = found->second;
    const Tree fresh = transform(node->yes(), [&](const Tree& each) {
        return each == part ? choice(node->test(), part, other) : nullptr;
    });
    bool sure =
        isPure(program, node->test()) && shareAChoice(program, part, other) &&
        mayRunFirst(program, node->test(), *program.siteOf(part), *program.siteOf(node->yes())) &&
        (decayed(program.typeOf(part)) == decayed(program.typeOf(other)) ||
         program.typeOf(node->yes())->sort != Sort::Stream);
    return fits(program, site, fresh, sure) ? Edits{replacing(node, fresh, sure)} : Edits{};
}

/// An operation on a choice moves into both of its branches.
///     c=(a?b:1)*2;
///  => c=a?b*2:1*2;
Edits sunkOperation(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Choice) || site.role != Role::Value || isNothing(node->yes())) return {};
    const Site& user = *site.parent;
    if (!user.isRvalue() || !(is(user.node, Form::Binary) || is(user.node, Form::Call) ||
                              is(user.node, Form::Prefix))) {
        return {};
    }
    const Tree& part = user.node->parts[site.index];
    const Tree fresh =
        choice(node->test(), with(user.node, part, node->yes()), with(user.node, part, node->no()));
    bool sure = isPure(program, node->test()) && mayRunFirst(program, node->test(), site, user) &&
                decayed(program.typeOf(node->yes())) == decayed(program.typeOf(node->no()));
    return fits(program, user, fresh, sure) ? Edits{replacing(user.node, fresh, sure)} : Edits{};
}

bool leaves(const Tree& tree) {
    return !isNothing(tree) && is(items(tree).back(), Form::Jump);
}

/// Whether running off the end of this statement does what the jump does.
bool endsAs(const Site& site, const Tree& jumped) {
    const Site* at = &site;
    while ((at->under(Form::Sequence) != nullptr && at->isLast()) ||
           at->under(Form::If) != nullptr) {
        at = at->parent;
    }
    if (jumped->text == "continue") {
        return at->under(Form::Loop) != nullptr || at->under(Form::ForEach) != nullptr;
    }
    const bool fromMain = at->under(Form::Function) != nullptr &&
                          at->parent->node->name()->text == "main" && isZero(jumped->operand());
    return jumped->text == "return" && at->parent == at->owner() &&
           (isNothing(jumped->operand()) || fromMain);
}

/// What follows an `if` that jumps becomes its `else`, and the other way round.
///     for(;a--;){if(a==1)continue;b+=a;}
///  => for(;a--;)if(a!=1)b+=a;
Edits restAsElse(const Program& /*program*/, const Site& site) {
    const Tree& node = site.node;
    if (is(node, Form::Jump) && endsAs(site, node)) return {replacing(node, nothing())};
    if (!is(node, Form::If) || !leaves(node->yes())) return {};
    if (!isNothing(node->no())) {
        return {replacing(node, sequence({ifElse(node->test(), node->yes()), node->no()}))};
    }
    if (site.under(Form::Sequence) == nullptr || site.isLast()) return {};
    const Trees& all = site.parent->node->parts;
    const Trees rest = slice(all, site.index + 1);
    if (anyOf(rest, [](const Tree& each) { return is(each, Form::Label); })) return {};
    Trees yes = items(node->yes());
    if (endsAs(*site.parent, yes.back())) yes.pop_back();
    const Tree fresh = yes.empty() ? ifElse(negated(node->test()), sequence(rest))
                                   : ifElse(node->test(), sequence(yes), sequence(rest));
    return {replacing(site.parent->node, sequence(joined(slice(all, 0, site.index), {fresh})))};
}

/// Each has a test, which is nothing for the default, and statements.
using Arms = std::vector<std::pair<Tree, Trees>>;

/// Null if an arm breaks before its end.
Tree chained(Arms arms) {
    std::stable_partition(arms.begin(), arms.end(),
                          [](const auto& arm) { return !isNothing(arm.first); });
    Tree chain = nothing();
    for (auto arm = arms.rbegin(); arm != arms.rend(); ++arm) {
        auto& [test, body] = *arm;
        if (!body.empty() && is(body.back(), Form::Jump, "break")) body.pop_back();
        if (jumpsOut(sequence(body), "break")) return nullptr;
        chain = isNothing(test) ? sequence(body) : ifElse(test, sequence(body), chain);
    }
    return chain;
}

/// A switch in which no case falls through to another's statements.
///     switch(a){case 1:case 3:b=9;break;default:c=9;}
///  => if(a==1||a==3)b=9;else c=9;
Edits switchToTests(const Program& program, const Site& site) {
    if (!is(site.node, Form::Switch)) return {};
    const Tree& selector = site.node->test();
    Arms arms;
    bool labelling = false;
    for (const Tree& item : items(site.node->body())) {
        if (is(item, Form::Label)) {
            if (!labelling && !arms.empty() && !leaves(sequence(arms.back().second))) return {};
            const Tree test =
                item->text == "case" ? binary(selector, "==", item->operand()) : nothing();
            if (!labelling) arms.emplace_back(test, Trees{});
            Tree& known = arms.back().first;
            if (labelling && !isNothing(known)) {
                known = isNothing(test) ? test : binary(known, "||", test);
            }
        } else if (!arms.empty()) {
            arms.back().second =
                joined(arms.back().second, items(is(item, Form::Block) ? item->body() : item));
        }
        labelling = is(item, Form::Label);
    }
    const Tree chain = chained(arms);
    if (!chain) return {};
    return {replacing(site.node, chain, isPure(program, selector))};
}

}  // namespace

Rewrites branchRewrites() {
    return {ruleRewrite("if to an operator", WITH_ID(kIfToOperator)),
            ruleRewrite("swapped branches", WITH_ID(kSwappedBranches)),
            ruleRewrite("conditional forms", WITH_ID(kConditionalForms)),
            ruleRewrite("hoisting", WITH_ID(kHoisting)),
            {"hoisting", WITH_ID(hoistedOperation)},
            {"hoisting", WITH_ID(sunkOperation)},
            ruleRewrite("merged returns", WITH_ID(kMergedReturns)),
            {"jumps to conditions", WITH_ID(restAsElse)},
            {"switch to tests", WITH_ID(switchToTests), Reach::Reshapes}};
}

}  // namespace golf
