// The programs that are one edit away, for the compiler to try.
#pragma once

#include "shrink/candidate.hpp"

namespace golf {

/// Those that cost at most `slack` more than the source. A large program gives only a sample.
Candidates neighbours(const std::string& source, const Options& options, long slack, unsigned seed);
/// The source with more and more of these edits, where they do not overlap.
Candidates merged(const std::string& source, const Options& options,
                  const std::vector<long>& edits);

}  // namespace golf
