// What <bit> has in C++20.
#pragma once

#include <cstdint>

namespace golf {

constexpr bool isPowerOfTwo(std::uint64_t number) {
    return number != 0 && (number & (number - 1)) == 0;
}

/// How often 2 divides the number, which must not be 0.
constexpr int trailingZeros(std::uint64_t number) {
    return __builtin_ctzll(number);
}

/// How many binary digits the number has. It must not be 0.
constexpr int bitWidth(std::uint64_t number) {
    return 64 - __builtin_clzll(number);
}

}  // namespace golf
