// Many programs as one translation unit, so that one run of the compiler serves them all.
#pragma once

#include <string>
#include <string_view>

namespace golf {

/// An #include line for each header that the source names. The members of a batch share these.
std::string batchPrelude(std::string_view source);

/// The program in `namespace golf_NUMBER`, with `main` renamed `golf_main` and without its
/// #include lines. The compiler's messages about it name the file `golf_NUMBER`.
std::string batchMember(std::string_view source, std::size_t number);

}  // namespace golf
