// Which standard header declares which name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace golf {

/// The header that a preprocessor line includes, or nothing where it includes none.
std::string includedHeader(std::string_view directive);

/// The headers that own a library name, the usual one first; none for any other name.
std::vector<std::string> ownHeaders(std::string_view name);

/// A line such as "puts needs <cstdio>" for each library name used without its own header.
std::vector<std::string> missingHeaders(std::string_view source);

}  // namespace golf
