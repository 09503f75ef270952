#include "model/trials.hpp"

#include <algorithm>

namespace golf {
namespace {

constexpr long kMostSteps = 3'000'000;
constexpr int kMostDropped = 20;
/// How many times as many steps as the last program a new one may take.
constexpr long kSlowdown = 2;
constexpr long kPatientSlowdown = 30;
constexpr long kSpareSteps = 100;
constexpr long kGlanceSteps = 300;
constexpr long kQuickSteps = 3000;
constexpr std::size_t kLeastQuick = 4;
constexpr std::size_t kMostQuick = 24;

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

Outcome Trials::calibrate(const Program& program) {
    Outcome outcome = all_.empty() ? Outcome::Failed : runAll(program, all_.size(), kMostSteps);
    // A trial that takes too long is left to the real judge. The one that failed is now the first.
    for (int dropped = 0; outcome == Outcome::TooSlow && all_.size() > 1 && dropped < kMostDropped;
         ++dropped) {
        all_.erase(all_.begin());
        outcome = runAll(program, all_.size(), kMostSteps);
    }
    if (outcome != Outcome::Passed) return outcome;
    std::stable_sort(all_.begin(), all_.end(),
                     [](const Trial& a, const Trial& b) { return a.steps < b.steps; });
    quick_ = std::min(all_.size(), kLeastQuick);
    return outcome;
}

Outcome Trials::test(const Program& program, Depth depth) {
    if (depth == Depth::Full) return runAll(program, all_.size(), kPatientSlowdown);
    std::size_t count = depth == Depth::Glance && all_[0].steps > kGlanceSteps ? 0 : 1;
    for (long total = 0;
         depth != Depth::Glance && count < quick_ && (total += all_[count].steps) < kQuickSteps;) {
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

double Trials::slowdown() const {
    return static_cast<double>(steps_ + kQuickSteps) / static_cast<double>(usual_ + kQuickSteps);
}

Outcome Trials::runAll(const Program& program, std::size_t count, long slowdown, Watches* watches) {
    std::vector<long> taken;
    steps_ = usual_ = 0;
    try {
        const Compiler compiled(program, machine_, watches);
        while (taken.size() < count) {
            const Trial& trial = all_[taken.size()];
            const long limit = std::min(kMostSteps, slowdown * (trial.steps + kSpareSteps));
            machine_.start(trial.input, trial.expected, limit);
            try {
                compiled.run(machine_, trial.arguments);
            } catch (const Exit&) {
            }
            require(machine_.output == trial.expected ||
                    comparable(machine_.output) == comparable(trial.expected));
            steps_ += taken.emplace_back(limit - machine_.stepsLeft);
            usual_ += trial.steps;
        }
    } catch (const Unsupported&) {
        return Outcome::Unsupported;
    } catch (const Fault&) {
        promote(taken.size());
        return machine_.stepsLeft > 0 ? Outcome::Failed : Outcome::TooSlow;
    }
    const bool full = count == all_.size() && slowdown >= kPatientSlowdown;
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
