// The types of C and C++, as far as the rewrites need them. Equal types are one object.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace golf {

enum class Sort : std::uint8_t {
    Unknown,
    Void,
    Bool,
    Char,
    Small,  ///< Any other integer that is narrower than int.
    Int,
    Unsigned,
    Long,
    UnsignedLong,
    Real,
    Pointer,
    Array,
    Iterator,
    Library,  ///< A class of the library, such as vector.
    Record,
    Stream,
    Function,
};

struct Type {
    Sort sort = Sort::Unknown;
    std::string name;
    /// A template's arguments, what is pointed to, or what a function returns. For a struct that is
    /// plain data, they are its members.
    std::vector<const Type*> arguments;
    /// An array's length if it is constant, or a record's symbol.
    long number = 0;
    /// Whether what it points to is const.
    bool readOnly = false;

    /// Whether arithmetic makes an int of it first.
    [[nodiscard]] bool isPromoted() const {
        return sort == Sort::Bool || sort == Sort::Char || sort == Sort::Small;
    }
    [[nodiscard]] bool fitsInt() const { return isPromoted() || sort == Sort::Int; }
    [[nodiscard]] bool isInteger() const { return fitsInt() || sort == Sort::Unsigned || isWide(); }
    [[nodiscard]] bool isNumber() const { return isInteger() || sort == Sort::Real; }
    [[nodiscard]] bool isAddress() const { return sort == Sort::Pointer || sort == Sort::Array; }
    [[nodiscard]] bool isScalar() const { return isNumber() || isAddress(); }
    [[nodiscard]] bool isObject() const { return sort == Sort::Library || sort == Sort::Record; }
    [[nodiscard]] bool isBackwards() const { return sort == Sort::Iterator && name == "reverse"; }
    [[nodiscard]] bool isWide() const { return sort == Sort::Long || sort == Sort::UnsignedLong; }
    [[nodiscard]] bool isUnsigned() const {
        return sort == Sort::Unsigned || sort == Sort::UnsignedLong;
    }
    /// Whether it is one of these space-separated classes of the library.
    [[nodiscard]] bool isLibrary(std::string_view names) const;
    [[nodiscard]] bool isText() const { return isAddress() && element()->sort == Sort::Char; }
    /// What `[]`, `*` or a range loop gives.
    [[nodiscard]] const Type* element() const;
};

const Type* interned(Type type);
const Type* basic(Sort sort);
inline const Type* unknownType() {
    return basic(Sort::Unknown);
}
/// From space-separated keywords, or a name such as size_t or string.
const Type* typeSpelt(const std::string& words);
/// The same, but it may end in `*` or start with `vector`.
const Type* typeInSignature(const std::string& words);
const Type* pointerTo(const Type* target, bool readOnly = false);
/// An array becomes a pointer.
const Type* decayed(const Type* type);
/// Whether, of two numbers, arithmetic would convert the first to the second.
bool isNarrower(const Type* a, const Type* b);
/// The type in which arithmetic on the two is done. Unknown unless both are numbers.
const Type* arithmetic(const Type* a, const Type* b);

}  // namespace golf
