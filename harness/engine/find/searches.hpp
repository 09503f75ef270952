// The ways to a formula. Each offers what it finds to the race, and returns when that is over or
// it has nothing shorter left to try.
#pragma once

#include "find/context.hpp"

namespace golf::find {

struct Search {
    Race& race;
    const Bank& bank;
    int threads;
};

// Tries every formula of this length, working from the last operator back to ones in the bank.
void tryLength(const Search& search, int length);
// The longest length at which `tryLength` misses nothing.
int completeReach(const Search& search);

// Fills the hole with `test?yes:no` from the bank, in at most `room` bytes without the ? and the :.
void tryChoices(const Search& search, const Context& context, int room);

// Contexts whose hole must give exact values, each the shortest for its values. They number about
// `most` or fewer.
std::vector<Context> exactContexts(const Search& search, std::size_t most);
// Fills them with the sum, difference or XOR of two formulas in the bank.
void trySums(const Search& search, const std::vector<Context>& contexts);
// Fills them with formulas that are longer than those in the bank.
void tryLongerParts(const Search& search, const std::vector<Context>& contexts);

// Contexts of constants alone, such as `□%7+10`, that have been solved for their hole.
std::vector<Context> tailsFor(const Table& table);
// `"…"[E]` and `K>>E&7`, in a tail.
void tryLookups(const Search& search, const std::vector<Context>& tails);
// A formula in the bank with one or two constants of any size round it, such as `E*300+1000`.
void tryOuterConstants(const Search& search);
// `K%E` and `K/E` in a tail, for ever larger K.
void tryMagicNumbers(const Search& search, const std::vector<Context>& tails);

}  // namespace golf::find
