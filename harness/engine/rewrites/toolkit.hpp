// Questions about code, and ways to build it, that several rewrites share.
#pragma once

#include <algorithm>

#include "rewrites/certainty.hpp"
#include "rewrites/rewrite.hpp"
#include "syntax/literals.hpp"

namespace golf {

using Sites = std::vector<const Site*>;

template <typename Range, typename Test>
bool anyOf(const Range& range, const Test& test) {
    return std::any_of(range.begin(), range.end(), test);
}

template <typename Range, typename Test>
bool allOf(const Range& range, const Test& test) {
    return std::all_of(range.begin(), range.end(), test);
}

/// The items from `begin` up to `end`, or up to the last.
Trees slice(const Trees& all, std::size_t begin, std::size_t end = SIZE_MAX);
Trees joined(Trees first, const Trees& second);

/// Its value is 0 or 1.
bool isBoolean(const Program& program, const Tree& tree);
bool isZero(const Tree& tree);
/// True where the tree is false, for a place where only that matters.
Tree negated(const Tree& tree);
/// A sum or a comparison of integers, with its constants and equal terms gathered.
Tree gathered(const Program& program, const Tree& tree);
/// `substitute`, which then gathers the sums around each place.
Tree substituteGathered(const Program& program, const Tree& tree, int symbol, const Tree& value);
/// The tree with a new symbol for each name that it declares, so that it can stand twice.
Tree withFreshNames(const Tree& tree);
/// The words of a type, or null if they are not known.
Tree wordsFor(const Type* type);
std::size_t sizeOf(const Program& program, const Tree& tree);
Trees membersOf(const Tree& record, Form form);
bool isConstructor(const Tree& record, const Tree& function);
/// Functions in an order in which each comes after those that it calls.
Trees calleesFirst(Trees functions);
/// Which part of its object an expression such as a.first, a.b, a[1] or get<1>(a) picks.
std::optional<long> pickedPart(const Program& program, const Tree& user);

/// The symbol of the variable that the site declares, if all its uses can be seen; otherwise null.
const Symbol* plainVariable(const Program& program, const Site& site);
/// What a variable can be used in: its sequence, its function, its loop or the file.
const Site& scopeOf(const Site& variable);
/// The declarations of the variables that can be named at the site.
Sites visibleAt(const Program& program, const Site& site);
/// The statements that follow a declaration.
Tree restAfter(const Site& variable);
bool isLocal(const Site& variable);
/// Whether it may be declared with no value, and is then zero.
bool startsAtZero(const Site& variable);
/// Whether the function that holds the site may call itself.
bool inRecursion(const Program& program, const Site& site);
/// The nearest site, from this one up, that is a statement or whose value is thrown away.
const Site* statementOf(const Site& site);
/// The Loop that has the site as one of several items of its body or of a clause; otherwise null.
const Site* loopAround(const Site& item);
/// The call, if the site is the object of a method of the library; otherwise null.
const Site* methodOn(const Site& object);
/// The sites within this one, itself included, that pass the test.
Sites within(const Site& site, const std::function<bool(const Site&)>& test);

}  // namespace golf
