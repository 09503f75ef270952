// The functions of the C library that the model has.
#pragma once

#include "model/machine.hpp"

namespace golf {

using Arguments = std::vector<Argument>;

struct CFunction {
    /// A letter for each: i for an integer, d for a double, s for text, w for wide text, p for
    /// any pointer and f for stdin. A dot at the end takes any more.
    std::string_view parameters;
    Cell (*call)(Machine&, const Arguments&);
};

/// Null for a name that it lacks.
const CFunction* cFunction(const std::string& name);

/// What printf would write, with the arguments from `first` on.
std::string formatted(const Machine& machine, const std::string& format, const Arguments& arguments,
                      std::size_t first);
/// Does what scanf would.
int scan(Machine& machine, const Arguments& arguments);

}  // namespace golf
