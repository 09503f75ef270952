#include "shrink/defines.hpp"

#include <algorithm>
#include <map>

#include "meaning/reader.hpp"
#include "syntax/literals.hpp"
#include "syntax/macros.hpp"
#include "syntax/printer.hpp"
#include "syntax/repeats.hpp"

namespace golf {
namespace {

using Tokens = std::vector<Token>;

/// Of `#define Z` and a newline.
constexpr long kDefineBytes = 10;
constexpr std::size_t kLongestMacro = 40;
constexpr std::size_t kRunsTried = 16;

/// A program, and the run in it that is to become a macro.
struct Choice {
    Tokens tokens, run;
    bool cutsStrings = false;
};

/// The runs of tokens that would save most as a macro.
std::vector<Choice> repeatedRuns(const Tokens& tokens) {
    struct Run {
        std::size_t begin, length, end = 0;
        long count = 0;
    };
    std::map<std::string, Run> runs;
    for (std::size_t begin = 0; begin < tokens.size(); ++begin) {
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
            kDefineBytes + run.count - (run.count - 1) * static_cast<long>(text.size());
        if (extra < 0) byCost.emplace(extra, run);
    }
    std::vector<Choice> best;
    for (auto each = byCost.begin(); each != byCost.end() && best.size() < kRunsTried; ++each) {
        const auto start = tokens.begin() + static_cast<long>(each->second.begin);
        best.push_back({tokens, {start, start + static_cast<long>(each->second.length)}});
    }
    return best;
}

std::string textOf(const Token& token) {
    return token.kind == Kind::String ? bytesOf(token.text).value_or("") : "";
}

/// The compiler joins strings that touch, so a text that they share can be cut out of them.
std::vector<Choice> repeatedPieces(const Tokens& tokens, const Dialect& dialect) {
    const auto piece = [&](const std::string& bytes) {
        return Token{Kind::String, stringSpelling(bytes, dialect)};
    };
    std::vector<std::string> texts;
    std::transform(tokens.begin(), tokens.end(), std::back_inserter(texts), textOf);
    std::vector<Choice> best;
    for (const std::string& part : repeatedTexts(texts)) {
        Tokens cut;
        for (const Token& token : tokens) {
            std::string rest = textOf(token);
            if (rest.find(part) == std::string::npos) {
                cut.push_back(token);
                continue;
            }
            for (std::size_t at = 0; (at = rest.find(part)) != std::string::npos;) {
                if (at > 0) cut.push_back(piece(rest.substr(0, at)));
                cut.push_back(piece(part));
                rest.erase(0, at + part.size());
            }
            if (!rest.empty()) cut.push_back(piece(rest));
        }
        best.push_back({cut, {piece(part)}, true});
    }
    return best;
}

Define defineFor(const Choice& choice, const std::string& name, bool suffixes) {
    const std::string body = written(choice.run, suffixes);
    // A bracket right after the name would start its parameters.
    const bool apart = body[0] == '(' || significant(name + body)[0].text != name;
    return {name, body, "#define " + name + (apart ? " " : "") + body, choice.cutsStrings};
}

Tokens withMacro(const Choice& choice, const Define& macro) {
    const Tokens& tokens = choice.tokens;
    const Tokens& run = choice.run;
    auto at = std::find_if(tokens.begin(), tokens.end(),
                           [](const Token& token) { return token.kind != Kind::Directive; });
    Tokens all(tokens.begin(), at);
    all.push_back({Kind::Directive, macro.line});
    while (at != tokens.end()) {
        const bool here =
            std::mismatch(run.begin(), run.end(), at, tokens.end(),
                          [](const Token& a, const Token& b) { return a.text == b.text; })
                .first == run.end();
        all.push_back(here ? Token{Kind::Identifier, macro.name} : *at);
        at += here ? static_cast<long>(run.size()) : 1;
    }
    return all;
}

void addWords(const Tokens& tokens, std::set<std::string>& words) {
    for (const Token& token : tokens) {
        if (token.kind == Kind::Directive) addWords(directiveTokens(token.text), words);
        words.insert(token.text);
    }
}

}  // namespace

Defined withMacros(const std::string& source, const Options& options) {
    const bool suffixes = !options.dialect.isC;
    Tokens tokens = significant(withMacrosApart(source));
    std::set<std::string> taken = options.dialect.needed;
    addWords(tokens, taken);
    Defined best{source, {}};
    long least = cost(source, options);
    for (std::string name = "Z"; name >= "A"; --name[0]) {
        if (taken.count(name) != 0) continue;
        std::vector<Choice> choices = repeatedRuns(tokens);
        for (Choice& each : repeatedPieces(tokens, options.dialect)) choices.push_back(each);
        std::optional<Define> chosen;
        for (const Choice& choice : choices) {
            const Define macro = defineFor(choice, name, suffixes);
            const Tokens tried = withMacro(choice, macro);
            const std::string text = written(tried, suffixes);
            const long paid = cost(text, options);
            if (paid >= least) continue;
            least = paid;
            tokens = tried;
            best.source = text;
            chosen = macro;
        }
        if (!chosen) break;
        best.macros.push_back(*chosen);
    }
    return best;
}

std::vector<Define> payingMacros(const std::string& source, const Options& options) {
    if (options.withoutPrint) return {};
    return withMacros(print(read(source, options.dialect), options.dialect), options).macros;
}

}  // namespace golf
