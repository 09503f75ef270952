// Runs a program that looks after the user's terminal itself. It is confined, but has no limits.
#pragma once

#include <string>
#include <vector>

#include "sandbox.hpp"

namespace golf {

/// Returns the exit status that a shell would give it.
int handOver(const std::vector<std::string>& arguments, Guard guard, const std::string& parent);

}  // namespace golf
