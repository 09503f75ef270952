// The second half of resolving, which needs the types that the first half makes known.
#pragma once

#include "meaning/program.hpp"

namespace golf {

/// Pins the names that must keep their spelling, and drops the blocks that only kept names apart.
Tree settled(const Program& program);

}  // namespace golf
