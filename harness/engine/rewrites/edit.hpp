// What a rewrite returns: the nodes of a program that it replaces, and how far it can be trusted.
#pragma once

#include "meaning/effects.hpp"

namespace golf {

struct Change {
    Tree old, fresh;
};

struct Edit {
    /// Each `old` is a node of the program. Changes also apply inside each other's `fresh`.
    std::vector<Change> changes;
    /// A sure edit keeps the meaning of ordinary programs, so many can be chained before one test.
    bool sure = true;
    std::string_view rewrite;

    Edit& replace(const Tree& old, Tree fresh);
    Edit& remove(const Tree& old) { return replace(old, nothing()); }
    /// Declares a global where the code at `user` can see it, beside others of its type.
    Edit& addGlobal(const Program& program, const Site& user, const Tree& variable);
};

using Edits = std::vector<Edit>;

Edit replacing(const Tree& old, Tree fresh, bool sure = true);
inline Edit guess(const Tree& old, Tree fresh) {
    return replacing(old, std::move(fresh), false);
}

/// The whole file after the edit.
Tree applied(const Program& program, const Edit& edit);
/// Whether one changes a node that is, or holds, a node that the other changes.
bool overlap(const Program& program, const Edit& a, const Edit& b);

}  // namespace golf
