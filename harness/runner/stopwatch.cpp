#include "stopwatch.hpp"

#include <algorithm>
#include <ctime>

#include "family.hpp"

namespace golf {
namespace {

/// A longer gap between two looks means that the runner was kept waiting too.
constexpr double kLongestSleep = 4 * Stopwatch::kTick;
/// A program that has just printed this much may be asleep only because its pipe is full.
constexpr std::size_t kBusyOutput = 1 << 14;

}  // namespace

double now() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void Stopwatch::add(double seconds, std::size_t printed) {
    waited_ += seconds;
    if (waited_ - lastLook_ < kTick) return;
    const Activity activity = familyActivity();
    cpu_ = std::max(cpu_, activity.cpuSeconds);
    if (!activity.awake && printed < kBusyOutput) {
        asleep_ += std::min(waited_ - lastLook_, kLongestSleep);
    }
    lastLook_ = waited_;
}

void Stopwatch::finish(double cpuSeconds) {
    cpu_ = std::max(cpu_, cpuSeconds);
}

double Stopwatch::chargedSince(const Stopwatch& earlier) const {
    return std::min(waited_ - earlier.waited_, asleep_ - earlier.asleep_ + cpu_ - earlier.cpu_);
}

}  // namespace golf
