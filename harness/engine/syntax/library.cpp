#include "syntax/library.hpp"

#include <unordered_map>
#include <unordered_set>

#include "lex/lexer.hpp"

namespace golf {

const LibraryGroup* libraryGroup(const std::string& name) {
    // The printer asks for every name of every candidate, so this is a hash table.
    static const auto kByName = [] {
        std::unordered_map<std::string, const LibraryGroup*> all;
        for (const LibraryGroup& group : kLibrary) {
            if ((group.traits & kOpaque) != 0) continue;
            for (const Token& token : significant(group.checked)) all[token.text] = &group;
            for (const Token& token : significant(group.unchecked)) all[token.text] = &group;
        }
        return all;
    }();
    const auto found = kByName.find(name);
    return found == kByName.end() ? nullptr : found->second;
}

bool hasTrait(const std::string& name, Trait trait) {
    const LibraryGroup* group = libraryGroup(name);
    return group != nullptr && (group->traits & trait) != 0;
}

bool isTypeKeyword(std::string_view word) {
    return among(
        word,
        "int long char auto void bool double float short unsigned signed wchar_t _Bool __int128");
}

bool isQualifier(std::string_view word) {
    return among(word,
                 "const static inline constexpr volatile extern register explicit virtual mutable "
                 "friend typename");
}

bool isKeyword(const std::string& word) {
    static const auto kKeywords = [] {
        std::unordered_set<std::string> all;
        for (const Token& token : significant(
                 "if else for while do switch case default return break continue goto new delete "
                 "sizeof using namespace typedef template struct class enum union operator this "
                 "true false nullptr public private protected try catch throw decltype noexcept "
                 "override final asm __asm__ static_cast reinterpret_cast const_cast dynamic_cast "
                 "static_assert alignof __attribute__")) {
            all.insert(token.text);
        }
        return all;
    }();
    return kKeywords.count(word) != 0 || isTypeKeyword(word) || isQualifier(word);
}

bool isLibraryMember(std::string_view name) {
    return among(name,
                 "first second size length empty begin end rbegin rend front back top push pop at "
                 "data count find insert erase clear push_back pop_back push_front pop_front "
                 "emplace emplace_back resize assign append substr str swap reserve lower_bound "
                 "upper_bound get peek what min max set reset");
}

}  // namespace golf
