#include "meaning/types.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <unordered_map>

#include "lex/lexer.hpp"

namespace golf {
namespace {

/// The order matters: `unsigned long` is a long, and `long int` is no int.
const Type* readSpelling(const std::string& words) {
    const auto has = [&](std::string_view word) { return among(word, words); };
    const bool isUnsigned = has("unsigned");
    if (has("string")) return interned({Sort::Library, "string", {basic(Sort::Char)}});
    if (has("size_t") || has("uint64_t")) return basic(Sort::UnsignedLong);
    // These keep their names, since max(1L,1LL) does not compile though both are of one sort.
    if (has("float") || (has("double") && has("long"))) return interned({Sort::Real, words, {}});
    if (words.find("long long") != std::string::npos) {
        return interned({isUnsigned ? Sort::UnsignedLong : Sort::Long, "long long", {}});
    }
    // short, and `unsigned char`, which does not hold what a char does.
    if (has("short") || (has("char") && words != "char") ||
        among(words, "int8_t int16_t uint8_t uint16_t")) {
        return interned({Sort::Small, words, {}});
    }
    if (has("wchar_t")) return interned({Sort::Int, "wchar_t", {}});
    if (has("__int128")) return unknownType();
    if (has("long") || has("int64_t")) return basic(isUnsigned ? Sort::UnsignedLong : Sort::Long);
    constexpr std::pair<std::string_view, Sort> kWords[] = {
        {"unsigned", Sort::Unsigned}, {"uint32_t", Sort::Unsigned}, {"int", Sort::Int},
        {"signed", Sort::Int},        {"int32_t", Sort::Int},       {"char", Sort::Char},
        {"bool", Sort::Bool},         {"double", Sort::Real},       {"void", Sort::Void}};
    for (const auto& [word, sort] : kWords) {
        if (has(word)) return basic(sort);
    }
    return unknownType();
}

struct ByValue {
    bool operator()(const Type& a, const Type& b) const {
        return std::tie(a.sort, a.number, a.readOnly, a.arguments, a.name) <
               std::tie(b.sort, b.number, b.readOnly, b.arguments, b.name);
    }
};

}  // namespace

bool Type::isLibrary(std::string_view names) const {
    return sort == Sort::Library && among(name, names);
}

const Type* Type::element() const {
    // A loop over a map gives pairs. What m[k] gives is found in typing.cpp.
    if (isLibrary("map unordered_map multimap")) {
        return interned({Sort::Library, "pair", arguments});
    }
    const bool holds = isAddress() || sort == Sort::Iterator ||
                       (sort == Sort::Library && !isLibrary("pair tuple function"));
    return holds && !arguments.empty() ? arguments[0] : unknownType();
}

const Type* interned(Type type) {
    static std::set<Type, ByValue> all;
    return &*all.insert(std::move(type)).first;
}

const Type* basic(Sort sort) {
    static std::array<const Type*, UINT8_MAX + 1> all{};
    const Type*& type = all[static_cast<std::size_t>(sort)];
    if (type == nullptr) type = interned({sort, "", {}});
    return type;
}

const Type* typeSpelt(const std::string& words) {
    static std::unordered_map<std::string, const Type*> known;
    const Type*& type = known[words];
    if (type == nullptr) type = readSpelling(words);
    return type;
}

const Type* pointerTo(const Type* target, bool readOnly) {
    return interned({Sort::Pointer, "", {target}, 0, readOnly});
}

const Type* typeInSignature(const std::string& words) {
    const std::string vector = "vector ";
    if (words.rfind(vector, 0) == 0) {
        return interned({Sort::Library, "vector", {typeSpelt(words.substr(vector.size()))}});
    }
    return words.back() == '*' ? pointerTo(typeSpelt(words.substr(0, words.size() - 1)))
                               : typeSpelt(words);
}

const Type* decayed(const Type* type) {
    return type->sort == Sort::Array ? pointerTo(type->element(), type->readOnly) : type;
}

bool isNarrower(const Type* a, const Type* b) {
    constexpr std::array kRanks{Sort::Bool,     Sort::Char, Sort::Small,        Sort::Int,
                                Sort::Unsigned, Sort::Long, Sort::UnsignedLong, Sort::Real};
    return std::find(kRanks.begin(), kRanks.end(), a->sort) <
           std::find(kRanks.begin(), kRanks.end(), b->sort);
}

const Type* arithmetic(const Type* a, const Type* b) {
    if (!a->isNumber() || !b->isNumber()) return unknownType();
    // Of two of one sort, the named one wins, as long long does over long. Only float is narrower.
    const bool firstWins = a->name == "float" ? false : !a->name.empty() || b->name == "float";
    const Type* wider = isNarrower(b, a) || (a->sort == b->sort && firstWins) ? a : b;
    return wider->fitsInt() ? basic(Sort::Int) : wider;
}

}  // namespace golf
