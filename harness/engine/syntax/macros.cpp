#include "syntax/macros.hpp"

#include <map>
#include <optional>

#include "lex/spacing.hpp"
#include "syntax/library.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

using Tokens = std::vector<Token>;
constexpr std::size_t kMostTokens = 100'000;

struct Macro {
    // None for `#define N 9`, and empty for `#define F() 9`.
    std::optional<std::vector<std::string>> parameters;
    Tokens body;
};

/// Thrown where the result might differ from the real preprocessor's. No macro is then written out.
struct TooHard {};

/// Reads the comma-separated groups in the brackets that open at `at`, and stops on their end.
std::vector<Tokens> readGroups(const Tokens& tokens, std::size_t& at, std::size_t most) {
    std::vector<Tokens> groups(1);
    for (int depth = 1; ++at < tokens.size();) {
        const std::string& text = tokens[at].text;
        depth += (text == "(" ? 1 : 0) - (text == ")" ? 1 : 0);
        if (depth == 0) return groups;
        // The last group takes all that is left, as __VA_ARGS__ does.
        if (depth == 1 && text == "," && groups.size() < most) {
            groups.emplace_back();
        } else {
            groups.back().push_back(tokens[at]);
        }
    }
    throw TooHard{};
}

/// #x, which keeps a space only where the argument had one.
Token stringified(const Tokens& tokens) {
    std::string text;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        text += (i > 0 && tokens[i].begin != tokens[i - 1].end ? " " : "") + tokens[i].text;
    }
    return {Kind::String, stringSpelling(text, Dialect::plain())};
}

class Expander {
  public:
    explicit Expander(const std::set<std::string>& needed) : needed_(needed) {}

    Tokens run(const Tokens& tokens) {
        Tokens out;
        Tokens pending;
        const auto flush = [&] {
            for (Token& token : expanded(pending)) out.push_back(std::move(token));
            pending.clear();
        };
        for (const Token& token : tokens) {
            // The code so far is expanded first, since this line may define a macro anew.
            if (token.kind == Kind::Directive) flush();
            if (token.kind != Kind::Directive) {
                if (skipped_ == 0) pending.push_back(token);
            } else if (!obey(directiveTokens(token.text))) {
                out.push_back(token);
            }
        }
        flush();
        return out;
    }

  private:
    /// False for a line that stays in the program.
    bool obey(const Tokens& words) {
        const std::string kind = words.empty() ? "" : words[0].text;
        if (among(kind, "if ifdef ifndef")) {
            // Conditions within skipped code are only counted, to find the right #endif.
            if (skipped_ > 0 || !holds(words)) ++skipped_;
        } else if (kind == "else") {
            // Deeper in what is skipped, an #else changes nothing.
            if (skipped_ < 2) skipped_ = 1 - skipped_;
        } else if (kind == "endif") {
            if (skipped_ > 0) --skipped_;
        } else if (kind == "elif") {
            throw TooHard{};
        } else if (skipped_ == 0) {
            if (!among(kind, "define undef") || words.size() < 2) return false;
            kind == "define" ? define(words) : static_cast<void>(macros_.erase(words[1].text));
        }
        return true;
    }

    /// For `#if 0`, `#ifdef X` and `#ifndef X`. A name such as __GNUC__ may be the compiler's own.
    [[nodiscard]] bool holds(const Tokens& words) const {
        if (words.size() != 2 || words[1].text[0] == '_') throw TooHard{};
        if (words[0].text == "if" && words[1].kind != Kind::Number) throw TooHard{};
        if (words[0].text == "if") return words[1].text != "0";
        return (macros_.count(words[1].text) != 0) == (words[0].text == "ifdef");
    }

    void define(const Tokens& words) {
        if (needed_.count(words[1].text) != 0) throw TooHard{};
        Macro macro;
        std::size_t at = 2;
        // `#define F(x)` takes a parameter, and `#define F (x)` does not.
        if (at < words.size() && words[at].text == "(" && words[at].begin == words[1].end) {
            macro.parameters.emplace();
            for (const Tokens& group : readGroups(words, at, kMostTokens)) {
                if (!group.empty()) {
                    macro.parameters->push_back(group[0].text == "..." ? "__VA_ARGS__"
                                                                       : group[0].text);
                }
            }
            ++at;
        }
        macro.body.assign(words.begin() + static_cast<long>(at), words.end());
        macros_[words[1].text] = macro;
    }

    Tokens expanded(const Tokens& tokens) {
        Tokens out;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const std::string& name = tokens[at].text;
            // A macro is not expanded within itself, so `#define a a+1` ends.
            const auto found = open_.count(name) != 0 ? macros_.end() : macros_.find(name);
            const bool called = at + 1 < tokens.size() && tokens[at + 1].text == "(";
            // With `#define F(x)`, an F with no bracket after it is an ordinary name.
            if (found == macros_.end() || (found->second.parameters && !called)) {
                const auto last = out.empty() ? macros_.end() : macros_.find(out.back().text);
                // A macro that has just been written out is called only now.
                if (name == "(" && last != macros_.end() && tokens[at - 1].text != last->first) {
                    throw TooHard{};
                }
                out.push_back(tokens[at]);
                continue;
            }
            const Macro& macro = found->second;
            std::map<std::string, Tokens> bound;
            if (macro.parameters) {
                std::vector<Tokens> groups = readGroups(tokens, ++at, macro.parameters->size());
                groups.resize(macro.parameters->size());
                for (std::size_t i = 0; i < groups.size(); ++i) {
                    bound[(*macro.parameters)[i]] = groups[i];
                }
            }
            const Tokens body = filled(macro.body, bound);
            open_.insert(name);
            for (Token& token : expanded(body)) out.push_back(std::move(token));
            open_.erase(name);
            // A few lines of macros can stand for billions of tokens.
            if ((made_ += body.size() + 1) > kMostTokens) throw TooHard{};
        }
        return out;
    }

    /// A macro's body with its arguments put in.
    Tokens filled(const Tokens& body, const std::map<std::string, Tokens>& bound) {
        Tokens out;
        for (std::size_t i = 0; i < body.size(); ++i) {
            const auto textAt = [&](std::size_t at) {
                return at < body.size() ? body[at].text : "";
            };
            if (body[i].text == "##" || (body[i].text == "#" && bound.count(textAt(i + 1)) != 0)) {
                continue;
            }
            const auto found = bound.find(body[i].text);
            Tokens own = found == bound.end() ? Tokens{body[i]} : found->second;
            if (found != bound.end() && textAt(i - 1) == "#") {
                own = {stringified(own)};
            } else if (textAt(i - 1) == "##" && !own.empty() && !out.empty()) {
                // a##b
                const Tokens pasted = significant(out.back().text + own[0].text);
                if (pasted.size() != 1) throw TooHard{};
                own[0] = pasted[0];
                out.pop_back();
            } else if (found != bound.end() && textAt(i + 1) != "##") {
                // An argument is expanded first, unless # or ## takes it as it was written.
                own = expanded(own);
            }
            out.insert(out.end(), own.begin(), own.end());
        }
        return out;
    }

    const std::set<std::string>& needed_;
    std::map<std::string, Macro> macros_;
    std::set<std::string> open_;
    int skipped_ = 0;  ///< How deep in conditions that do not hold.
    std::size_t made_ = 0;
};

std::string withSuffixesApart(std::string_view source, const std::set<std::string>& names) {
    std::string text;
    for (const Token& token : lex(source)) {
        if (token.kind == Kind::Directive) {
            text += "#" + withSuffixesApart(token.text.substr(1), names);
            continue;
        }
        const std::size_t suffix = token.text.find_last_of("\"'") + 1;
        const bool isLiteral = token.kind == Kind::String || token.kind == Kind::Character;
        std::string word = spelling(token, source);
        if (isLiteral && names.count(word.substr(suffix)) != 0) word.insert(suffix, " ");
        text += word;
    }
    return text;
}

}  // namespace

std::set<std::string> macroNames(std::string_view source) {
    std::set<std::string> names;
    for (const Token& token : significant(source)) {
        const Tokens words = token.kind == Kind::Directive ? directiveTokens(token.text) : Tokens();
        if (words.size() < 2 || words[0].text != "define" || isKeyword(words[1].text)) continue;
        names.insert(words[1].text);
        const bool takes =
            words.size() > 2 && words[2].text == "(" && words[2].begin == words[1].end;
        for (std::size_t i = 3; takes && i < words.size() && words[i].text != ")"; ++i) {
            names.insert(words[i].text);
        }
    }
    return names;
}

std::string withMacrosApart(std::string_view source) {
    return withSuffixesApart(source, macroNames(source));
}

Expansion expandMacros(std::string_view source, const std::set<std::string>& needed) {
    const Tokens tokens = significant(withMacrosApart(source));
    try {
        return {Expander(needed).run(tokens)};
    } catch (const TooHard&) {
        return {tokens, false};
    }
}

}  // namespace golf
