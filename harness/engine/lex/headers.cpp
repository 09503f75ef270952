#include "lex/headers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "lex/outline.hpp"

namespace golf {
namespace {

constexpr std::pair<std::string_view, std::string_view> kDeclarations[] = {
    {"cstdio",
     "printf fprintf sprintf snprintf scanf fscanf sscanf puts fputs putchar putc fputc getchar "
     "getc fgetc ungetc fgets fread fwrite fflush fopen tmpfile stdin stdout stderr EOF"},
    {"cstdlib", "rand srand exit abort atoi atol strtol malloc calloc free qsort system abs labs"},
    {"cstring",
     "strlen strcpy strncpy strcat strcmp strncmp strchr strrchr strstr strspn strcspn "
     "strtok memset memcpy memmove memcmp memchr"},
    {"cctype", "isalpha isalnum isdigit islower isupper isspace ispunct isgraph tolower toupper"},
    {"ctime", "time clock"},
    {"cmath",
     "sqrt cbrt pow exp log log2 log10 sin cos tan atan2 hypot floor ceil round fabs fmod "
     "abs"},
    {"iostream", "cin cout cerr endl getline"},
    {"iomanip", "setw setfill setprecision"},
    {"sstream", "stringstream istringstream ostringstream"},
    {"string", "string to_string stoi stol getline"},
    {"algorithm",
     "sort stable_sort reverse min max count count_if find fill rotate unique "
     "min_element max_element next_permutation transform swap"},
    {"numeric", "accumulate iota gcd lcm"},
    {"utility", "pair make_pair swap exchange"},
    {"map", "map multimap pair"},
    {"set", "set multiset"},
    {"unordered_map", "unordered_map"},
    {"vector", "vector"},
    {"array", "array"},
    {"list", "list"},
    {"deque", "deque"},
    {"queue", "queue priority_queue"},
    {"stack", "stack"},
    {"bitset", "bitset"},
    {"random", "random_device mt19937 minstd_rand uniform_int_distribution"},
    {"regex", "regex regex_replace regex_match regex_search"},
};

/// Whether a token is used as a library name would be, and not as a variable or a member.
bool usedAsLibraryName(const Outline& code, std::size_t index) {
    if (among(code.text(index - 1), ". ->")) return false;
    return code.text(index - 1) == "::" || code.text(index + 1) == "(" ||
           code.kind(index + 1) == Kind::Identifier ||
           among(code.text(index), "cin cout cerr endl stdin stdout stderr EOF") ||
           (code.text(index + 1) == "<" &&
            among(code.text(index), "vector map set list deque queue stack array pair bitset"));
}

}  // namespace

std::string includedHeader(std::string_view directive) {
    const std::vector<Token> tokens = directiveTokens(directive);
    const std::size_t open = directive.find('<');
    if (tokens.empty() || !among(tokens[0].text, "include import") || open == std::string::npos) {
        return "";
    }
    return std::string(directive.substr(open + 1, directive.find('>') - open - 1));
}

std::vector<std::string> ownHeaders(std::string_view name) {
    std::vector<std::string> headers;
    for (const auto& [header, names] : kDeclarations) {
        if (!among(name, names)) continue;
        headers.emplace_back(header);
        if (header[0] == 'c') headers.push_back(std::string(header.substr(1)) + ".h");
    }
    return headers;
}

std::vector<std::string> missingHeaders(std::string_view source) {
    const Outline program(source);
    std::set<std::string> included;
    std::string withMacros(source);
    for (const Token& directive : program.directives()) {
        const std::string header = includedHeader(directive.text);
        included.insert(header);
        if (header.empty()) withMacros += "\n" + directive.text.substr(1);
    }
    std::set<std::string> settled;
    for (const Function& function : program.functions()) settled.insert(function.name);
    const Outline code(withMacros);
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        const bool own = among(code.text(i - 1), "define struct class") || code.text(i + 1) == "=";
        if (own) settled.emplace(code.text(i));
    }
    std::vector<std::string> missing;
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        const std::string name(code.text(i));
        const std::vector<std::string> owners = ownHeaders(name);
        if (owners.empty() || !usedAsLibraryName(code, i) || !settled.insert(name).second) continue;
        if (std::none_of(owners.begin(), owners.end(),
                         [&](const std::string& owner) { return included.count(owner) != 0; })) {
            missing.push_back(name + " needs <" + owners[0] + ">");
        }
    }
    return missing;
}

}  // namespace golf
