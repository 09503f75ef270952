// From source to a tree whose names are resolved.
#pragma once

#include "syntax/dialect.hpp"
#include "syntax/tree.hpp"

namespace golf {

/// Macros are written out. The #include lines and `using namespace std` are left out where the
/// printer knows every name that they bring in.
Tree read(std::string_view source, const Dialect& dialect);

}  // namespace golf
