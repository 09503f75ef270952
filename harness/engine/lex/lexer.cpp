#include "lex/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace golf {
namespace {

constexpr int kEnd = -1;
constexpr std::size_t kLongestRawDelimiter = 16;
constexpr std::size_t kLongestPunctuator = 4;
constexpr std::string_view kPunctuators =
    "%:%: ... <<= >>= ->* <=> :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= .* ## "
    "<: :> <% %> %: { } [ ] ( ) ; : ? . ~ ! + - * / % ^ & | = < > , #";
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kDigraphs{
    {{"<:", "["}, {":>", "]"}, {"<%", "{"}, {"%>", "}"}, {"%:", "#"}, {"%:%:", "##"}}};

bool isNewline(int c) {
    return c == '\n' || c == '\r';
}

bool isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\0';
}

bool isDigit(int c) {
    return c >= '0' && c <= '9';
}

bool isWordByte(int c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' ||
           c > '\x7f';
}

/// Reads one token at a time. `peek` and `take` see the source with its line splices removed.
class Lexer {
  public:
    Lexer(std::string_view source, bool longLiterals)
        : source_(source), longLiterals_(longLiterals) {}

    std::vector<Token> all() {
        std::vector<Token> tokens;
        bool lineStart = true;
        while (at_ < source_.size()) {
            const std::size_t begin = at_;
            text_.clear();
            Kind kind = next();
            if (kind == Kind::Punctuator && text_ == "#" && lineStart) {
                restOfDirective();
                kind = Kind::Directive;
            }
            if (kind != Kind::Space && kind != Kind::Comment) {
                lineStart = false;
            } else if (text_.size() == 1 && isNewline(text_[0])) {
                lineStart = true;
            }
            tokens.push_back({kind, text_, begin, at_});
        }
        return tokens;
    }

  private:
    [[nodiscard]] int byte(std::size_t at) const {
        return at < source_.size() ? static_cast<unsigned char>(source_[at]) : kEnd;
    }

    [[nodiscard]] std::size_t pastSplices(std::size_t at) const {
        while (byte(at) == '\\') {
            std::size_t newline = at + 1;
            while (isBlank(byte(newline))) ++newline;
            if (!isNewline(byte(newline))) break;
            at = newline + (source_.substr(newline, 2) == "\r\n" ? 2 : 1);
        }
        return at;
    }

    [[nodiscard]] int peek(std::size_t ahead = 0) const {
        std::size_t at = pastSplices(at_);
        for (; ahead > 0; --ahead) at = pastSplices(at + 1);
        return byte(at);
    }

    void take(std::size_t count = 1) {
        for (; count > 0 && peek() != kEnd; --count) {
            at_ = pastSplices(at_);
            text_ += source_[at_++];
        }
    }

    /// Takes the source up to `end` as it stands, splices and all.
    void takeVerbatim(std::size_t end) {
        text_ += source_.substr(at_, end - at_);
        at_ = end;
    }

    [[nodiscard]] bool atLineEnd() const { return peek() == kEnd || isNewline(peek()); }

    Kind next() {
        if (pastSplices(at_) != at_) {
            at_ = pastSplices(at_);
            return Kind::Space;
        }
        const int c = peek();
        if (isNewline(c) || isBlank(c)) {
            take();
            while (isBlank(c) && isBlank(peek())) take();
            return Kind::Space;
        }
        if (c == '/' && (peek(1) == '/' || peek(1) == '*')) return comment();
        if (isDigit(c) || (c == '.' && isDigit(peek(1)))) return number();
        if (c == '"' || c == '\'') return quoted();
        return isWordByte(c) ? word() : punctuator();
    }

    Kind comment() {
        const bool block = peek(1) == '*';
        take(2);
        if (block) {
            while (peek() != kEnd && !(peek() == '*' && peek(1) == '/')) take();
            take(2);
        } else {
            while (!atLineEnd()) take();
        }
        return Kind::Comment;
    }

    Kind number() {
        for (take();; take()) {
            const bool exponent = among(text_.substr(text_.size() - 1), "e E p P");
            const bool sign = exponent && (peek() == '+' || peek() == '-');
            const bool separator = peek() == '\'' && isWordByte(peek(1));
            if (!isWordByte(peek()) && peek() != '.' && !sign && !separator) return Kind::Number;
        }
    }

    void takeWord() {
        while (isWordByte(peek())) take();
    }

    Kind word() {
        const std::size_t start = text_.size();
        takeWord();
        const std::string name = text_.substr(start);
        if (peek() == '"' && among(name, "R LR uR UR u8R")) return rawString();
        if ((peek() == '"' || peek() == '\'') && among(name, "L u U u8")) return quoted();
        return Kind::Identifier;
    }

    /// A literal's suffix, as in "text"s, is part of its token.
    Kind suffixed(Kind kind) {
        if (!isDigit(peek())) takeWord();
        return kind;
    }

    Kind quoted() {
        const int quote = peek();
        take();
        const auto goesOn = [&] { return longLiterals_ ? peek() != kEnd : !atLineEnd(); };
        while (goesOn() && peek() != quote) {
            const bool escape = peek() == '\\';
            take();
            if (escape && goesOn()) take();
        }
        if (peek() != quote) return Kind::Other;
        take();
        return suffixed(quote == '"' ? Kind::String : Kind::Character);
    }

    Kind rawString() {
        take();
        const std::size_t length = source_.substr(at_, kLongestRawDelimiter + 1).find('(');
        if (length == std::string_view::npos) return Kind::Other;
        const std::string closer = ")" + std::string(source_.substr(at_, length)) + "\"";
        const std::size_t close = source_.find(closer, at_ + length);
        if (close == std::string_view::npos) {
            takeVerbatim(source_.size());
            return Kind::Other;
        }
        takeVerbatim(close + closer.size());
        return suffixed(Kind::String);
    }

    Kind punctuator() {
        std::string spelling;
        for (std::size_t i = 0; i < kLongestPunctuator && peek(i) > ' '; ++i) {
            spelling += static_cast<char>(peek(i));
        }
        // In vector<::T> the < stands alone, though <: is a digraph.
        if (spelling.rfind("<::", 0) == 0 && spelling != "<:::" && spelling != "<::>") {
            spelling = "<";
        }
        while (!spelling.empty() && !among(spelling, kPunctuators)) spelling.pop_back();
        take(std::max<std::size_t>(spelling.size(), 1));
        for (const auto& [digraph, meaning] : kDigraphs) {
            if (text_ == digraph) text_ = meaning;
        }
        return spelling.empty() ? Kind::Other : Kind::Punctuator;
    }

    void restOfDirective() {
        bool headerNext = false;
        while (!atLineEnd()) {
            if (headerNext && peek() == '<') {
                while (!atLineEnd() && peek() != '>') take();
                headerNext = false;
                continue;
            }
            const std::size_t start = text_.size();
            const Kind kind = next();
            if (kind != Kind::Space && kind != Kind::Comment) {
                headerNext = among(text_.substr(start), "include include_next import");
            }
        }
    }

    std::string_view source_;
    /// Whether a literal may hold a newline.
    bool longLiterals_;
    std::size_t at_ = 0;
    std::string text_;
};

/// Whether a literal is left open where the compiler is sure to look, which is before any #if.
bool leavesALiteralOpen(const std::vector<Token>& tokens) {
    for (const Token& token : tokens) {
        if (token.kind == Kind::Other && token.text.find_first_of("\"'") != std::string::npos) {
            return true;
        }
        const std::size_t name = token.text.find_first_not_of("# \t");
        if (token.kind == Kind::Directive && name != std::string::npos &&
            token.text.compare(name, 2, "if") == 0) {
            return false;
        }
    }
    return false;
}

}  // namespace

// Only tcc lets a literal hold a newline, and no other compiler takes a source that needs that.
std::vector<Token> lex(std::string_view source) {
    std::vector<Token> tokens = Lexer(source, false).all();
    if (!leavesALiteralOpen(tokens)) return tokens;
    std::vector<Token> asTcc = Lexer(source, true).all();
    return leavesALiteralOpen(asTcc) ? tokens : asTcc;
}

std::vector<Token> significant(std::string_view source) {
    std::vector<Token> tokens;
    for (Token& token : lex(source)) {
        if (token.kind != Kind::Space && token.kind != Kind::Comment) {
            tokens.push_back(std::move(token));
        }
    }
    return tokens;
}

std::vector<Token> directiveTokens(std::string_view directive) {
    return significant(directive.substr(1));
}

bool among(std::string_view word, std::string_view words) {
    if (word.empty() || word.find(' ') != std::string_view::npos) return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos;
         at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return true;
        }
    }
    return false;
}

}  // namespace golf
