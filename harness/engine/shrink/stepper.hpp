// The place that a walk has reached. It takes an edit if that is cheap enough and passes a quick
// test, and remembers the programs that it has met, so as to test none twice.
#pragma once

#include <cmath>
#include <random>
#include <unordered_map>

#include "model/trials.hpp"
#include "shrink/candidate.hpp"

namespace golf {

/// An allowance that takes any edit that passes, whatever it costs.
constexpr double kAnyCost = HUGE_VAL;

struct State {
    std::shared_ptr<const Program> program;
    long cost = 0;
    std::shared_ptr<const std::vector<std::string>> notes;
    bool modelled = false;
    /// No untested guess has led to it.
    bool sure = true;
    /// The lowest cost on the way to it. The notes name the edits that lowered this, and the
    /// changes of plan.
    long least = cost;
};

class Dice : public std::mt19937 {
  public:
    using std::mt19937::mt19937;
    double fraction() { return std::uniform_real_distribution<>()(*this); }
    bool chance(double share) { return fraction() < share; }
    /// The most that a step may cost at this heat.
    double allowance(double heat) { return heat * std::exponential_distribution<>()(*this); }
};

class Stepper {
  public:
    Stepper(const Tree& file, const Options& options, Trials& trials, Dice& dice);

    [[nodiscard]] const State& now() const { return now_; }
    /// The cheapest state since `begin` that has passed every trial.
    [[nodiscard]] const State& best() const { return best_; }

    void moveTo(const State& state) { now_ = state; }
    /// Counts the state as checked, and as the best.
    void begin(const State& state);
    bool tryEdit(const Edit& edit, double allowed);
    bool passesAll();
    /// Tests the state on every trial, and goes back if it fails one.
    void check();
    /// The quick tests have by now taken `gap_` times as long as a check.
    [[nodiscard]] bool isCheckDue() const;

  private:
    struct Known {
        long cost = 0;
        bool wrong = false;
        /// The `era_` in which it passed a quick test.
        int passedIn = 0;
    };

    Outcome test(State& state, bool sure, bool patient);
    void take(const Edit& edit, State next, bool isPlan);

    const Options& options_;
    Trials& trials_;
    Dice& dice_;
    /// `checked_` and `best_` have passed every trial.
    State now_, checked_, best_;
    std::unordered_map<std::size_t, Known> known_;
    /// A new one starts whenever the quick tests have missed a fault.
    int era_ = 1;
    bool mayModel_ = false;
    /// Sure edits get only a glance, unless the last full test failed.
    bool trusting_ = true;
    long owed_ = 0, fullSteps_ = 0;
    /// A check that fails loses every step since the last, so checks then come closer together.
    double gap_ = 0.5;
};

}  // namespace golf
