#include "rewrites/tokens.hpp"

#include <algorithm>
#include <map>

#include "lex/headers.hpp"
#include "syntax/parser.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

using Tokens = std::vector<Token>;
using Renaming = std::map<std::string, std::string>;

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
constexpr std::string_view kKeywords =
    "main if else for while do switch case default return break continue goto new delete sizeof "
    "using namespace std typedef template typename struct class enum union operator this true "
    "false nullptr public private protected and or not define include import";
constexpr std::string_view kStandardNames =
    "endl flush ws left right fixed hex dec ios greater less size_t begin end tuple tie";
constexpr std::size_t kLongestDeletion = 3;
constexpr std::size_t kMostHeaderChoices = 5;

/// Short headers of libstdc++, each with the others whose common names it happens to declare.
constexpr std::pair<std::string_view, std::string_view> kBringsIn[] = {
    {"ios", "cstdio cstdlib cctype string utility"},
    {"iostream", "cstdio cstdlib cctype string utility ctime"},
    {"map", "utility"},
    {"queue", "vector deque utility"},
    {"regex",
     "cstdio cstdlib cstring cctype ctime string sstream utility vector map deque stack "
     "algorithm bitset"},
    {"random", "cstdio cstdlib cctype cmath string utility vector numeric"},
    {"math.h", "cmath cstdlib"},
    {"bits/stdc++.h", "*"}};

std::string_view textAt(const Tokens& tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index].text : std::string_view();
}

bool isDefine(const Token& token) {
    return token.kind == Kind::Directive && token.text.rfind("#define", 0) == 0;
}

/// The tokens, with those of each macro in place of its line.
Tokens withMacrosOpen(const Tokens& tokens) {
    Tokens open;
    for (const Token& token : tokens) {
        const Tokens own = isDefine(token) ? directiveTokens(token.text) : Tokens{token};
        open.insert(open.end(), own.begin(), own.end());
    }
    return open;
}

bool isKeyword(std::string_view word) {
    return among(word, kKeywords) || among(word, kTypeWords) || among(word, kQualifiers);
}

/// Guesses from a name's first appearance whether the program declares it.
bool looksDeclared(const Tokens& tokens, std::size_t at) {
    const std::string_view before = textAt(tokens, at - 1);
    const std::string_view after = textAt(tokens, at + 1);
    if (among(before, "define struct class enum union typename") ||
        (before == "using" && after == "=")) {
        return true;
    }
    if (at == 0 || at + 1 == tokens.size() || tokens[at + 1].kind == Kind::Identifier ||
        among(after, ":: < * &")) {
        return false;
    }
    if (tokens[at - 1].kind == Kind::Identifier) return !among(before, "return else do case new");
    if (!among(before, "* & > >> , [")) return false;
    const std::string& name = tokens[at].text;
    const bool library = !ownHeaders(name).empty() || among(name, kStandardNames) ||
                         name.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    return among(after, "= [ :") || !library || (among(before, "& >") && after != "(");
}

Tokens renamed(Tokens tokens, const Renaming& renaming, bool members) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto found = renaming.find(tokens[i].text);
        const bool qualified = among(textAt(tokens, i - 1), members ? "::" : ":: . ->");
        if (found != renaming.end() && !qualified) tokens[i].text = found->second;
        if (isDefine(tokens[i])) {
            tokens[i].text =
                joinDirective(renamed(directiveTokens(tokens[i].text), renaming, members));
        }
    }
    return tokens;
}

bool provides(std::string_view header, const std::string& needed) {
    return header == needed ||
           std::any_of(std::begin(kBringsIn), std::end(kBringsIn), [&](const auto& entry) {
               return entry.first == header && (entry.second == "*" || among(needed, entry.second));
           });
}

/// Adds to `chosen` in every way that provides the `needed` headers from `next` on.
void cover(const std::vector<std::string>& needed, std::size_t next,
           const std::set<std::string>& chosen, bool portable,
           std::set<std::set<std::string>>& covers) {
    if (next == needed.size()) return static_cast<void>(covers.insert(chosen));
    const auto serves = [&](std::string_view header) {
        return portable ? header == needed[next] : provides(header, needed[next]);
    };
    if (std::any_of(chosen.begin(), chosen.end(), serves)) {
        return cover(needed, next + 1, chosen, portable, covers);
    }
    std::set<std::string> options{needed[next]};
    for (const auto& entry : kBringsIn) {
        if (serves(entry.first)) options.emplace(entry.first);
    }
    for (const std::string& option : options) {
        std::set<std::string> more = chosen;
        more.insert(option);
        cover(needed, next + 1, more, portable, covers);
    }
}

}  // namespace

Tokens stripped(std::string_view source) {
    Tokens tokens = significant(source);
    for (Token& token : tokens) {
        if (token.kind == Kind::Directive) token.text = joinDirective(directiveTokens(token.text));
    }
    return tokens;
}

Candidates shortNames(const Tokens& tokens, const Options& options) {
    const Tokens open = withMacrosOpen(tokens);
    std::set<std::string> seen;
    std::set<std::string> taken;
    for (const Token& token : significant(options.driver)) seen.insert(token.text);
    for (const Token& token : open) taken.insert(token.text);
    if (!options.driver.empty()) taken.insert("f");
    Renaming all;
    std::size_t letter = 0;
    for (std::size_t i = 0; i < open.size(); ++i) {
        const std::string& name = open[i].text;
        if (open[i].kind != Kind::Identifier || name.size() == 1 || isKeyword(name) ||
            among(textAt(open, i - 1), ":: . ->")) {
            continue;
        }
        if (!seen.insert(name).second || !looksDeclared(open, i)) continue;
        while (letter < kLetters.size() && taken.count(std::string(1, kLetters[letter])) != 0) {
            ++letter;
        }
        if (letter < kLetters.size()) all[name] = kLetters[letter++];
    }
    Candidates found;
    for (const bool members : {false, true}) {
        found.push_back({std::string(kNames), join(renamed(tokens, all, members))});
    }
    for (const auto& one : all) {
        for (const bool members : {false, true}) {
            found.push_back({std::string(kNames), join(renamed(tokens, {one}, members))});
        }
    }
    return found;
}

Candidates namespaceChoices(const Tokens& tokens) {
    Tokens bare;
    Tokens qualified;
    bool directed = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].text == "using" && textAt(tokens, i + 2) == "std") {
            directed = true;
            i += 3;
            continue;
        }
        const std::vector<std::string> owners = ownHeaders(tokens[i].text);
        const bool standard =
            (!owners.empty() && owners[0][0] != 'c') || among(tokens[i].text, kStandardNames);
        if (standard && !among(textAt(tokens, i - 1), ":: . ->")) {
            qualified.push_back({Kind::Identifier, "std::"});
        }
        qualified.push_back(tokens[i]);
        if (tokens[i].text != "std" && textAt(tokens, i - 1) != "std") bare.push_back(tokens[i]);
    }
    const auto code = std::find_if(
        bare.begin(), bare.end(), [](const Token& token) { return token.kind != Kind::Directive; });
    bare.insert(code, {Kind::Identifier, "using namespace std;"});
    Candidates found{{std::string(kNamespace), join(bare)}};
    if (directed) found.push_back({std::string(kNamespace), join(qualified)});
    return found;
}

Candidates deletions(const Tokens& tokens) {
    Candidates found;
    for (auto first = tokens.begin(); first != tokens.end(); ++first) {
        if (first->kind == Kind::Directive && !includedHeader(first->text).empty()) continue;
        int depth = 0;
        // Either a few tokens in a row, or a bracket and its partner.
        for (auto last = first; last != tokens.end() && depth >= 0; ++last) {
            depth += (among(last->text, "( [ {") ? 1 : 0) - (among(last->text, ") ] }") ? 1 : 0);
            const bool run = static_cast<std::size_t>(last - first) < kLongestDeletion;
            if (depth != 0) continue;
            Tokens rest(tokens.begin(), first);
            if (!run && !among(first->text, "( {")) break;
            if (!run) rest.insert(rest.end(), first + 1, last);
            rest.insert(rest.end(), last + 1, tokens.end());
            found.push_back({std::string(kDeletions), join(rest)});
            if (!run) break;
        }
    }
    return found;
}

Candidates headerChoices(const Tokens& tokens, const Options& options) {
    Tokens code;
    std::set<std::string> present;
    for (const Token& token : tokens) {
        const std::string header = token.kind == Kind::Directive ? includedHeader(token.text) : "";
        header.empty() ? code.push_back(token) : static_cast<void>(present.insert(header));
    }
    const std::string body = join(code);
    std::vector<std::string> needed;
    for (const std::string& line : missingHeaders(body)) {
        const std::string header = includedHeader("#include" + line.substr(line.find('<')));
        // Only <stdio.h> promises a printf outside std, so a portable program keeps that form.
        const std::string older = header.substr(1) + ".h";
        needed.push_back(options.portable && present.count(older) != 0 ? older : header);
    }
    std::set<std::set<std::string>> covers{present};
    if (options.implicitDeclarations) {
        covers.emplace();
    } else {
        cover(needed, 0, {}, options.portable, covers);
    }
    const auto render = [&](const std::set<std::string>& headers) {
        std::string source;
        for (const std::string& header : headers) {
            source += (options.portable ? "#include<" : "#import<") + header + ">\n";
        }
        return Candidate{std::string(kHeaders), source + body};
    };
    Candidates found;
    std::transform(covers.begin(), covers.end(), std::back_inserter(found), render);
    const auto shorter = [](const Candidate& a, const Candidate& b) {
        return a.source.size() < b.source.size();
    };
    std::stable_sort(found.begin(), found.end(), shorter);
    found.resize(std::min(found.size(), kMostHeaderChoices));
    // The table may not know a name that the program uses, so its own headers are tried too.
    for (const std::string& header : present) {
        std::set<std::string> fewer = present;
        fewer.erase(header);
        if (std::find(needed.begin(), needed.end(), header) == needed.end()) {
            found.push_back(render(fewer));
        }
    }
    found.push_back(render(present));
    std::stable_sort(found.begin(), found.end(), shorter);
    return found;
}

}  // namespace golf
