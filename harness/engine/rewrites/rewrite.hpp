// The list of rewrites. docs/rewrites.md shows each of them at work.
#pragma once

#include <random>

#include "rewrites/edit.hpp"

namespace golf {

enum class Reach {
    Local,
    /// It changes the program's plan, which may cost bytes at first and pay later.
    Reshapes,
    /// It does without a function or a part of the library, which pays most once all are gone.
    Lowers,
    /// It takes away a layer that hides the program from the other rewrites, and so comes first.
    Unwraps,
};

struct Rewrite {
    std::string_view name;
    /// The edits that it offers at one site.
    std::function<Edits(const Program&, const Site&)> apply;
    Reach reach = Reach::Local;
};

using Rewrites = std::vector<Rewrite>;

const Rewrites& allRewrites();
/// Every edit that every rewrite offers, always in the same order.
Edits allEdits(const Program& program, Reach least = Reach::Local);

constexpr std::string_view kRandomChanges = "random changes";
/// A blind change at this site, or one with no changes. Nearly all of them are wrong.
Edit randomChange(const Program& program, const Site& site, std::mt19937& random);

// One for each file in this folder.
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
Rewrites recordRewrites();
Rewrites unusedRewrites();

}  // namespace golf
