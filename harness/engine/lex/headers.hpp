// Which headers a program includes, and which it should.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace golf {

/// The header that a preprocessor line includes, or nothing where it includes none.
std::string includedHeader(std::string_view directive);

/// "cstdio" for "stdio.h". A header of C++ stays as it is.
std::string cppHeader(std::string_view header);

/// A line such as "puts needs <cstdio>" for each library name used without its own header.
std::vector<std::string> missingHeaders(std::string_view source);

}  // namespace golf
