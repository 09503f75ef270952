#include <algorithm>

#include "lex/outline.hpp"
#include "lex/spacing.hpp"

namespace golf {
namespace {

constexpr std::size_t kWidth = 80;
constexpr std::size_t kIndent = 4;
constexpr int kNoBreak = 1 << 30;
constexpr std::string_view kAlwaysBinary =
    "= == != <= >= <=> && || / % ^ | << ? : += -= *= /= %= &= |= ^= <<= >>=";
constexpr std::string_view kStartsOperand = "return case else do sizeof throw new delete";
constexpr std::string_view kTypes = "char int long short void float double auto unsigned const";
/// The tokens at which a long line breaks, the loosest first.
constexpr std::string_view kBreaks[] = {";", ",", "? :", "|| &&", "+ - | ^"};

struct Word {
    std::string text;
    bool spaced = false;
    int breakCost = kNoBreak;  ///< Of starting a new line with this word.
};

using Words = std::vector<Word>;

class Unfolder {
  public:
    explicit Unfolder(std::string_view source) : source_(source), outline_(source) {
        measureDepths();
    }

    std::string run() {
        std::size_t index = 0;
        bool sameLine = false;
        for (const Token& token : lex(source_)) {
            if (token.kind == Kind::Comment || token.kind == Kind::Directive) {
                addAside(token, sameLine);
            } else if (token.kind != Kind::Space) {
                addToken(index++);
            }
            sameLine = token.kind == Kind::Space ? sameLine && token.text != "\n" : true;
        }
        endLine();
        return text_;
    }

  private:
    [[nodiscard]] std::string_view at(std::size_t index) const { return outline_.text(index); }

    /// Braces that hold statements, and not values.
    [[nodiscard]] bool isBlock(std::size_t open) const {
        if (at(open) != "{" || outline_.partner(open) == kNone) return false;
        const std::size_t last = outline_.partner(open) - 1;
        return at(last) == ";" || among(at(open - 1), ") ; else do") ||
               (at(last) == "}" && isBlock(outline_.partner(last)));
    }

    [[nodiscard]] bool inBlock(std::size_t index) const {
        return outline_.enclosing(index) == kNone || isBlock(outline_.enclosing(index));
    }

    [[nodiscard]] bool endsOperand(std::size_t index) const {
        if (outline_.kind(index) == Kind::Punctuator) {
            return among(at(index), "] }") || (at(index) == ")" && !endsHeading(index)) ||
                   (among(at(index), "++ --") && endsOperand(index - 1));
        }
        return !at(index).empty() && !among(at(index), kStartsOperand) && !among(at(index), kTypes);
    }

    [[nodiscard]] bool endsHeading(std::size_t index) const {
        return at(index) == ")" && outline_.partner(index) != kNone &&
               among(at(outline_.partner(index) - 1), "for if while switch");
    }

    [[nodiscard]] bool isBinary(std::size_t index) const {
        return among(at(index), kAlwaysBinary) ||
               (among(at(index), "+ - * & < > >>") && endsOperand(index - 1));
    }

    [[nodiscard]] bool spaceBefore(std::size_t index) const {
        const std::string_view last = at(index - 1);
        if (among(at(index), "; ,") || (last == "?" && at(index) == ":")) return false;
        if (among(last, "; ,")) return at(index) != ")";
        if (isBinary(index) || isBinary(index - 1) || isBlock(index)) return true;
        if (among(last, "for if while switch }") || among(last, kStartsOperand)) {
            return !among(at(index), ") ] } (") || last != "}";
        }
        return outline_.kind(index) != Kind::Punctuator && last == ")";
    }

    [[nodiscard]] bool wouldMerge(std::size_t index) const {
        std::string before = "; ";
        for (std::size_t i = index - std::min<std::size_t>(index, 2); i < index; ++i) {
            before += spelling(outline_.tokens()[i], source_) + " ";
        }
        const std::string word = spelling(outline_.tokens()[index], source_);
        return minify(before + word, true) != minify(before, true) + word;
    }

    /// The part between a ? and its : is as deep as if it were in brackets.
    void measureDepths() {
        std::string open;
        for (std::size_t i = 0; i < outline_.tokens().size(); ++i) {
            if (!open.empty() && among(at(i), open.back() == '?' ? ":" : ") ] }")) open.pop_back();
            depths_.push_back(static_cast<int>(open.size()));
            if (among(at(i), "( [ { ?")) open += at(i);
        }
    }

    [[nodiscard]] int breakCost(std::size_t index) const {
        int cost = depths_[index] * static_cast<int>(std::size(kBreaks));
        for (const std::string_view signs : kBreaks) {
            const bool after = among(signs, "; ,");
            const bool elvis = at(index) == ":" && at(index - 1) == "?";
            if (after ? at(index - 1) == signs
                      : among(at(index), signs) && isBinary(index) && !elvis) {
                return cost;
            }
            ++cost;
        }
        return kNoBreak;
    }

    void addToken(std::size_t index) {
        const bool closes = at(index) == "}" && isBlock(outline_.partner(index));
        if (closes) {
            endLine();
            indent_ = blocks_.back();
            blocks_.pop_back();
        }
        if (at(index) == "else" && line_.empty()) indent_ = std::max(indent_, lastIf_);
        if (at(index) == "if") lastIf_ = indent_;
        line_.push_back({spelling(outline_.tokens()[index], source_),
                         spaceBefore(index) || wouldMerge(index), breakCost(index)});
        const std::string_view next = at(index + 1);
        if (isBlock(index)) {
            endLine();
            blocks_.push_back(indent_);
            indent_ += kIndent;
        } else if ((at(index) == ";" && inBlock(index)) ||
                   (closes && !among(next, "; , ) ( else"))) {
            endLine();
            indent_ = blocks_.empty() ? 0 : blocks_.back() + kIndent;
        } else if ((endsHeading(index) || (among(at(index), "else do") && next != "if")) &&
                   !among(next, "{ ;")) {
            endLine();
            indent_ += kIndent;
        }
    }

    void addAside(const Token& token, bool sameLine) {
        const bool directive = token.kind == Kind::Directive;
        if (!directive && !line_.empty()) {
            line_.push_back({token.text, true});
            if (token.text[1] == '/') endLine();
            return;
        }
        endLine();
        if (!directive && sameLine && !text_.empty()) {
            text_.back() = ' ';
        } else if (!directive) {
            text_.append(indent_, ' ');
        }
        text_.append(spelling(token, source_)) += '\n';
    }

    void endLine() {
        if (!line_.empty()) write(line_.begin(), line_.end(), indent_);
        line_.clear();
    }

    /// Writes one line or, if that is too long, a line for each of its loosest parts.
    void write(Words::const_iterator first, Words::const_iterator last, std::size_t indent) {
        std::string line = std::string(indent, ' ') + first->text;
        int cheapest = kNoBreak;
        for (auto word = first + 1; word != last; ++word) {
            line.append(word->spaced ? " " : "").append(word->text);
            cheapest = std::min(cheapest, word->breakCost);
        }
        if (line.size() <= kWidth || cheapest == kNoBreak) {
            text_.append(line) += '\n';
            return;
        }
        for (auto start = first; start != last;) {
            const auto end = std::find_if(
                start + 1, last, [&](const Word& word) { return word.breakCost == cheapest; });
            write(start, end, indent + (start == first ? 0 : kIndent));
            start = end;
        }
    }

    std::string_view source_;
    Outline outline_;
    std::string text_;
    std::vector<int> depths_;
    Words line_;
    std::size_t indent_ = 0;
    std::size_t lastIf_ = 0;
    std::vector<std::size_t> blocks_;  ///< The indent of the line that opened each.
};

}  // namespace

std::string unfold(std::string_view source) {
    return Unfolder(source).run();
}

}  // namespace golf
