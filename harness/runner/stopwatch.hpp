// Measures a program's time so that the machine's load does not count against it.
#pragma once

#include <cstddef>

namespace golf {

/// Seconds on a clock that never goes back.
double now();

/// A program is charged for its CPU time and for the time that it sleeps, but not for waiting for a
/// core. It is never charged more than the time for which the harness has waited for it.
class Stopwatch {
  public:
    /// The time between two looks at the program. A short run ends before the first.
    static constexpr double kTick = 0.01;

    /// Records a wait for the program, during which it printed that many bytes.
    void add(double seconds, std::size_t printed);
    /// Records the exact CPU time of a program that has ended.
    void finish(double cpuSeconds);

    [[nodiscard]] double waited() const { return waited_; }
    [[nodiscard]] double asleep() const { return asleep_; }
    [[nodiscard]] double chargedSince(const Stopwatch& earlier) const;
    [[nodiscard]] double charged() const { return chargedSince({}); }

  private:
    double waited_ = 0;
    double asleep_ = 0;
    double cpu_ = 0;
    double lastLook_ = 0;
};

}  // namespace golf
