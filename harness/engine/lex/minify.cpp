#include "lex/spacing.hpp"

namespace golf {
namespace {

/// Joins tokens, and asks the lexer whether each would merge with those before it.
class Joiner {
  public:
    explicit Joiner(bool suffixes) : suffixes_(suffixes) {}

    void add(const std::string& word, Kind kind) {
        if (!staysApart(word)) {
            text_ += unclosed_ ? '\n' : ' ';
            touching_.clear();
        }
        text_ += word;
        // No token is made of more than three others, as ... is.
        if (touching_.size() == 2) touching_.erase(touching_.begin());
        touching_.push_back(word);
        if (!suffixes_ && word.size() > 1 && kind != Kind::Other &&
            among({&word.back(), 1}, "\" '")) {
            touching_.clear();
        }
        unclosed_ = kind == Kind::Other;
    }

    void addVerbatim(const std::string& text) {
        text_ += text;
        touching_.clear();
    }

    void endLine() {
        if (!text_.empty() && text_.back() != '\n') addVerbatim("\n");
    }

    [[nodiscard]] const std::string& text() const { return text_; }

  private:
    [[nodiscard]] bool staysApart(const std::string& word) const {
        std::string joined = ";";  // So that a # does not start a line.
        for (const std::string& earlier : touching_) joined += earlier;
        const std::vector<Token> tokens = lex(joined + word);
        return tokens.size() == touching_.size() + 2 && tokens.back().begin == joined.size();
    }

    bool suffixes_;
    bool unclosed_ = false;
    std::string text_;
    std::vector<std::string> touching_;
};

std::string minifyDirective(const std::string& line, bool suffixes) {
    const std::vector<Token> tokens = directiveTokens(line);
    const std::string_view rest = std::string_view(line).substr(1);
    Joiner out(suffixes);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (i == 1 && token.text == "<" && among(tokens[0].text, "include include_next import")) {
            const std::size_t end = rest.find('>', token.begin);
            return out.text() + std::string(rest.substr(token.begin, end + 1 - token.begin));
        }
        // A bracket right after a macro's name would start its parameters.
        if (i == 2 && tokens[0].text == "define" && token.text == "(" &&
            token.begin > tokens[1].end) {
            out.addVerbatim(" ");
        }
        out.add(spelling(token, rest), token.kind);
    }
    return out.text();
}

}  // namespace

std::string spelling(const Token& token, std::string_view source) {
    const std::string_view written = source.substr(token.begin, token.end - token.begin);
    if (token.kind == Kind::Directive && written[0] == '%') return "%:" + token.text.substr(1);
    return among(written, "<: :> <% %> %: %:%:") ? std::string(written) : token.text;
}

std::string minify(std::string_view source, bool suffixes) {
    Joiner out(suffixes);
    bool lineIsTaken = false;
    for (const Token& token : significant(source)) {
        const bool directive = token.kind == Kind::Directive;
        if (directive || lineIsTaken) out.endLine();
        if (directive) {
            const std::string sign = source[token.begin] == '%' ? "%:" : "#";
            out.addVerbatim(sign + minifyDirective(token.text, suffixes));
        } else {
            out.add(spelling(token, source), token.kind);
        }
        lineIsTaken = directive;
    }
    return out.text();
}

}  // namespace golf
