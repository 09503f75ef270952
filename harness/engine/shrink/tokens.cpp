#include "shrink/tokens.hpp"

#include <algorithm>
#include <map>

#include "lex/headers.hpp"
#include "lex/spacing.hpp"
#include "meaning/reader.hpp"
#include "syntax/library.hpp"
#include "syntax/literals.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

using Tokens = std::vector<Token>;

constexpr std::size_t kLongestDeletion = 3;
constexpr std::size_t kLongestMacro = 40;
constexpr std::size_t kMacrosTried = 4;
constexpr std::size_t kCheapHeaders = 3;

std::string written(const Tokens& tokens) {
    Writer out;
    for (const Token& token : tokens) {
        token.kind == Kind::Directive ? out.addLine(token.text) : out.add(token.text);
    }
    return out.text();
}

/// The source with each identifier changed, in its macros too.
std::string withIdentifiers(std::string_view source,
                            const std::function<std::string(const std::string&)>& change) {
    std::string text;
    for (const Token& token : lex(source)) {
        const bool open = token.kind == Kind::Directive && includedHeader(token.text).empty() &&
                          token.text.find("pragma") == std::string::npos;
        const std::size_t start =
            open ? std::min(token.text.find_first_of(" \t(", token.text.find_first_not_of("# \t")),
                            token.text.size())
                 : 0;
        if (open) {
            text += token.text.substr(0, start) + withIdentifiers(token.text.substr(start), change);
        }
        if (!open) {
            text += token.kind == Kind::Identifier ? change(token.text) : spelling(token, source);
        }
    }
    return text;
}

/// The spellings that the program declares, and uses for nothing from the library.
std::set<std::string> ownSpellings(const std::string& source, const Dialect& dialect) {
    std::set<std::string> own;
    std::set<std::string> fixed = dialect.needed;
    visit(read(source, dialect), [&](const Tree& node) {
        if (is(node, Form::Name)) {
            (node->symbol == 0 || (node->flags & kPinned) != 0 ? fixed : own).insert(node->text);
        }
    });
    for (const Token& token : significant(source)) {
        const Tokens words = token.kind == Kind::Directive ? directiveTokens(token.text) : Tokens();
        if (words.size() < 2 || words[0].text != "define" || isKeyword(words[1].text)) continue;
        own.insert(words[1].text);
        const bool takes =
            words.size() > 2 && words[2].text == "(" && words[2].begin == words[1].end;
        for (std::size_t i = 3; takes && i < words.size() && words[i].text != ")"; ++i) {
            own.insert(words[i].text);
        }
    }
    for (const std::string& name : fixed) own.erase(name);
    return own;
}

std::string renamed(const std::string& source, const Dialect& dialect) {
    const std::set<std::string> own = ownSpellings(source, dialect);
    std::map<std::string, Tree> names;
    Trees uses;
    withIdentifiers(source, [&](const std::string& name) {
        uses.push_back(
            names.try_emplace(name, own.count(name) != 0 ? freshName(name) : libraryName(name))
                .first->second);
        return name;
    });
    const Spellings chosen = shortNames(list(uses), dialect);
    return withIdentifiers(source, [&](const std::string& name) {
        return own.count(name) != 0 ? chosen.at(names.at(name)->symbol) : name;
    });
}

/// The runs of tokens that would save most as a macro, each as its first place and its length.
std::vector<std::pair<std::size_t, std::size_t>> repeatedRuns(const Tokens& tokens,
                                                              std::size_t first) {
    struct Run {
        std::size_t begin, length, end = 0;
        long count = 0;
    };
    std::map<std::string, Run> runs;
    for (std::size_t begin = first; begin < tokens.size(); ++begin) {
        std::string text;
        for (std::size_t end = begin; end < std::min(tokens.size(), begin + kLongestMacro) &&
                                      tokens[end].kind != Kind::Directive;) {
            text += tokens[end++].text;
            Run& run = runs.try_emplace(text, Run{begin, end - begin}).first->second;
            if (begin < run.end) continue;
            run.end = end;
            ++run.count;
        }
    }
    std::multimap<long, Run> byCost;
    for (const auto& [text, run] : runs) {
        const long extra =
            kDefineBytes - 1 + run.count - (run.count - 1) * static_cast<long>(text.size());
        if (extra < 0) byCost.emplace(extra, run);
    }
    std::vector<std::pair<std::size_t, std::size_t>> best;
    for (auto each = byCost.begin(); each != byCost.end() && best.size() < 4 * kMacrosTried;
         ++each) {
        best.emplace_back(each->second.begin, each->second.length);
    }
    return best;
}

std::string withMacro(const Tokens& tokens, std::size_t first, const Tokens& run,
                      const std::string& name) {
    Tokens all(tokens.begin(), tokens.begin() + static_cast<long>(first));
    const std::string body = written(run);
    const bool apart =
        body[0] == '(' || body[0] == '_' || std::isalnum(static_cast<unsigned char>(body[0])) != 0;
    all.push_back({Kind::Directive, "#define " + name + (apart ? " " : "") + body});
    for (auto at = tokens.begin() + static_cast<long>(first); at != tokens.end();) {
        const bool here =
            std::mismatch(run.begin(), run.end(), at, tokens.end(),
                          [](const Token& a, const Token& b) { return a.text == b.text; })
                .first == run.end();
        all.push_back(here ? Token{Kind::Identifier, name} : *at);
        at += here ? static_cast<long>(run.size()) : 1;
    }
    return written(all);
}

std::string withMacros(const std::string& source, const Options& options,
                       std::vector<Define>& made) {
    const Tokens tokens = significant(source);
    std::set<std::string> taken = options.dialect.needed;
    withIdentifiers(source, [&](const std::string& name) { return *taken.insert(name).first; });
    std::string name = "Z";
    while (taken.count(name) != 0 && name != "A") --name[0];
    std::size_t first = 0;
    while (first < tokens.size() && tokens[first].kind == Kind::Directive) ++first;
    std::string best = source;
    Define chosen{name, ""};
    for (const auto& [begin, length] : repeatedRuns(tokens, first)) {
        const auto start = tokens.begin() + static_cast<long>(begin);
        const Tokens run(start, start + static_cast<long>(length));
        const std::string tried = withMacro(tokens, first, run, name);
        if (taken.count(name) != 0 || cost(tried, options) >= cost(best, options)) continue;
        best = tried;
        chosen.body = written(run);
    }
    if (best == source) return best;
    made.push_back(chosen);
    return withMacros(best, options, made);
}

/// Each text that stands by itself as a string of UTF-16, which holds two of its bytes in a
/// character. C takes that for a char*, and C++ needs a cast.
std::string withPackedStrings(const std::string& source, const Dialect& dialect) {
    Tokens tokens = significant(source);
    for (Token& token : tokens) {
        const std::string bytes =
            token.kind == Kind::String ? bytesOf(token.text).value_or("") : "";
        std::u32string pairs;
        for (std::size_t at = 0; at < bytes.size(); at += 2) {
            pairs.push_back(static_cast<unsigned char>(bytes[at]) |
                            static_cast<unsigned char>(bytes[at + 1]) << 8);
        }
        const std::string packed =
            (dialect.isC ? "" : "(char*)") + wideSpelling(pairs, 'u', '"').value_or(token.text);
        const bool alone = !bytes.empty() && &token != &tokens.front() &&
                           &token != &tokens.back() && among((&token - 1)->text, "( , ? :") &&
                           among((&token + 1)->text, ") , :");
        if (alone && lengthOf(packed, dialect) < lengthOf(token.text, dialect)) token.text = packed;
    }
    return written(tokens);
}

}  // namespace

std::string withOwnNamesApart(const std::string& source, const std::string& suffix,
                              const Dialect& dialect) {
    Dialect alone = dialect;
    alone.needed.clear();  // The driver is a part of the source here.
    const std::set<std::string> own = ownSpellings(source, alone);
    return withIdentifiers(source, [&](const std::string& name) {
        const bool ours = own.count(name) != 0 || name == "main" || name.rfind("golf_", 0) == 0;
        return ours ? name + suffix : name;
    });
}

Candidates stripped(const std::string& source, const Options& options) {
    const std::string tight = minify(source, !options.dialect.isC);
    return {{minify(renamed(tight, options.dialect), !options.dialect.isC),
             {std::string(kSpaces), std::string(kNames)},
             true},
            {tight, {std::string(kSpaces)}, true}};
}

Candidates spellings(const std::string& source, const Options& options) {
    Candidates all{{source, {}, true}};
    const auto add = [&](const std::string& text) {
        if (std::any_of(all.begin() + 1, all.end(),
                        [&](const Candidate& each) { return each.source == text; })) {
            return;
        }
        if (text != source) all.push_back({text, {std::string(kHeaders)}, true});
        std::vector<Define> made;
        const std::string packed = withMacros(text, options, made);
        if (packed != text) {
            all.push_back({packed, {std::string(kHeaders), std::string(kMacros)}, true});
        }
        if (!options.dialect.countsChars || !options.dialect.hasUtf16) return;
        const std::string dense = withPackedStrings(packed, options.dialect);
        if (cost(dense, options) < cost(packed, options)) {
            all.push_back({dense, {std::string(kPackedStrings)}, true});
        }
    };
    const Tree file = read(source, options.dialect);
    const std::size_t count = headerChoiceCount(file, options.dialect);
    for (std::size_t choice = 0; choice < count; ++choice) {
        if (choice < kCheapHeaders || choice + 1 == count) {
            add(print(file, options.dialect, choice));
        }
    }
    std::stable_sort(all.begin(), all.end(), [&](const Candidate& a, const Candidate& b) {
        return cost(a.source, options) < cost(b.source, options);
    });
    return all;
}

std::vector<Define> payingMacros(const std::string& source, const Options& options) {
    std::vector<Define> made;
    if (!options.withoutPrint) {
        withMacros(print(read(source, options.dialect), options.dialect), options, made);
    }
    return made;
}

Candidates deletions(const std::string& source, const Options& options) {
    const Tokens tokens = significant(minify(source, !options.dialect.isC));
    Candidates found;
    for (auto first = tokens.begin(); first != tokens.end(); ++first) {
        int depth = 0;
        for (auto last = first; last != tokens.end() && depth >= 0; ++last) {
            depth += (among(last->text, "( [ {") ? 1 : 0) - (among(last->text, ") ] }") ? 1 : 0);
            const bool run = static_cast<std::size_t>(last - first) < kLongestDeletion;
            if (depth != 0) continue;
            Tokens rest(tokens.begin(), first);
            if (!run && !among(first->text, "( {")) break;
            if (!run) rest.insert(rest.end(), first + 1, last);
            rest.insert(rest.end(), last + 1, tokens.end());
            found.push_back({written(rest), {std::string(kDeletions)}});
            if (!run || first->kind == Kind::Directive) break;
        }
    }
    return found;
}

}  // namespace golf
