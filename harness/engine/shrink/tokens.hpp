// What can be done to a program's tokens, whether or not the parser can read them.
#pragma once

#include "shrink/candidate.hpp"

namespace golf {

constexpr std::string_view kSpaces = "spaces and comments";
constexpr std::string_view kNames = "short names";
constexpr std::string_view kHeaders = "headers and brackets";
constexpr std::string_view kMacros = "macros";
constexpr std::string_view kPackedStrings = "packed strings";
constexpr std::string_view kDeletions = "deleted tokens";

/// The source with this after each name that it declares, and after `main`.
std::string withOwnNamesApart(const std::string& source, const std::string& suffix,
                              const Dialect& dialect);
/// The program with no spare spaces: first with short names, and then with its own.
Candidates stripped(const std::string& source, const Options& options);
/// Ways to write the program out, the cheapest first: with other headers, and with macros for
/// what it repeats. The source itself is among them.
Candidates spellings(const std::string& source, const Options& options);
/// Without a few tokens in a row, or without a bracket and its partner.
Candidates deletions(const std::string& source, const Options& options);

}  // namespace golf
