// Gives a program macros for what it repeats.
#pragma once

#include "shrink/candidate.hpp"

namespace golf {

struct Defined {
    std::string source;
    std::vector<Define> macros;
};

/// Takes the macro that saves most, until none saves anything.
Defined withMacros(const std::string& source, const Options& options);
/// Those that it would get once its own are written out.
std::vector<Define> payingMacros(const std::string& source, const Options& options);

}  // namespace golf
