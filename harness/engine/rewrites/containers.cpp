// Does without a container, or finds a shorter one, or a shorter call on it.
#include <utility>

#include "rewrites/rules.hpp"
#include "rewrites/toolkit.hpp"
#include "syntax/library.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

///     string s="abc";a=s.length();
///  => string s="abc";a=s.size();
constexpr std::string_view kCalls = R"(
    v.length() => v.size()
    v.at(a) => v[a]
    v.empty() => !v.size()
    truth: !v.empty() => v.size()
    v.front() ~> v[0]
    v.begin() <=> begin(v)
    v.end() <=> end(v)
    v.rbegin() => rbegin(v)
    v.rend() => rend(v)
    v.begin() ~> &v[0]
    &a[0] ~> a
    &*a ~> a
    string::npos => -1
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
    stable_sort(a,b) ~> sort(a,b)
    sort(begin(v),end(v),a) ~> sort(rbegin(v),rend(v))
    sort(begin(v),end(v));reverse(begin(v),end(v)) => sort(rbegin(v),rend(v))
    &v[0]+a => &v[a]
    gcd(a,b) <~> __gcd(a,b)
    string(a) ~> a
    exit(0) ~> return 0
)";

/// A vector that is sorted once it is filled, and then read in order or at its ends.
///     vector<int>v;v.push_back(b),v.push_back(a),sort(begin(v),end(v));for(int x:v)c=c*9+x;
///  ~> multiset<int>v;v.insert(b),v.insert(a);for(int x:v)c=c*9+x;
///     deque<int>v{b,c,a};sort(begin(v),end(v));c=v.back()-v[0]+v.size();
///  ~> multiset<int>v{b,c,a};c=*rbegin(v)-*begin(v)+v.size();
Edits toMultiset(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !program.typeOf(site.node)->isLibrary("vector deque") ||
        !(isNothing(site.node->value()) || is(site.node->value(), Form::Braces))) {
        return {};
    }
    const Tree& spelt = site.node->type()->parts.back();
    Edit edit = guess(spelt, libraryName("multiset", spelt->parts));
    bool sorted = false;
    for (const Site* use : symbol->uses) {
        const Site* whole = statementOf(*use);
        const Tree& user = (methodOn(*use) != nullptr ? methodOn(*use) : use->parent)->node;
        const std::string method = calledName(user);
        if (whole != nullptr && among(calledName(whole->node), "sort stable_sort")) {
            if (!std::exchange(sorted, true)) edit.remove(whole->node);
        } else if (among(method, ".push_back .emplace_back")) {
            edit.replace(user->callee()->right(),
                         libraryName(method == ".push_back" ? "insert" : "emplace"));
        } else if (among(method, ".front .back") ||
                   (is(user, Form::Index) && isZero(user->right()))) {
            edit.replace(user,
                         prefix("*", call(method == ".back" ? "rbegin" : "begin", {use->node})));
        } else if (!is(user, Form::ForEach) &&
                   !among(method, ".size .empty .clear .begin .end begin end")) {
            return {};
        }
    }
    return sorted ? Edits{edit} : Edits{};
}

/// A container with a shorter name, or a cheaper header, that does nearly the same.
///     unordered_map<int,int>m;m[a]=b,c=m[3];
///  ~> map<int,int>m;m[a]=b,c=m[3];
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

/// A function of the library is found without std:: if an argument comes from there.
///     main(){std::string s;std::getline(std::cin,s),puts(&s[0]);}
///  => main(){std::string s;getline(std::cin,s),puts(&s[0]);}
Edits foundByArgument(const Program& program, const Site& site) {
    const Tree& node = site.node;
    const std::string name = calledName(node);
    if (!hasTrait(name, kInStd) || hasTrait(name, kIsType) || node->argumentCount() == 0 ||
        (node->callee()->flags & (kBare | kTemplate)) != 0 || program.dialect().portable) {
        return {};
    }
    const Sort sort = program.typeOf(node->argument(0))->sort;
    if (sort != Sort::Library && sort != Sort::Stream && sort != Sort::Iterator) return {};
    // The iterators of a std::array are plain pointers.
    const Edit edit =
        replacing(node->callee(), withFlag(node->callee(), kBare), sort != Sort::Iterator);
    // Where it gains nothing, it would only stand in the way of making the container an array.
    const auto size = [&](const Tree& file) { return printedSize(file, program.dialect()); };
    return size(applied(program, edit)) < size(program.file()) ? Edits{edit} : Edits{};
}

/// iota and fill, which need headers, as loops.
///     int v[9];fill(v,v+a,b);c=v[2];
///  => int v[9];for(int i=0;i<a;i++)v[i]=b;c=v[2];
Edits writtenOutCall(const Program& program, const Site& site) {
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
    return {replacing(site.node,
                      sequence({declared(typeNamed("int"), counter, number(0)),
                                loop(binary(counter, "<", end->right()), body)}),
                      isSteady(program, sequence({given, end->right()}), body))};
}

/// A container that is only a copy of another.
///     string s="ab",t=s;t+="c",cout<<t;
///  => string s="ab";s+="c",cout<<s;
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
    // It is sure if the copy is made once, whatever happens, and the original is then done with.
    const Sites& uses = program.symbolOf(original).uses;
    const bool once =
        runsOnce(program, site) && (!later || program.siteOf(setter)->parent == site.parent);
    Edit edit =
        replacing(site.node, nothing(),
                  once && uses.back()->node == original && uses.front()->owner() == site.owner());
    if (later) edit.replace(setter, number(0));
    for (const Site* use : symbol->uses) edit.replace(use->node, copyOf(original));
    return {edit};
}

/// A vector that is filled and then gone through once: each element is dealt with as it comes.
///     vector<int>v;for(;a--;)v.push_back(a);for(int x:v)c=c*9+x;
///  ~> for(;a--;)c=c*9+a;
Edits usedAsItComes(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !program.typeOf(site.node)->isLibrary("vector deque") ||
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

/// Negates what an element is ordered by, wherever that is read: the number, or its first part.
void negateKey(const Program& program, const Site& element, Edit& edit) {
    const Tree& user = element.parent->node;
    if (program.typeOf(element.node)->isNumber()) {
        edit.replace(element.node, prefix("-", element.node));
    } else if (pickedPart(program, user) == 0) {
        negateKey(program, *element.parent, edit);
    } else if (is(user, Form::Variable)) {
        // auto p=q.top() and auto[key,rest]=q.top()
        const Tree& name = is(user->name(), Form::List) ? user->name()->parts[0] : user->name();
        for (const Site* use : program.symbolOf(name).uses) {
            if (!element.parent->holds(use)) negateKey(program, *use, edit);
        }
    }
}

/// A queue that gives its least element first holds negatives instead.
///     priority_queue<int,vector<int>,greater<>>q;q.push(a),q.push(b),c=q.top();
///  ~> priority_queue<int>q;q.push(-a),q.push(-b),c=-q.top();
Edits negatedQueue(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !program.typeOf(site.node)->isLibrary("priority_queue") ||
        !program.typeOf(site.node)->arguments.back()->isLibrary("greater")) {
        return {};
    }
    const Tree& spelt = site.node->type()->parts.back();
    if (spelt->parts.empty()) return {};  // The type is an alias, or auto.
    Edit edit = guess(spelt, libraryName(spelt->text, {spelt->parts[0]}));
    for (const Site* use : symbol->uses) {
        const Site* method = methodOn(*use);
        if (method == nullptr) return {};
        if (calledName(method->node) == ".top") negateKey(program, *method, edit);
        if (!among(calledName(method->node), ".push .emplace")) continue;
        // The key comes first in push(a), emplace(a,b), push({a,b}) and push(make_pair(a,b)).
        Tree key = method->node;
        while (!program.typeOf(key)->isNumber() && is(key, {Form::Call, Form::Braces}) &&
               key->argumentCount() > 0) {
            key = key->argument(0);
        }
        if (!program.typeOf(key)->isNumber()) return {};
        edit.replace(key, prefix("-", key));
    }
    return {edit};
}

}  // namespace

Rewrites containerRewrites() {
    return {ruleRewrite("shorter library calls", WITH_ID(kCalls)),
            {"shorter library calls", WITH_ID(writtenOutCall), Reach::Reshapes},
            {"shorter library calls", WITH_ID(foundByArgument)},
            {"inlined values", WITH_ID(sameAsOriginal), Reach::Reshapes},
            {"fused loops", WITH_ID(usedAsItComes), Reach::Reshapes},
            {"other containers", WITH_ID(toMultiset), Reach::Reshapes},
            {"other containers", WITH_ID(negatedQueue), Reach::Reshapes},
            {"other containers", WITH_ID(shorterClass), Reach::Reshapes}};
}

}  // namespace golf
