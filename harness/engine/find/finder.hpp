// Searches for the shortest C formula that gives a table.
#pragma once

#include "find/race.hpp"

namespace golf::find {

struct Effort {
    int threads = 1;
    std::size_t bankBytes = std::size_t{1200} << 20;
    // Asked often, with the bank's depth so far. Once it says so, the bank grows no more.
    std::function<bool(int)> bankIsEnough = [](int) { return false; };
};

// Returns when the race is ended or nothing shorter is left to try. `completed` is told each length
// up to which every formula has been tried.
void findFormulas(Race& race, const Effort& effort, const std::function<void(int)>& completed);

}  // namespace golf::find
