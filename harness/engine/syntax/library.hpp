// Looks up the names that a program does not declare: the library's, and the keywords.
#pragma once

#include <string>
#include <string_view>

#include "lex/library_table.hpp"

namespace golf {

/// Null for a name that is not known.
const LibraryGroup* libraryGroup(const std::string& name);
bool hasTrait(const std::string& name, Trait trait);

bool isTypeKeyword(std::string_view word);
/// const, static and the like.
bool isQualifier(std::string_view word);
bool isKeyword(const std::string& word);
/// Whether the library's classes have a member of this name.
bool isLibraryMember(std::string_view name);

}  // namespace golf
