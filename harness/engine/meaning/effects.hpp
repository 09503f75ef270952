// What running a part of a program reads and changes. It does not follow a pointer or a reference
// into a call, so it can be wrong: the judge has the last word.
#pragma once

#include <bitset>

#include "meaning/program.hpp"

namespace golf {

struct Effects {
    /// One bit for each variable, and one each for input, output, jumps and unknown memory.
    std::bitset<128> reads, writes;
};

Effects effectsOf(const Program& program, const Tree& tree);
/// It changes nothing.
bool isPure(const Program& program, const Tree& tree);
/// Whether running the two in the other order gives the same result.
bool independent(const Program& program, const Tree& a, const Tree& b);
bool mayWrite(const Program& program, const Tree& tree, const Tree& name);

/// Made of literals alone.
bool isConstant(const Tree& tree);
/// The variable at the root of a place such as a[i].b; otherwise nothing.
Tree rootOf(const Tree& place);
/// Whether the site runs at most once in a run of the program.
bool runsOnce(const Program& program, const Site& site);
/// Whether `part` runs exactly once each time that `whole`, which holds it, starts.
bool alwaysRuns(const Site& part, const Site& whole);

}  // namespace golf
