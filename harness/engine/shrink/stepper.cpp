#include "shrink/stepper.hpp"

#include <algorithm>

#include "rewrites/rules.hpp"

namespace golf {
namespace {

/// How often a shorter program may be far slower, as when a loop loses its early end.
constexpr double kPatience = 0.1;
/// A quick test takes about as long as this many steps of the model, on top of its own.
constexpr long kStepsPerTest = 1000;
/// The quick tests between two checks take at most this many times as long as a check.
constexpr double kLongestGap = 8;
constexpr double kShortestGap = 1. / 16;

}  // namespace

Stepper::Stepper(const Tree& file, const Options& options, Trials& trials, Dice& dice)
    : options_(options),
      trials_(trials),
      dice_(dice),
      now_{std::make_shared<Program>(file, options.dialect), cost(file, options),
           std::make_shared<std::vector<std::string>>()} {
    const Outcome outcome = trials_.calibrate(*now_.program, true);
    now_.modelled = outcome == Outcome::Passed;
    mayModel_ = outcome == Outcome::Passed || outcome == Outcome::Unsupported;
}

void Stepper::begin(const State& state) {
    best_ = checked_ = now_ = state;
}

bool Stepper::isCheckDue() const {
    return now_.modelled
               ? static_cast<double>(owed_) > gap_ * static_cast<double>(fullSteps_ + kStepsPerTest)
               : now_.cost <= best_.cost;
}

void Stepper::check() {
    owed_ = 0;
    if (now_.program == checked_.program) return;
    if (now_.modelled) {
        const bool passed = passesAll();
        gap_ = std::clamp(passed ? gap_ * 2 : gap_ / 4, kShortestGap, kLongestGap);
        if (!passed) now_ = checked_;
    }
    checked_ = now_;
    if (now_.modelled == best_.modelled ? now_.cost <= best_.cost : now_.modelled) best_ = now_;
}

bool Stepper::passesAll() {
    const bool passed = trials_.test(*now_.program, Depth::Full) == Outcome::Passed;
    if (passed) fullSteps_ = trials_.steps() + 10 * trials_.size();
    era_ += passed ? 0 : 1;
    trusting_ = passed;
    return passed;
}

bool Stepper::tryEdit(const Edit& edit, double allowed) {
    if (options_.sureOnly && !edit.sure) return false;
    const Tree file = applied(*now_.program, edit);
    const auto [entry, isNew] = known_.try_emplace(hashOf(file));
    Known& known = entry->second;
    if (isNew) known.cost = cost(file, options_);
    const auto extra = static_cast<double>(known.cost - now_.cost);
    if (known.wrong || extra > allowed) return false;
    State next{std::make_shared<Program>(file, options_.dialect), known.cost, now_.notes,
               now_.modelled || known.passedIn == era_};
    if (known.passedIn != era_) {
        const Outcome outcome = test(next, edit.sure, extra < 0 && dice_.chance(kPatience));
        known.wrong = outcome == Outcome::Failed || outcome == Outcome::Unsupported;
        if (outcome != Outcome::Passed) return false;
        known.passedIn = next.modelled ? era_ : 0;
    }
    take(edit, next, allowed == kAnyCost);
    return true;
}

void Stepper::take(const Edit& edit, State next, bool isPlan) {
    next.least = std::min(now_.least, next.cost);
    if (isPlan || next.least < now_.least) {
        auto notes = std::make_shared<std::vector<std::string>>(*now_.notes);
        addNotes(edit, *notes);
        next.notes = notes;
    }
    next.sure = next.modelled || (now_.sure && edit.sure);
    now_ = next;
}

Outcome Stepper::test(State& state, bool sure, bool patient) {
    if (state.modelled) {
        const Depth guessed = patient ? Depth::Patient : Depth::Quick;
        const Outcome outcome =
            trials_.test(*state.program, sure && trusting_ ? Depth::Glance : guessed);
        owed_ += kStepsPerTest + trials_.steps();
        return outcome;
    }
    if (typeErrors(*state.program) > typeErrors(*now_.program)) return Outcome::Failed;
    if (!mayModel_) return Outcome::Passed;
    const Outcome outcome = trials_.isCalibrated() ? trials_.test(*state.program, Depth::Patient)
                                                   : trials_.calibrate(*state.program);
    state.modelled = outcome == Outcome::Passed;
    return outcome == Outcome::Unsupported ? Outcome::Passed : outcome;
}

}  // namespace golf
