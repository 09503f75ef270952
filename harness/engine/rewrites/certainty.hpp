// The questions that decide whether an edit is valid, and whether it is sure.
#pragma once

#include "meaning/effects.hpp"

namespace golf {

/// False if C would reject the new parts of `fresh`. Clears `sure` if its type differs from the
/// site's in a way that may matter there.
bool fits(const Program& program, const Site& site, const Tree& fresh, bool& sure);
/// How many operators and tests seem to have operands that C would reject.
long typeErrors(const Program& program);

/// Whether a char would act otherwise here than an int of its value, as after cout<<.
bool typeMatters(const Program& program, const Site& site);
/// Whether a?b:c leaves the values of both as they are.
bool shareAChoice(const Program& program, const Tree& b, const Tree& c);
/// Whether the value can stand at each use of the variable, with no conversion to its type.
bool keepsValue(const Program& program, const Tree& variable, const Tree& value);
/// False for 1l*a*b to 1l*(a*b), which overflows, and for i+1<v.size() to i<v.size()-1, which
/// wraps.
bool keepsArithmetic(const Program& program, const Tree& old, const Tree& fresh);

/// Whether it may run where a test used to keep it from running, as a/b and a[i] may not.
bool isHarmless(const Program& program, const Tree& tree);
/// Whether the value is the same however often it is computed, before or after `code`.
bool isSteady(const Program& program, const Tree& value, const Tree& code);
/// Whether it is all the same if the value is computed before `whole`, or at `part` within it.
bool mayRunFirst(const Program& program, const Tree& value, const Site& part, const Site& whole);

}  // namespace golf
