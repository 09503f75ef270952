// Gives each of a program's own names its shortest spelling.
#pragma once

#include <unordered_map>

#include "syntax/dialect.hpp"
#include "syntax/tree.hpp"

namespace golf {

using Spellings = std::unordered_map<int, std::string>;

/// No two names that can meet get the same one. A name of one letter keeps it where it can.
Spellings shortNames(const Tree& file, const Dialect& dialect);

}  // namespace golf
