// Finds candidates near a program. Nothing here knows whether one is right.
#pragma once

#include "rewrites/tokens.hpp"

namespace golf {

constexpr std::string_view kBrackets = "braces and brackets";

/// What the search minimises, in twentieths of a byte. Where the rank is without print, a free
/// byte costs one of those.
long cost(const std::string& source, const Options& options);

std::vector<std::string_view> rewriteNames();

/// Every program that is one rewrite away.
Candidates neighbours(std::string_view source, const Options& options);

/// Anneals over the sure rewrites that are not `banned`, and so crosses steps that gain nothing.
/// Returns the programs along the way that were the best so far, and a few as good as the start.
Candidates walk(std::string_view source, const Options& options, unsigned seed,
                const std::set<std::string>& banned);

}  // namespace golf
