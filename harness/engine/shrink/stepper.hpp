// The place that a walk has reached. It takes an edit if that is cheap enough and passes a quick
// test, and remembers what failed, so as to try it less often.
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
    /// The lowest cost on the way to it. Only an edit that lowers this is named in the notes.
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
    /// The quick tests have by now taken several times as long as a check.
    [[nodiscard]] bool isCheckDue() const;

  private:
    struct Known {
        long cost = 0;
        bool wrong = false;
        /// The `era_` in which it passed a quick test.
        int passedIn = 0;
    };

    /// What an edit did when it was last tried, in this program or in one like it.
    struct Lesson {
        double extra = -kAnyCost;
        int failures = 0;
    };

    [[nodiscard]] std::size_t keyOf(const Edit& edit) const;
    Outcome test(State& state, bool sure, bool patient);
    void take(const Edit& edit, State next);

    const Options& options_;
    Trials& trials_;
    Dice& dice_;
    /// `checked_` and `best_` have passed every trial. `hope_` is the best state since `checked_`.
    State now_, checked_, best_, hope_;
    std::unordered_map<std::size_t, Known> known_;
    std::unordered_map<std::size_t, Lesson> lessons_;
    /// A new one starts whenever the quick tests have missed a fault.
    int era_ = 1;
    bool mayModel_ = false;
    /// Sure edits get only a glance, unless the last full test failed.
    bool trusting_ = true;
    long owed_ = 0, fullSteps_ = 0;
};

}  // namespace golf
