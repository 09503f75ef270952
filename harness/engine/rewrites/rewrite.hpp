// What a rewrite is given, and how it offers its results. docs/rewrites.md lists every rewrite.
#pragma once

#include "syntax/facts.hpp"

namespace golf {

/// What the surroundings do with a node.
enum class Role {
    Value,
    Truth,      ///< Only whether it is zero matters.
    Unused,     ///< It must be an expression, but its value is thrown away.
    Statement,  ///< Any statement may stand here.
    Fixed,      ///< A declarator or the like, which only looks like an expression.
};

/// One node in its place.
struct Site {
    Tree node;
    Role role = Role::Fixed;
    const Site* parent = nullptr;
    std::size_t index = 0;

    [[nodiscard]] bool isDiscarded() const {
        return role == Role::Unused || role == Role::Statement;
    }
    /// The nearest site of this form at or above this one, or null.
    [[nodiscard]] const Site* inside(Form form) const;
    /// The whole file, with `fresh` in this place.
    [[nodiscard]] Tree fileWith(const Tree& fresh) const;
};

struct Offer {
    std::string_view rewrite;
    Tree file;
    /// A sure rewrite keeps the meaning of ordinary programs, so many can be chained before the
    /// judge is asked. A bold one is a guess, and is judged on its own.
    bool sure = false;
};

struct Context {
    const Site& site;
    const Facts& facts;
    /// Whether the result must stay standard C++.
    bool portable = false;
    std::string_view rewrite;
    std::vector<Offer>& offers;

    void offerFile(const Tree& file, bool sure) const { offers.push_back({rewrite, file, sure}); }
    void offer(const Tree& fresh, bool sure) const { offerFile(site.fileWith(fresh), sure); }
    void sure(const Tree& fresh) const { offer(fresh, true); }
    void bold(const Tree& fresh) const { offer(fresh, false); }
};

struct Rewrite {
    std::string_view name;
    void (*apply)(const Context&, const Tree& node);
};

using Rewrites = std::vector<Rewrite>;

Rewrites expressionRewrites();
Rewrites libraryRewrites();
Rewrites branchRewrites();
Rewrites loopRewrites();
Rewrites declarationRewrites();
Rewrites functionRewrites();

/// Two neighbours in a sequence, of which the first is the site.
struct Pair {
    const Context& context;
    Tree first;
    Tree second;
    /// What the surroundings do with the two together.
    Role role;

    void offer(const Tree& fresh, bool sure) const;
};

/// The site and the item after it, if there is one.
std::optional<Pair> pairAt(const Context& context);

}  // namespace golf
