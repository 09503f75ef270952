// Gives each name the symbol of the declaration that it stands for.
#pragma once

#include "syntax/dialect.hpp"
#include "syntax/tree.hpp"

namespace golf {

/// Names then cannot clash, so it also takes out the blocks that only kept them apart. Members of
/// one spelling share a symbol, and so do the overloads of a function.
Tree resolved(const Tree& file, const Dialect& dialect);

}  // namespace golf
