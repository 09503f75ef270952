// Simulated annealing over edits, which crosses steps that gain nothing.
#pragma once

#include "model/trials.hpp"
#include "shrink/candidate.hpp"

namespace golf {

struct Walk {
    unsigned seed = 0;
    /// It stops at whichever comes first. With no seconds, it asks for no formulas.
    long steps = 0;
    double seconds = 0;
    /// Each round is short and starts from the source again, to compare plans.
    bool explores = false;
    /// Rewrites that have been wrong for this program, though they were sure. With "liberties", so
    /// has the model's idea of what only this compiler defines.
    std::set<std::string> banned;
};

/// Where the model can run the program, it tests every step, and so can afford to guess. Elsewhere
/// only sure edits are chained. Returns the best programs that it met.
Candidates walk(const std::string& source, const Options& options, Trials& trials,
                const Walk& plan);

}  // namespace golf
