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

  private:
    std::map<std::pair<bool, std::map<std::vector<Cell>, Cell>>, std::string> answers_;
};

}  // namespace golf
