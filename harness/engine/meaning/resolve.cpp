#include "meaning/resolve.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "meaning/settle.hpp"

namespace golf {
namespace {

using Scope = std::map<std::string, int>;

Tree withSymbol(const Tree& name, int symbol, Trees parts) {
    return make({Form::Name, name->text, std::move(parts), symbol, name->flags});
}

/// A constructor has no type, though it may have a word such as `explicit`.
bool constructs(const Tree& declaration) {
    const Trees& words = declaration->type()->parts;
    return is(declaration, Form::Function) &&
           std::all_of(words.begin(), words.end(), [](const Tree& each) {
               return is(each, Form::Word, "explicit constexpr inline virtual");
           });
}

/// Walks the file in order, as a compiler does, with a stack of the scopes that are open.
class Resolver {
  public:
    explicit Resolver(const Dialect& dialect) : dialect_(dialect) {}

    Tree file(const Tree& tree) {
        // The type of a in a.x is not known yet, so every member called x has one symbol.
        visit(tree, [&](const Tree& node) {
            if (is(node, Form::Record)) declareAll(node->body(), members_);
        });
        if (dialect_.isC) declareAll(tree, scopes_[0]);
        return parts(tree);
    }

  private:
    static int declareIn(Scope& scope, const Tree& name) {
        return scope.try_emplace(name->text, freshName()->symbol).first->second;
    }

    /// For what can be used before it is declared: members, and the functions of C.
    static void declareAll(const Tree& list, Scope& scope, const Scope* from = nullptr) {
        for (const Tree& each : list->parts) {
            const Tree& item = is(each, Form::Template) ? each->body() : each;
            const bool named =
                (is(item, Form::Function) || is(item, Form::Variable)) && !constructs(item);
            if (!named || !is(item->name(), Form::Name)) continue;
            from != nullptr ? scope[item->name()->text] = from->at(item->name()->text)
                            : declareIn(scope, item->name());
        }
    }

    [[nodiscard]] int lookUp(const std::string& name) const {
        for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
            if (const auto found = scope->find(name); found != scope->end()) return found->second;
        }
        return 0;
    }

    static int lookUp(const Scope& scope, const std::string& name) {
        const auto found = scope.find(name);
        return found == scope.end() ? 0 : found->second;
    }

    Tree declare(const Tree& name) {
        // auto[a,b]
        if (is(name, Form::List)) {
            return transform(name, [&](const Tree& each) {
                return is(each, Form::Name) ? declare(each) : nullptr;
            });
        }
        // P::f and operator< declare no new name.
        if (!is(name, Form::Name)) return resolve(name);
        // A template's name belongs to the scope outside that of its parameters.
        return withSymbol(name, declareIn(scopes_[scopes_.size() - 1 - templates_], name), {});
    }

    Tree parts(const Tree& tree) {
        Node copy = *tree;
        for (Tree& part : copy.parts) part = resolve(part);
        return make(copy);
    }

    template <typename Work>
    Tree inScope(const Scope& start, const Work& work) {
        scopes_.push_back(start);
        const std::size_t templates = std::exchange(templates_, 0);
        Tree result = work();
        templates_ = templates;
        scopes_.pop_back();
        return result;
    }

    Tree resolve(const Tree& tree) {
        switch (tree->form) {
            case Form::Name:
                // std::max is the library's, even beside the program's own max.
                return withSymbol(tree, (tree->flags & kStandard) != 0 ? 0 : lookUp(tree->text),
                                  parts(tree)->parts);
            case Form::Member:
                return make(Form::Member, tree->text,
                            {resolve(tree->left()), member(tree->right(), members_)});
            case Form::Scoped: {
                const Tree left = resolve(tree->left());
                return make(Form::Scoped, "", {left, member(tree->right(), scopeOf(left))});
            }
            case Form::Jump:
            case Form::Label:
                // `goto a` and `a:` have names of their own, and either may come first.
                if (!among(tree->text, "goto") && !(is(tree, Form::Label) && tree->text.empty())) {
                    return parts(tree);
                }
                return with(tree, tree->operand(),
                            withSymbol(tree->operand(), declareIn(labels_, tree->operand()), {}));
            case Form::Block:
            case Form::ForEach:
            case Form::Switch:
                return inScope(
                    {}, [&] { return is(tree, Form::ForEach) ? rangeLoop(tree) : parts(tree); });
            case Form::Variable:
            case Form::Alias:
                return variable(tree);
            case Form::Function:
            case Form::Lambda:
                return function(tree);
            case Form::Record:
            case Form::Enum:
            case Form::Namespace:
                return container(tree);
            case Form::Template:
                return inScope({}, [&] {
                    const Tree parameters = parts(tree->parameters());
                    templates_ = 1;
                    return make(Form::Template, "", {parameters, resolve(tree->body())});
                });
            case Form::Words:
            case Form::Unread:
                return words(tree);
            default:
                return parts(tree);
        }
    }

    Tree member(const Tree& name, const Scope& scope) {
        return withSymbol(name, lookUp(scope, name->text), parts(name)->parts);
    }

    /// What can follow `name::`. With no name, as in ::a, that is the globals.
    Scope scopeOf(const Tree& name) {
        if (isNothing(name)) return scopes_[0];
        return inner_[(is(name, Form::Scoped) ? name->right() : name)->symbol];
    }

    /// Among tokens that were not parsed, the one before a name says what it is: .a, N::a, goto a.
    Tree words(const Tree& tree) {
        Node copy = *tree;
        for (std::size_t i = 0; i < copy.parts.size(); ++i) {
            Tree& part = copy.parts[i];
            const std::string before = i > 0 && is(part, Form::Name) ? copy.parts[i - 1]->text : "";
            if (among(before, ". ->")) {
                part = member(part, members_);
            } else if (before == "::" && i > 1 && is(copy.parts[i - 2], Form::Name)) {
                part = member(part, scopeOf(copy.parts[i - 2]));
            } else {
                part = before == "goto" ? withSymbol(part, declareIn(labels_, part), {})
                                        : resolve(part);
            }
        }
        return make(copy);
    }

    /// In for(int a:a), the range is still the outer a.
    Tree rangeLoop(const Tree& tree) {
        const Tree range = resolve(tree->range());
        const Tree each = resolve(tree->variable());
        return make(Form::ForEach, "", {each, range, resolve(tree->body())});
    }

    Tree variable(const Tree& tree) {
        const Tree type = resolve(tree->type());
        if (is(tree, Form::Alias)) {
            const Tree& last = type->parts.back();
            // using namespace N;
            if (isNothing(tree->name()) && type->parts[0]->text == "namespace") {
                scopes_.back().merge(scopeOf(last));
            }
            // using N::f;
            if (isNothing(tree->name()) && is(last, Form::Scoped)) {
                scopes_.back()[last->right()->text] = last->right()->symbol;
            }
            const Tree name = declare(tree->name());
            // After `using T=P;`, T::a is P::a.
            if (name->symbol != 0) inner_[name->symbol] = scopeOf(last);
            return make(Form::Alias, "", {type, name});
        }
        // In `int a[a]=a`, the extent is an outer a, and the value is the new one.
        const Tree extents = parts(tree->extents());
        const Tree name = declare(tree->name());
        return make({Form::Variable,
                     tree->text,
                     {type, name, extents, resolve(tree->value())},
                     0,
                     tree->flags});
    }

    Tree function(const Tree& tree) {
        const Tree type = resolve(tree->type());
        // Captures use names, and a constructor uses that of its struct. Neither declares one.
        const Tree name = is(tree, Form::Lambda) || constructs(tree) ? resolve(tree->name())
                                                                     : declare(tree->name());
        // Each function has its own labels.
        if (is(tree, Form::Function)) labels_.clear();
        // The body of P::f sees P's members.
        return inScope(is(name, Form::Scoped) ? scopeOf(name->left()) : Scope(), [&] {
            // In P(int x):x(x), the first x is the member, so it is looked up first.
            Trees initialisers;
            for (const Tree& each : tree->initialisers()->parts) {
                initialisers.push_back(resolve(each->callee()));
            }
            return inScope({}, [&] {
                const Tree parameters = parts(tree->parameters());
                for (std::size_t i = 0; i < initialisers.size(); ++i) {
                    const Tree made = parts(tree->initialisers()->parts[i]);
                    initialisers[i] = with(made, made->callee(), initialisers[i]);
                }
                return make(tree->form, tree->text,
                            {type, name, parameters, resolve(tree->suffix()), list(initialisers),
                             resolve(tree->body())});
            });
        });
    }

    /// A struct, an enum or a namespace.
    Tree container(const Tree& tree) {
        const Tree name = declare(tree->name());
        const Tree bases = resolve(tree->type());
        // A namespace may be opened again, and a struct starts with its bases' members.
        Scope start = name->symbol != 0 ? inner_[name->symbol] : Scope();
        for (const Tree& base : bases->parts) start.merge(scopeOf(base));
        if (is(tree, Form::Record)) declareAll(tree->body(), start, &members_);
        if (name->symbol != 0) inner_[name->symbol] = start;
        const Tree body = inScope(start, [&] {
            Tree inside = parts(tree->body());
            start = scopes_.back();
            return inside;
        });
        if (name->symbol != 0) inner_[name->symbol] = start;
        // The names in a plain enum, or in `namespace{...}`, are seen outside it.
        if (tree->text == "enum" || isNothing(name)) scopes_.back().merge(start);
        return make(tree->form, tree->text, {bases, name, body});
    }

    const Dialect& dialect_;
    std::vector<Scope> scopes_{1};
    std::size_t templates_ = 0;  ///< 1 while the innermost scope holds a template's parameters.
    std::map<int, Scope> inner_;
    Scope members_, labels_;
};

}  // namespace

Tree resolved(const Tree& file, const Dialect& dialect) {
    return settled(Program(Resolver(dialect).file(file), dialect));
}

}  // namespace golf
