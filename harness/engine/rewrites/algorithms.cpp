// Writes the algorithms of the library as loops, which need no header and no lambda.
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

/// The v of v.begin(),v.end() or of begin(v),end(v); otherwise null.
Tree wholeRange(const Tree& first, const Tree& last) {
    const auto subject = [](const Tree& edge, std::string_view names) -> Tree {
        if (!among(calledName(edge), names)) return nullptr;
        return edge->argumentCount() == 1 ? edge->argument(0) : edge->callee()->left();
    };
    const Tree range = subject(first, ".begin .cbegin begin");
    const Tree other = subject(last, ".end .cend end");
    return range && other && same(range, other) ? range : nullptr;
}

/// What a function does with these arguments: a lambda's own body, or else a call.
Tree appliedTo(const Tree& function, const Trees& arguments) {
    if (!is(function, Form::Lambda)) return call(function, arguments);
    const Trees& parameters = function->parameters()->parts;
    Tree body = function->body();
    if (is(body, Form::Jump, "return")) body = body->operand();
    const bool returns =
        contains(body, [](const Tree& each) { return is(each, Form::Jump, "return"); });
    if (returns || parameters.size() != arguments.size()) return nullptr;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        body = substitute(body, parameters[i]->name()->symbol, arguments[i]);
    }
    return body;
}

/// The statement for one item, which adds to `total` where the algorithm has a result.
Tree stepOf(const Tree& whole, const Tree& item, const Tree& total) {
    const std::string name = calledName(whole);
    const Tree& last = whole->operand();
    if (name == "count") return binary(total, "+=", binary(item, "==", last));
    if (name == "accumulate" && whole->argumentCount() == 3) return binary(total, "+=", item);
    const Tree value = appliedTo(last, name == "accumulate" ? Trees{total, item} : Trees{item});
    if (name == "for_each" || !value || !isExpression(value)) {
        return name == "for_each" ? value : nullptr;
    }
    if (name == "accumulate") return binary(total, "=", value);
    if (name == "transform") return binary(item, "=", value);
    return ifElse(name == "all_of" ? negated(value) : value, postfix(total, "++"));
}

/// An algorithm that goes once through a range.
///     int v[]{a,b};for_each(v,v+2,[](int x){c+=x;});
///  ~> int v[]{a,b};for(int i=0;i<2;i++)c+=v[i];
///     vector<int>v{a,b};c=count_if(v.begin(),v.end(),[](int x){return x>3;});
///  ~> vector<int>v{a,b};int n=0;for(auto&x:v)if(x>3)n++;c=n;
Edits algorithmAsLoop(const Program& program, const Site& site) {
    const Tree& node = site.node;
    const std::string name = calledName(node);
    if (!among(name, "for_each transform accumulate count count_if any_of all_of none_of") ||
        node->argumentCount() < 3) {
        return {};
    }
    const Site* statement = &site;
    while (statement != nullptr && statement->role != Role::Statement) {
        statement = statement->parent;
    }
    const Tree& first = node->argument(0);
    const Tree& last = node->argument(1);
    const Tree range = wholeRange(first, last);
    if (statement == nullptr ||
        !(range || (is(last, Form::Binary, "+") && same(last->left(), first)))) {
        return {};
    }
    const Tree each = freshName();
    const Tree total = freshName();
    const Tree step = stepOf(node, range ? each : indexed(first, each), total);
    if (!step) return {};
    const Tree walk =
        range ? make(Form::ForEach, "",
                     {declared(typeNamed("auto"), each, nothing(), {}, "&"), range, step})
              : sequence({declared(typeNamed("int"), each, number(0)),
                          loop(binary(each, "<", last->right()),
                               sequence({step, postfix(each, "++")}))});
    if (among(name, "for_each transform")) {
        return statement == &site ? Edits{guess(node, walk)} : Edits{};
    }
    const Tree start = name == "accumulate" ? node->argument(2) : number(0);
    const Tree words = wordsFor(program.typeOf(start));
    if (!words) return {};
    Tree result = among(name, "all_of none_of") ? prefix("!", total) : total;
    if (name == "any_of") result = binary(total, ">", number(0));
    return {guess(node, result)
                .replace(statement->node,
                         sequence({declared(words, total, start), walk, statement->node}))};
}

}  // namespace

Rewrites algorithmRewrites() {
    return {{"algorithms to loops", WITH_ID(algorithmAsLoop), Reach::Reshapes}};
}

}  // namespace golf
