// Many programs as one translation unit, so that one run of the compiler serves them all.
#pragma once

#include <string>
#include <string_view>

#include "syntax/dialect.hpp"

namespace golf {

/// An #include line for each header that the source names. The members of a batch share these.
std::string batchPrelude(std::string_view source);

/// The program without its #include lines, and with `golf_NUMBER_entry` for its main. Its names are
/// kept apart by a namespace or, in C, by a suffix. Messages about it name the file `golf_NUMBER`.
std::string batchMember(const std::string& source, std::size_t number, const Dialect& dialect);

}  // namespace golf
