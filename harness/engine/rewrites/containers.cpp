// Does without a container, or finds a shorter one, or a shorter call on it.
#include <utility>

#include "rewrites/rules.hpp"
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

constexpr std::string_view kCalls = R"(
    v.length() => v.size()
    v.at(a) => v[a]
    v.empty() => !v.size()
    truth: !v.empty() => v.size()
    v.front() ~> v[0]
    v.begin() <=> begin(v)
    v.end() <=> end(v)
    v.begin() ~> &v[0]
    &a[0] ~> a
    &*a ~> a
    v.end() ~> &*end(v)
    v.c_str() => &v[0]
    v.data() ~> &v[0]
    w.push_back(a) => w+=a
    w.append(a) => w+=a
    unused: w.clear() => w=""
    w=="" => !w[0]
    w.substr(0,a) ~> w
    truth: w.size() ~> w[0]
    truth: i<w.size() ~> w[i]
    truth: i<strlen(a) ~> a[i]
    truth: strlen(a) => *a
    truth: a.find(b)!=a.end() => a.count(b)
    a.find(b)==a.end() => !a.count(b)
    truth: v.count(a) ~> v[a]
    make_pair(a,b) ~> pair(a,b)
    v.emplace_back(a) => v.push_back(a)
    v.emplace_back(a,b) ~> v.push_back({a,b})
    v.emplace_back(a,b,c) ~> v.push_back({a,b,c})
    v.push_back(make_pair(a,b)) => v.push_back({a,b})
    v.push(make_pair(a,b)) => v.push({a,b})
    v.push_back(make_tuple(a,b,c)) => v.push_back({a,b,c})
    stable_sort(a,b,c) ~> sort(a,b,c)
    sort(a,b,c) ~> sort(a,b)
    &v[0]+a => &v[a]
    gcd(a,b) <~> __gcd(a,b)
    string(a) ~> a
    exit(0) ~> return 0
)";

/// A vector that is filled, sorted and then gone through is a multiset.
Edits toMultiset(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !program.typeOf(site.node)->isLibrary("vector") ||
        !isNothing(site.node->value())) {
        return {};
    }
    const Tree& spelt = site.node->type()->parts.back();
    Edit edit = guess(spelt, libraryName("multiset", spelt->parts));
    bool sorted = false;
    for (const Site* use : symbol->uses) {
        const Site* method = methodOn(*use);
        const Site* whole = statementOf(*use);
        if (method != nullptr && among(calledName(method->node), ".push_back .emplace_back")) {
            edit.replace(
                method->node->callee()->right(),
                libraryName(calledName(method->node) == ".push_back" ? "insert" : "emplace"));
        } else if (whole != nullptr && calledName(whole->node) == "sort") {
            if (!std::exchange(sorted, true)) edit.remove(whole->node);
        } else if (use->under(Form::ForEach) == nullptr) {
            return {};
        }
    }
    return sorted ? Edits{edit} : Edits{};
}

Edits shorterClass(const Program& /*program*/, const Site& site) {
    static const std::vector<std::pair<std::string, std::string>> kShorter{{"unordered_map", "map"},
                                                                           {"unordered_set", "set"},
                                                                           {"multiset", "set"},
                                                                           {"vector", "deque"},
                                                                           {"deque", "vector"}};
    for (const auto& [from, to] : kShorter) {
        if (site.node->symbol == 0 && is(site.node, Form::Name, from)) {
            return {guess(site.node, withText(site.node, to))};
        }
    }
    return {};
}

/// iota and fill, which need headers, as loops.
Edits writtenOutCall(const Program& /*program*/, const Site& site) {
    const std::string name = calledName(site.node);
    if (!among(name, "iota fill") || site.node->argumentCount() != 3 ||
        site.role != Role::Statement) {
        return {};
    }
    const Tree& end = site.node->argument(1);
    if (!is(end, Form::Binary, "+") || !same(end->left(), site.node->argument(0))) return {};
    const Tree counter = freshName();
    const Tree& given = site.node->argument(2);
    const Tree counted = isZero(given) ? counter : binary(counter, "+", given);
    const Tree body =
        sequence({binary(indexed(end->left(), counter), "=", name == "fill" ? given : counted),
                  postfix(counter, "++")});
    return {replacing(site.node, sequence({declared(typeNamed("int"), counter, number(0)),
                                           loop(binary(counter, "<", end->right()), body)}))};
}

/// A container that is only a copy of another.
Edits sameAsOriginal(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || program.typeOf(site.node)->sort != Sort::Library ||
        symbol->isParameter() || symbol->uses.empty()) {
        return {};
    }
    const Tree& setter = symbol->uses[0]->parent->node;
    const bool later = isNothing(site.node->value()) && is(setter, Form::Binary, "=") &&
                       symbol->uses[0]->index == 0;
    const Tree& original = later ? setter->right() : site.node->value();
    if (!is(original, Form::Name) || program.typeOf(original) != program.typeOf(site.node)) {
        return {};
    }
    Edit edit = replacing(
        site.node, nothing(),
        program.symbolOf(original).uses.back()->node == original && runsOnce(program, site));
    if (later) edit.replace(setter, number(0));
    for (const Site* use : symbol->uses) edit.replace(use->node, copyOf(original));
    return {edit};
}

/// A vector that is filled and then gone through once: each element is dealt with as it comes.
Edits usedAsItComes(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !program.typeOf(site.node)->isLibrary("vector") ||
        symbol->uses.size() < 2 || symbol->isParameter()) {
        return {};
    }
    const Site* consumer = symbol->uses.back()->under(Form::ForEach);
    if (consumer == nullptr) return {};
    Edit edit = guess(consumer->node, nothing());
    // What the loop's body uses must now be declared before the first element comes.
    Trees needed;
    for (const Site* each = site.end; each != consumer; ++each) {
        if (!isLocal(*each) || mentions(consumer->node, each->node->name()->symbol) == 0 ||
            each->node->name()->symbol == 0) {
            continue;
        }
        needed.push_back(copyOf(each->node));
        edit.remove(each->node);
    }
    const Tree& each = consumer->node->variable();
    for (std::size_t i = 0; i + 1 < symbol->uses.size(); ++i) {
        const Site* push = methodOn(*symbol->uses[i]);
        if (push == nullptr || !among(calledName(push->node), ".push_back .emplace_back") ||
            push->role != Role::Statement) {
            return {};
        }
        const Tree item = push->node->argumentCount() == 1 ? push->node->argument(0)
                                                           : braces(push->node->arguments());
        const Trees names =
            is(each->name(), Form::List) ? each->name()->parts : Trees{each->name()};
        const Trees values = is(item, Form::Braces) ? item->arguments() : Trees{item};
        if (names.size() != values.size() || jumpsOut(consumer->node->body(), "break continue")) {
            return {};
        }
        Trees all;
        Tree body = consumer->node->body();
        for (std::size_t k = 0; k < names.size(); ++k) {
            if (is(values[k], Form::Name)) body = substitute(body, names[k]->symbol, values[k]);
            if (!is(values[k], Form::Name)) {
                all.push_back(declared(typeNamed("auto"), names[k], values[k]));
            }
        }
        edit.replace(push->node, withFreshNames(sequence({sequence(all), body})));
    }
    return {edit.replace(site.node, sequence(needed))};
}

/// A queue that gives its least element first holds negatives instead.
Edits negatedQueue(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !program.typeOf(site.node)->isLibrary("priority_queue") ||
        site.node->type()->parts.back()->parts.size() != 3) {
        return {};
    }
    const Tree& spelt = site.node->type()->parts.back();
    Edit edit = guess(spelt, libraryName(spelt->text, {spelt->parts[0]}));
    const auto negate = [&](const Tree& tree) { edit.replace(tree, prefix("-", tree)); };
    for (const Site* use : symbol->uses) {
        const Site* method = methodOn(*use);
        if (method == nullptr) return {};
        const Tree& user = method->parent->node;
        if (among(calledName(method->node), ".push .emplace") &&
            method->node->argumentCount() > 0) {
            const Tree& item = method->node->argument(0);
            negate(is(item, Form::Braces) && item->argumentCount() > 0 ? item->argument(0) : item);
        } else if (calledName(method->node) != ".top") {
            continue;
        } else if (is(user, Form::Variable) && is(user->name(), Form::List)) {
            for (const Site* first : program.symbolOf(user->name()->parts[0]).uses) {
                negate(first->node);
            }
        } else if (program.typeOf(method->node)->isNumber()) {
            negate(method->node);
        } else if (is(user, Form::Member) ? user->right()->text == "first"
                                          : is(user, Form::Index) && isZero(user->right())) {
            negate(user);
        }
    }
    return {edit};
}

}  // namespace

Rewrites containerRewrites() {
    return {ruleRewrite("shorter library calls", kCalls),
            {"shorter library calls", writtenOutCall, Reach::Lowers},
            {"inlined values", sameAsOriginal, Reach::Lowers},
            {"fused loops", usedAsItComes, Reach::Lowers},
            {"other containers", toMultiset, Reach::Reshapes},
            {"other containers", negatedQueue, Reach::Lowers},
            {"other containers", shorterClass}};
}

}  // namespace golf
