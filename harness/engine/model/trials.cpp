#include "model/trials.hpp"

#include <algorithm>

namespace golf {
namespace {

/// For one trial, and for all of them.
constexpr long kMostSteps = 1'000'000;
constexpr long kMostInAll = 4'000'000;
/// The model is quick because it stops a program at its first wrong byte. Where that byte comes
/// late, as after a sieve, compiled batches get further.
constexpr long kMostBeforeOutput = 50'000;
constexpr Cell kJunk = 0x5b3c'9a48;
/// How many times as many steps as the last program a new one may take.
constexpr long kSlowdown = 2;
constexpr long kPatientSlowdown = 30;
constexpr long kSpareSteps = 100;
constexpr long kGlanceSteps = 300;
/// For each node of the program. The quick trials then take little longer than compiling it.
constexpr long kQuickSteps = 100;
constexpr std::size_t kLeastQuick = 4;
constexpr std::size_t kMostQuick = 48;

}  // namespace

std::string Trials::comparable(const std::string& output) const {
    if (spacing_ == Spacing::Exact) return output;
    std::string text;
    for (const char c : output) {
        const bool gap =
            spacing_ == Spacing::Tokens && std::isspace(static_cast<unsigned char>(c)) != 0;
        if (c == '\n' || gap) text.erase(text.find_last_not_of(' ') + 1);
        if (!gap || !text.empty()) text += gap ? ' ' : c;
    }
    return text.erase(text.find_last_not_of(" \n") + 1);
}

Outcome Trials::calibrate(const Program& program, bool trusted) {
    try {
        const Compiler compiled(program, machine_, nullptr);
        liberties_ = compiled.liberties();
        Outcome outcome = sift(compiled, trusted);
        if (outcome == Outcome::Failed && trusted) {  // It may read a spare parameter of main.
            machine_.junk = kJunk;
            outcome = sift(compiled, trusted);
        }
        return outcome;
    } catch (const Unsupported&) {
        return Outcome::Unsupported;
    } catch (const Fault&) {
        return Outcome::Failed;
    }
}

Outcome Trials::sift(const Compiler& compiled, bool trusted) {
    std::vector<Trial> kept;
    std::size_t failed = 0;
    long spent = 0;
    for (auto trial = all_.begin(); trial != all_.end() && spent < kMostInAll; ++trial) {
        try {
            trial->steps = run(compiled, *trial, kMostSteps, 0);
            kept.push_back(*trial);
        } catch (const Fault&) {
            failed += machine_.stepsLeft > 0 ? 1 : 0;
            if (failed > (trusted ? all_.size() / 3 : 0)) return Outcome::Failed;
        }
        spent += machine_.stepsTaken();
    }
    if (kept.empty()) return failed > 0 || spent == 0 ? Outcome::Failed : Outcome::TooSlow;
    std::stable_sort(kept.begin(), kept.end(),
                     [](const Trial& a, const Trial& b) { return a.steps < b.steps; });
    if (std::min(kept[0].steps, kept[0].pace[0]) > kMostBeforeOutput) return Outcome::TooSlow;
    all_ = std::move(kept);
    quick_ = std::min(all_.size(), kLeastQuick);
    return Outcome::Passed;
}

/// With a slowdown, it must keep to the trial's pace. With none, it sets that pace if it passes.
long Trials::run(const Compiler& compiled, Trial& trial, long limit, long slowdown) {
    Pace pace;
    machine_.start(trial.input, trial.expected, limit);
    slowdown > 0 ? machine_.keepTo(trial.pace, slowdown) : machine_.recordPace(pace);
    try {
        compiled.run(machine_, trial.arguments);
    } catch (const Exit&) {
    }
    require(machine_.output == trial.expected ||
            comparable(machine_.output) == comparable(trial.expected));
    if (slowdown == 0) trial.pace = std::move(pace);
    return machine_.stepsTaken();
}

Outcome Trials::test(const Program& program, Depth depth) {
    if (depth == Depth::Full) return runAll(program, all_.size(), kPatientSlowdown);
    std::size_t count = depth == Depth::Glance && all_[0].steps > kGlanceSteps ? 0 : 1;
    long left = kQuickSteps * static_cast<long>(program.sites().size());
    while (depth != Depth::Glance && count < quick_ && (left -= all_[count].steps) > 0) {
        ++count;
    }
    const Outcome outcome =
        runAll(program, count, depth == Depth::Patient ? kPatientSlowdown : kSlowdown);
    tested_ += count > 0 && outcome != Outcome::Unsupported ? 1 : 0;
    return outcome;
}

Outcome Trials::watch(const Program& program, Watches& watches) {
    return runAll(program, all_.size(), kPatientSlowdown, &watches);
}

Outcome Trials::runAll(const Program& program, std::size_t count, long slowdown, Watches* watches) {
    const bool full = count == all_.size() && slowdown >= kPatientSlowdown;
    std::vector<long> taken;
    steps_ = 0;
    try {
        const Compiler compiled(program, machine_, watches);
        if (cautious_ && compiled.liberties() > liberties_) return Outcome::Unsupported;
        while (taken.size() < count) {
            Trial& trial = all_[taken.size()];
            const long limit = std::min(std::max(kMostSteps, kSlowdown * trial.steps),
                                        slowdown * (trial.steps + kSpareSteps));
            steps_ += taken.emplace_back(run(compiled, trial, limit, full ? 0 : slowdown));
        }
    } catch (const Unsupported&) {
        return Outcome::Unsupported;
    } catch (const Fault&) {
        promote(taken.size());
        return machine_.stepsLeft > 0 ? Outcome::Failed : Outcome::TooSlow;
    }
    for (std::size_t i = 0; full && i < count; ++i) all_[i].steps = taken[i];
    return Outcome::Passed;
}

/// The trial moves forward, and so becomes a quick one.
void Trials::promote(std::size_t failed) {
    const auto at = all_.begin() + static_cast<long>(failed);
    std::rotate(all_.begin() + static_cast<long>(
                                   failed < quick_ ? failed / 2 : std::min<std::size_t>(quick_, 1)),
                at, at + 1);
    if (quick_ > 0 && failed >= quick_ && quick_ < kMostQuick) ++quick_;
}

}  // namespace golf
