// The cheapest way to declare the names that a program takes from the library.
#pragma once

#include <map>

#include "syntax/dialect.hpp"
#include "syntax/library.hpp"

namespace golf {

/// How often names of each group are used.
using Needs = std::map<const LibraryGroup*, int>;

struct Includes {
    /// The preprocessor lines, each with its newline.
    std::string lines;
    /// The groups whose names are written with __builtin_ instead.
    std::set<const LibraryGroup*> builtins;
    std::size_t cost = 0;
};

/// The ways that may serve, cheapest first. The headers in `kept` are always among them.
const std::vector<Includes>& includeChoices(const Needs& needs, const std::set<std::string>& kept,
                                            const Dialect& dialect);

}  // namespace golf
