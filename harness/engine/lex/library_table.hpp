// The one table of the standard library's names. lex/headers.cpp checks a @portable program against
// it, and the shrinker reads it through syntax/library.hpp.
#pragma once

#include <string_view>

namespace golf {

enum Trait : unsigned {
    kInStd = 1,
    kIsType = 2,
    kBuiltin = 4,  ///< gcc and clang have it as __builtin_NAME, with no header.
    kPure = 8,     ///< A function that only computes its result.
    kNoFunction = 16,
    kOpaque = 32,  ///< Only its header is known, so the shrinker treats it as any unknown name.
};

struct LibraryGroup {
    /// The header that the standard gives.
    std::string_view header;
    /// Other headers of libstdc++ that happen to declare these names.
    std::string_view alsoIn;
    unsigned traits;
    /// What a function returns or a constant is, as a keyword; empty if that depends.
    std::string_view result;
    /// The names that a @portable program may use only with their own header.
    std::string_view checked;
    /// The rest. Moving a name out of here makes some @portable programs invalid.
    std::string_view unchecked = {};
};

constexpr std::string_view kWithStrings = "ios regex random iostream";
constexpr std::string_view kWithNumbers = "ios regex random iostream cmath";
constexpr std::string_view kNearlyAll =
    "ios map set list queue regex cmath random iostream stack array";
constexpr unsigned kClass = kInStd | kIsType | kNoFunction;
constexpr unsigned kObject = kInStd | kNoFunction;

inline constexpr LibraryGroup kLibrary[] = {
    {"stdio.h", kWithStrings, kBuiltin, "int", "printf sprintf snprintf scanf sscanf puts putchar"},
    {"stdio.h", kWithStrings, 0, "int",
     "getchar fprintf fscanf fputs putc fputc getc fgetc ungetc fflush"},
    {"stdio.h", kWithStrings, 0, "", "fgets fread fwrite fopen", "gets freopen setbuf"},
    {"stdio.h", kWithStrings, kNoFunction, "", "stdin stdout stderr EOF"},
    {"stdio.h", "", kOpaque, "", "tmpfile"},
    {"stdlib.h", kWithNumbers, kPure, "int", "atoi"},
    {"stdlib.h", kWithNumbers, kPure, "double", "", "atof"},
    {"stdlib.h", kWithNumbers, kPure, "long", "atol labs", "atoll llabs"},
    {"stdlib.h", kWithNumbers, kPure | kBuiltin, "", "abs"},
    {"stdlib.h", kWithNumbers, kBuiltin, "void", "exit abort free"},
    {"stdlib.h", kWithNumbers, 0, "", "rand srand strtol malloc calloc qsort", "realloc"},
    {"stdlib.h", kWithNumbers, kNoFunction, "", "", "NULL EXIT_SUCCESS"},
    {"stdlib.h", "", kOpaque, "", "system"},
    {"stddef.h", kWithNumbers, kIsType | kNoFunction, "", "", "size_t"},
    {"stdint.h", kWithStrings, kIsType | kNoFunction, "", "",
     "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
    {"limits.h", "", kNoFunction, "", "",
     "INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN UINT_MAX"},
    {"string.h", "", kBuiltin | kPure, "unsigned long", "strlen strspn strcspn"},
    {"string.h", "", kBuiltin | kPure, "int", "strcmp strncmp memcmp"},
    {"string.h", "", kBuiltin | kPure, "", "strchr strrchr strstr"},
    {"string.h", "", kBuiltin, "", "strcpy strncpy strcat memset memcpy memmove"},
    {"string.h", "", 0, "char*", "strtok"},
    {"string.h", "", kOpaque, "", "memchr"},
    {"strings.h", "", kBuiltin, "", "", "bzero index"},
    {"unistd.h", "", 0, "long", "", "read"},
    {"ctype.h", kWithStrings, kBuiltin | kPure, "int",
     "isalpha isalnum isdigit islower isupper isspace ispunct isgraph tolower toupper"},
    {"wchar.h", kWithStrings, kPure, "", "", "wcslen wcschr wcsrchr"},
    {"time.h", "ios regex iostream", 0, "long", "time clock"},
    {"assert.h", "", kNoFunction, "void", "", "assert"},
    {"math.h", "cmath random", kBuiltin | kPure, "double",
     "sqrt cbrt pow exp log log2 log10 sin cos tan atan2 hypot floor ceil round fabs fmod",
     "asin acos atan fmax fmin"},
    {"math.h", "cmath random", kNoFunction, "", "", "M_PI"},
    {"iostream", "", kObject, "", "cin cout cerr"},
    {"ostream", "regex iostream", kObject, "", "endl", "flush"},
    {"istream", "regex iostream", kObject, "", "", "ws"},
    {"ios", "regex iostream", kObject, "", "", "fixed left right hex dec oct boolalpha noskipws"},
    {"ios", "regex iostream", kClass, "", "", "ios ios_base istream ostream"},
    {"iomanip", "", kInStd, "", "setw setfill setprecision"},
    {"sstream", "regex", kClass, "", "stringstream istringstream ostringstream"},
    {"string", kWithStrings, kClass, "", "string", "string_view"},
    {"string", kWithStrings, kInStd | kPure, "string", "to_string"},
    {"string", kWithStrings, kInStd | kPure, "int", "stoi"},
    {"string", kWithStrings, kInStd | kPure, "long", "stol", "stoll"},
    {"string", kWithStrings, kInStd, "", "getline"},
    {"algorithm", kNearlyAll, kInStd | kPure, "", "min max", "equal lower_bound"},
    {"algorithm", kNearlyAll, kInStd, "", "fill", "fill_n copy"},
    {"algorithm", "regex", kInStd | kPure, "", "count count_if find min_element max_element",
     "find_if upper_bound binary_search __gcd all_of any_of none_of clamp is_sorted"},
    {"algorithm", "regex", kInStd, "",
     "sort stable_sort reverse rotate unique next_permutation transform",
     "replace remove nth_element for_each copy_if remove_if generate prev_permutation"},
    {"numeric", "random", kInStd | kPure, "", "accumulate gcd lcm"},
    {"numeric", "random", kInStd, "", "iota", "partial_sum"},
    {"utility", kNearlyAll, kInStd, "", "swap exchange", "move"},
    {"utility", kNearlyAll, kInStd | kPure, "", "make_pair", "get"},
    {"utility", kNearlyAll, kClass, "", "pair"},
    {"iterator", "ios map set list queue regex iostream stack array", kInStd | kPure, "", "",
     "begin end rbegin rend size distance next prev back_inserter"},
    {"tuple", "map regex", kClass, "", "", "tuple"},
    {"tuple", "map regex", kInStd, "", "", "tie make_tuple"},
    {"functional", "ios map set queue regex random iostream stack", kClass, "", "", "greater less"},
    {"functional", "regex", kClass, "", "", "function"},
    {"limits", "cmath random", kClass, "", "", "numeric_limits"},
    {"map", "regex", kClass, "", "map multimap"},
    {"set", "", kClass, "", "set multiset"},
    {"unordered_map", "", kClass, "", "unordered_map"},
    {"unordered_set", "", kClass, "", "", "unordered_set"},
    {"vector", "queue regex random", kClass, "", "vector"},
    {"array", "map regex", kClass, "", "array"},
    {"list", "", kClass, "", "list"},
    {"deque", "queue regex stack", kClass, "", "deque"},
    {"queue", "", kClass, "", "queue priority_queue"},
    {"stack", "regex", kClass, "", "stack"},
    {"bitset", "regex", kClass, "", "bitset"},
    {"random", "", kOpaque, "", "random_device mt19937 minstd_rand uniform_int_distribution"},
    {"regex", "", kOpaque, "", "regex regex_replace regex_match regex_search"},
};

}  // namespace golf
