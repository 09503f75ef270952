#include "shrink/tokens.hpp"

#include <algorithm>
#include <map>

#include "lex/headers.hpp"
#include "lex/spacing.hpp"
#include "meaning/reader.hpp"
#include "shrink/defines.hpp"
#include "syntax/literals.hpp"
#include "syntax/macros.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

using Tokens = std::vector<Token>;

constexpr std::size_t kLongestDeletion = 3;
constexpr std::size_t kCheapHeaders = 3;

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
    std::set<std::string> own = macroNames(source);
    std::set<std::string> fixed = dialect.needed;
    visit(read(source, dialect), [&](const Tree& node) {
        if (is(node, Form::Name)) {
            (node->symbol == 0 || (node->flags & kPinned) != 0 ? fixed : own).insert(node->text);
        }
    });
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
    return withIdentifiers(withMacrosApart(source), [&](const std::string& name) {
        const bool ours = own.count(name) != 0 || name == "main" || name.rfind("golf_", 0) == 0;
        return ours ? name + suffix : name;
    });
}

Candidates stripped(const std::string& source, const Options& options) {
    const std::string tight = minify(source, !options.dialect.isC);
    return {{minify(renamed(withMacrosApart(tight), options.dialect), !options.dialect.isC),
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
        const std::string packed = withMacros(text, options).source;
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
