// Runs programs in the model, on inputs whose right output is known. That takes microseconds, where
// a real build takes most of a second. It only discards: what passes here is built and judged too.
#pragma once

#include "model/compiler.hpp"

namespace golf {

struct Trial {
    std::string input, expected;
    std::vector<std::string> arguments;
    long steps = 0;  ///< How many the last program that passed every trial took.
    Pace pace = {};
};

enum class Spacing { Exact, Lines, Tokens };
enum class Outcome { Passed, Failed, TooSlow, Unsupported };

/// Which trials a test runs.
enum class Depth {
    Glance,   ///< The first, if it is short.
    Quick,    ///< The short ones, and those that have lately failed others.
    Patient,  ///< The same, but the program may be far slower than the last.
    Full,
};

class Trials {
  public:
    Trials(std::vector<Trial> all, Spacing spacing) : all_(std::move(all)), spacing_(spacing) {}

    /// Runs a program that should be right, to learn how long each trial takes. Until one has
    /// passed, the model is of no use. Trials that take too long are left to the real judge, and so
    /// are a few that a `trusted` program fails, which show only the limits of the model.
    Outcome calibrate(const Program& program, bool trusted = false);
    /// No program may then take more liberties than the first one did.
    void beCautious() { cautious_ = true; }
    Outcome test(const Program& program, Depth depth);
    /// Runs every trial, and records the values of the watched expressions.
    Outcome watch(const Program& program, Watches& watches);

    /// Of the last test.
    [[nodiscard]] long steps() const { return steps_; }
    [[nodiscard]] long size() const { return static_cast<long>(all_.size()); }
    [[nodiscard]] long tested() const { return tested_; }
    [[nodiscard]] bool isCalibrated() const { return quick_ > 0; }

  private:
    [[nodiscard]] std::string comparable(const std::string& output) const;
    Outcome runAll(const Program& program, std::size_t count, long slowdown,
                   Watches* watches = nullptr);
    /// Throws Fault.
    long run(const Compiler& compiled, Trial& trial, long limit, long slowdown);
    Outcome sift(const Compiler& compiled, bool trusted);
    void promote(std::size_t failed);

    std::vector<Trial> all_;
    Spacing spacing_;
    Machine machine_;
    std::size_t quick_ = 0;
    bool cautious_ = false;
    int liberties_ = 0;
    long steps_ = 0, tested_ = 0;
};

}  // namespace golf
