#include "lex/headers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "lex/library_table.hpp"
#include "lex/outline.hpp"

namespace golf {
namespace {

/// Names that count as another header's own too, beside the one that the table gives.
constexpr std::pair<std::string_view, std::string_view> kSecondOwners[] = {
    {"math.h", "abs"}, {"iostream", "endl getline"}, {"algorithm", "swap"}, {"map", "pair"}};

/// The headers that own a checked name, the usual one first; none for any other name.
std::vector<std::string_view> ownHeaders(std::string_view name) {
    std::vector<std::string_view> headers;
    for (const LibraryGroup& group : kLibrary) {
        if (among(name, group.checked)) headers.push_back(group.header);
    }
    for (const auto& [header, names] : kSecondOwners) {
        if (among(name, names)) headers.push_back(header);
    }
    return headers;
}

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

std::string cppHeader(std::string_view header) {
    const std::size_t dot = header.find('.');
    return (dot == std::string_view::npos ? "" : "c") + std::string(header.substr(0, dot));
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
    // The golfer's own names, and then also those that have been looked at.
    std::set<std::string> settled;
    for (const Function& function : program.functions()) settled.insert(function.name);
    const Outline code(withMacros);
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        const bool own = among(code.text(i - 1), "define struct class") || code.text(i + 1) == "=";
        if (own) settled.emplace(code.text(i));
    }
    const auto isIncluded = [&](std::string_view header) {
        return included.count(std::string(header)) + included.count(cppHeader(header)) > 0;
    };
    std::vector<std::string> missing;
    for (std::size_t i = 0; i < code.tokens().size(); ++i) {
        const std::string name(code.text(i));
        const std::vector<std::string_view> owners = ownHeaders(name);
        if (owners.empty() || !usedAsLibraryName(code, i) || !settled.insert(name).second) continue;
        if (std::none_of(owners.begin(), owners.end(), isIncluded)) {
            missing.push_back(name + " needs <" + cppHeader(owners[0]) + ">");
        }
    }
    return missing;
}

}  // namespace golf
