// The list of rewrites. Each is a function, or a group of patterns, and its comment ends with
// pairs:
//
//     ///     BEFORE
//     ///  => AFTER
//
// A pair is that rewrite's test, and none may be without one. The arrow is => for a sure edit and
// ~> for a guess. The notation is otherwise that of docs/rewrites.md.
#pragma once

#include <random>

#include "rewrites/edit.hpp"

namespace golf {

enum class Reach {
    Local,
    /// It changes the program's plan, which may cost bytes at first and pay later.
    Reshapes,
    /// It takes away a layer that hides the program from the other rewrites, and so comes first.
    Unwraps,
};

struct Rewrite {
    /// What a report calls it. Rewrites of one kind share a name.
    std::string_view name;
    /// What the source calls its function or its patterns.
    std::string_view id;
    /// The edits that it offers at one site.
    std::function<Edits(const Program&, const Site&)> apply;
    Reach reach = Reach::Local;
};

using Rewrites = std::vector<Rewrite>;

/// A function or a group of patterns, with its id before it.
#define WITH_ID(definition) #definition, definition

const Rewrites& allRewrites();
/// By its id, as in "unusedDeclaration". Throws if there is none.
const Rewrite& rewriteNamed(std::string_view id);
/// Every edit that every rewrite offers, always in the same order.
Edits allEdits(const Program& program, Reach least = Reach::Local);

constexpr std::string_view kRandomChanges = "random changes";
/// A blind change at this site, or one with no changes. Nearly all of them are wrong.
Edit randomChange(const Program& program, const Site& site, std::mt19937& random);

// One for each file in this folder.
Rewrites operatorRewrites();
Rewrites expressionRewrites();
Rewrites branchRewrites();
Rewrites statementRewrites();
Rewrites loopRewrites();
Rewrites outputRewrites();
Rewrites builtStringRewrites();
Rewrites inputRewrites();
Rewrites textRewrites();
Rewrites variableRewrites();
Rewrites valueRewrites();
Rewrites typeRewrites();
Rewrites containerRewrites();
Rewrites arrayRewrites();
Rewrites functionRewrites();
Rewrites inliningRewrites();
Rewrites classRewrites();
Rewrites methodRewrites();
Rewrites recordRewrites();
Rewrites unusedRewrites();
Rewrites algorithmRewrites();
Rewrites fieldRewrites();
Rewrites oldCRewrites();

}  // namespace golf
