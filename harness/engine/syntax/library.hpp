// What is known of the names in the standard library.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace golf {

enum Trait : unsigned {
    kInStd = 1,
    kIsType = 2,
    kBuiltin = 4,  ///< gcc and clang have it as __builtin_NAME, with no header.
    kPure = 8,     ///< A function that only computes its result.
    kNoFunction = 16,
};

struct LibraryGroup {
    /// The header that the standard gives.
    std::string_view header;
    /// Other headers of libstdc++ that happen to declare these names.
    std::string_view alsoIn;
    unsigned traits;
    /// What a function returns or a constant is, as a keyword; empty if that depends.
    std::string_view result;
    std::string_view names;
};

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
