// Writes out macros and type aliases, so that the other rewrites can see what they stand for.
#include <map>

#include "rewrites/tokens.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

using Tokens = std::vector<Token>;

struct Definition {
    std::string name;
    bool takesArguments = false;
    std::vector<Tokens> parameters;
    Tokens body;
    std::size_t length = 0;  ///< How many of the program's tokens it takes up; 0 if there is none.
};

/// Reads the comma-separated groups in the brackets that open at `at`, and steps past them.
std::vector<Tokens> readGroups(const Tokens& tokens, std::size_t& at) {
    std::vector<Tokens> groups(1);
    for (int depth = 1; ++at < tokens.size();) {
        const std::string& text = tokens[at].text;
        depth += (text == "(" ? 1 : 0) - (text == ")" ? 1 : 0);
        if (depth == 0) break;
        if (depth == 1 && text == ",") {
            groups.emplace_back();
        } else {
            groups.back().push_back(tokens[at]);
        }
    }
    at = std::min(at + 1, tokens.size());
    return groups;
}

Definition macro(const Tokens& words) {
    if (words.size() < 2 || words[0].text != "define") return {};
    Definition found{words[1].text, false, {}, {}, 1};
    std::size_t at = 2;
    found.takesArguments =
        at < words.size() && words[at].text == "(" && words[at].begin == words[1].end;
    if (found.takesArguments) found.parameters = readGroups(words, at);
    found.body.assign(words.begin() + static_cast<long>(at), words.end());
    return found;
}

Definition definitionAt(const Tokens& tokens, std::size_t at) {
    if (tokens[at].kind == Kind::Directive) return macro(directiveTokens(tokens[at].text));
    if (!among(tokens[at].text, "typedef using")) return {};
    Tokens words;
    for (std::size_t i = at + 1; i < tokens.size() && tokens[i].text != ";"; ++i) {
        words.push_back(tokens[i]);
    }
    const std::size_t length = words.size() + 2;
    if (words.size() < 2) return {};
    if (tokens[at].text == "typedef") {
        return {words.back().text, false, {}, {words.begin(), words.end() - 1}, length};
    }
    if (words[1].text != "=") return {};
    return {words[0].text, false, {}, {words.begin() + 2, words.end()}, length};
}

Tokens writtenOut(const Tokens& tokens, std::size_t start, const Definition& definition) {
    Tokens out(tokens.begin(), tokens.begin() + static_cast<long>(start));
    for (std::size_t at = start + definition.length; at < tokens.size();) {
        if (tokens[at++].text != definition.name) {
            out.push_back(tokens[at - 1]);
            continue;
        }
        std::map<std::string, Tokens> bound;
        const auto arguments =
            definition.takesArguments ? readGroups(tokens, at) : std::vector<Tokens>();
        for (std::size_t i = 0; i < arguments.size() && i < definition.parameters.size(); ++i) {
            bound[join(definition.parameters[i])] = arguments[i];
        }
        for (const Token& token : definition.body) {
            const Tokens& own = bound.try_emplace(token.text, Tokens{token}).first->second;
            out.insert(out.end(), own.begin(), own.end());
        }
    }
    return out;
}

}  // namespace

Candidates expandedMacros(const Tokens& tokens) {
    Candidates found;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Definition definition = definitionAt(tokens, at);
        if (definition.length > 0) {
            found.push_back({std::string(kMacros), join(writtenOut(tokens, at, definition))});
        }
    }
    return found;
}

}  // namespace golf
