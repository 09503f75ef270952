#include "syntax/library.hpp"

#include <unordered_map>
#include <unordered_set>

#include "lex/lexer.hpp"

namespace golf {
namespace {

constexpr std::string_view kWithStrings = "ios regex random iostream";
constexpr std::string_view kWithNumbers = "ios regex random iostream cmath";
constexpr std::string_view kNearlyAll =
    "ios map set list queue regex cmath random iostream stack array";
constexpr unsigned kClass = kInStd | kIsType | kNoFunction;
constexpr unsigned kObject = kInStd | kNoFunction;

constexpr LibraryGroup kGroups[] = {
    {"stdio.h", kWithStrings, kBuiltin, "int", "printf sprintf snprintf scanf sscanf puts putchar"},
    {"stdio.h", kWithStrings, 0, "int",
     "getchar fprintf fscanf fputs putc fputc getc fgetc ungetc fflush"},
    {"stdio.h", kWithStrings, 0, "", "gets fgets fread fwrite fopen freopen setbuf"},
    {"stdio.h", kWithStrings, kNoFunction, "", "stdin stdout stderr EOF"},
    {"stdlib.h", kWithNumbers, kPure, "int", "atoi"},
    {"stdlib.h", kWithNumbers, kPure, "long", "atol atoll labs llabs"},
    {"stdlib.h", kWithNumbers, kPure | kBuiltin, "", "abs"},
    {"stdlib.h", kWithNumbers, kBuiltin, "void", "exit abort free"},
    {"stdlib.h", kWithNumbers, 0, "", "rand srand strtol malloc calloc realloc qsort"},
    {"stdlib.h", kWithNumbers, kNoFunction, "", "NULL EXIT_SUCCESS"},
    {"stddef.h", kWithNumbers, kIsType | kNoFunction, "", "size_t"},
    {"stdint.h", kWithStrings, kIsType | kNoFunction, "",
     "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
    {"limits.h", "", kNoFunction, "",
     "INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN UINT_MAX"},
    {"string.h", "", kBuiltin | kPure, "unsigned long", "strlen strspn strcspn"},
    {"string.h", "", kBuiltin | kPure, "int", "strcmp strncmp memcmp"},
    {"string.h", "", kBuiltin | kPure, "", "strchr strrchr strstr"},
    {"string.h", "", kBuiltin, "", "strcpy strncpy strcat memset memcpy memmove"},
    {"string.h", "", 0, "", "strtok"},
    {"ctype.h", kWithStrings, kBuiltin | kPure, "int",
     "isalpha isalnum isdigit islower isupper isspace ispunct isgraph tolower toupper"},
    {"wchar.h", kWithStrings, kPure, "", "wcslen wcschr wcsrchr"},
    {"time.h", "ios regex iostream", 0, "long", "time clock"},
    {"assert.h", "", kNoFunction, "void", "assert"},
    {"math.h", "cmath random", kBuiltin | kPure, "double",
     "sqrt cbrt pow exp log log2 log10 sin cos tan atan atan2 hypot floor ceil round fabs fmod "
     "fmax fmin"},
    {"iostream", "", kObject, "", "cin cout cerr"},
    {"ostream", "regex iostream", kObject, "", "endl flush"},
    {"istream", "regex iostream", kObject, "", "ws"},
    {"ios", "regex iostream", kObject, "", "fixed left right hex dec oct boolalpha noskipws"},
    {"ios", "regex iostream", kClass, "", "ios ios_base istream ostream"},
    {"iomanip", "", kInStd, "", "setw setfill setprecision"},
    {"sstream", "regex", kClass, "", "stringstream istringstream ostringstream"},
    {"string", kWithStrings, kClass, "", "string string_view"},
    {"string", kWithStrings, kInStd | kPure, "string", "to_string"},
    {"string", kWithStrings, kInStd | kPure, "int", "stoi"},
    {"string", kWithStrings, kInStd | kPure, "long", "stol stoll"},
    {"string", kWithStrings, kInStd, "", "getline"},
    {"algorithm", kNearlyAll, kInStd | kPure, "", "min max equal lower_bound"},
    {"algorithm", kNearlyAll, kInStd, "", "fill fill_n copy"},
    {"algorithm", "regex", kInStd | kPure, "",
     "count count_if find find_if upper_bound binary_search min_element max_element __gcd all_of "
     "any_of"},
    {"algorithm", "regex", kInStd, "",
     "sort stable_sort reverse rotate unique next_permutation transform replace remove "
     "nth_element"},
    {"numeric", "random", kInStd | kPure, "", "accumulate gcd lcm"},
    {"numeric", "random", kInStd, "", "iota partial_sum"},
    {"utility", kNearlyAll, kInStd, "", "swap move exchange"},
    {"utility", kNearlyAll, kInStd | kPure, "", "make_pair get"},
    {"utility", kNearlyAll, kClass, "", "pair"},
    {"iterator", "ios map set list queue regex iostream stack array", kInStd | kPure, "",
     "begin end rbegin rend size distance next prev"},
    {"tuple", "map regex", kClass, "", "tuple"},
    {"tuple", "map regex", kInStd, "", "tie make_tuple"},
    {"functional", "ios map set queue regex random iostream stack", kClass, "", "greater less"},
    {"functional", "regex", kClass, "", "function"},
    {"limits", "cmath random", kClass, "", "numeric_limits"},
    {"map", "regex", kClass, "", "map multimap"},
    {"set", "", kClass, "", "set multiset"},
    {"unordered_map", "", kClass, "", "unordered_map"},
    {"unordered_set", "", kClass, "", "unordered_set"},
    {"vector", "queue regex random", kClass, "", "vector"},
    {"array", "map regex", kClass, "", "array"},
    {"list", "", kClass, "", "list"},
    {"deque", "queue regex stack", kClass, "", "deque"},
    {"queue", "", kClass, "", "queue priority_queue"},
    {"stack", "regex", kClass, "", "stack"},
    {"bitset", "regex", kClass, "", "bitset"},
};

}  // namespace

const LibraryGroup* libraryGroup(const std::string& name) {
    static const auto kByName = [] {
        std::unordered_map<std::string, const LibraryGroup*> all;
        for (const LibraryGroup& group : kGroups) {
            for (const Token& token : significant(group.names)) all[token.text] = &group;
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
        for (const Token& token : significant("if else for while do switch case default return "
                                              "break continue goto new delete sizeof "
                                              "using namespace typedef template struct class enum "
                                              "union operator this true false nullptr "
                                              "public private protected try catch throw decltype "
                                              "noexcept override final asm __asm__ "
                                              "static_cast reinterpret_cast const_cast "
                                              "dynamic_cast static_assert alignof __attribute__")) {
            all.insert(token.text);
        }
        return all;
    }();
    return kKeywords.count(word) != 0 || isTypeKeyword(word) || isQualifier(word);
}

bool isLibraryMember(std::string_view name) {
    return among(name,
                 "first second size length empty begin end rbegin rend front back top push pop at "
                 "data count "
                 "find insert erase clear push_back pop_back push_front pop_front emplace "
                 "emplace_back resize "
                 "assign append substr str swap reserve lower_bound upper_bound get peek what min "
                 "max set reset");
}

}  // namespace golf
