// What a build with -fsanitize-coverage=trace-pc,trace-cmp reports to the loop: which branches a
// run takes and how often, and how near each comparison comes to a tie.
#pragma once

#include <cstdint>
#include <cstring>

struct Coverage {
    static constexpr std::uintptr_t kSlots = 1 << 12;

    /// Of this run: how often each step from one block to the next was taken, up to 255.
    std::uint8_t steps[kSlots];
    std::uintptr_t lastBlock;
    std::int64_t blocks;
    std::int64_t mostBlocks;
    bool isNew;
    /// Of all runs: a bit for each power of two that a step's count, or a comparison's gap, has
    /// met.
    std::uint8_t seenSteps[kSlots];
    std::uint64_t seenGaps[kSlots];

    void beginRun() {
        if (blocks > 0) std::memset(steps, 0, sizeof steps);
        lastBlock = blocks = 0;
        isNew = false;
    }

    void endRun() {
        for (std::uintptr_t at = 0; blocks > 0 && at < kSlots; ++at) {
            if (steps[at] != 0) note(seenSteps[at], bitLength(steps[at]) - 1);
        }
    }

    void enter(std::uintptr_t block) {
        std::uint8_t& count = steps[(block ^ lastBlock) % kSlots];
        if (count < UINT8_MAX) ++count;
        lastBlock = block % kSlots / 2;
        if (++blocks > mostBlocks) __builtin_trap();
    }

    /// Gaps of one sign fill the upper half of the bits, and those of the other the lower half.
    void compare(std::uintptr_t place, double gap) {
        constexpr double kFinest = 1024;
        const double size = __builtin_fabs(gap) * kFinest;
        const int level =
            size < 0x1p60 ? (bitLength(static_cast<std::uint64_t>(size)) + 1) / 2 : 31;
        note(seenGaps[place % kSlots], gap < 0 ? 32 + level : level);
    }

  private:
    static int bitLength(std::uint64_t value) {
        return value == 0 ? 0 : 64 - __builtin_clzll(value);
    }

    template <typename Bits>
    void note(Bits& seen, int bit) {
        const auto mask = static_cast<Bits>(Bits{1} << bit);
        isNew = isNew || (seen & mask) == 0;
        seen |= mask;
    }
};

/// Null until the loop starts.
inline Coverage* coverage = nullptr;

// NOLINTBEGIN(bugprone-reserved-identifier,misc-definitions-in-headers,bugprone-macro-parentheses)
#define GOLF_CALLER reinterpret_cast<std::uintptr_t>(__builtin_return_address(0))
#define GOLF_ON_COMPARISON(name, Type)                                              \
    extern "C" void __sanitizer_cov_trace_##name(Type a, Type b) {                  \
        if (coverage != nullptr) coverage->compare(GOLF_CALLER, 1.0 * a - 1.0 * b); \
    }

extern "C" void __sanitizer_cov_trace_pc() {
    if (coverage != nullptr) coverage->enter(GOLF_CALLER);
}
extern "C" void __sanitizer_cov_trace_switch(std::uint64_t /*value*/, void* /*cases*/) {}
GOLF_ON_COMPARISON(cmp1, std::int8_t)
GOLF_ON_COMPARISON(cmp2, std::int16_t)
GOLF_ON_COMPARISON(cmp4, std::int32_t)
GOLF_ON_COMPARISON(cmp8, std::int64_t)
GOLF_ON_COMPARISON(const_cmp1, std::int8_t)
GOLF_ON_COMPARISON(const_cmp2, std::int16_t)
GOLF_ON_COMPARISON(const_cmp4, std::int32_t)
GOLF_ON_COMPARISON(const_cmp8, std::int64_t)
GOLF_ON_COMPARISON(cmpf, float)
GOLF_ON_COMPARISON(cmpd, double)
// NOLINTEND(bugprone-reserved-identifier,misc-definitions-in-headers,bugprone-macro-parentheses)
