// Asks the formula finder for a shorter expression with the values that one has in the trials.
#pragma once

#include <chrono>
#include <set>

#include "model/trials.hpp"
#include "rewrites/rewrite.hpp"

namespace golf {

constexpr std::string_view kFormulas = "formulas";

using Clock = std::chrono::steady_clock;

class FormulaSeeker {
  public:
    /// Edits for the expressions that it had time to ask about. It asks no question twice.
    Edits edits(const Program& program, Trials& trials, std::mt19937& random,
                Clock::time_point end);
    /// One expression as a formula of other variables. That may be longer, but it may also
    /// leave whole loops with no use. An edit with no changes if there is none.
    Edit shortcut(const Program& program, Trials& trials, std::mt19937& random);

  private:
    Edit edit(const Site& site, const Watch& watch, std::size_t length, bool maySearch);

    std::map<std::pair<bool, std::map<std::vector<Cell>, Cell>>, std::string> answers_;
};

}  // namespace golf
