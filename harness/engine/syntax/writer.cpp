#include "syntax/writer.hpp"

#include <cctype>

namespace golf {
namespace {

bool isWordByte(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) > '\x7f';
}

/// Whether a token that starts with `next` would be read as a part of `last`.
bool wouldMerge(std::string_view last, char next, bool suffixes) {
    const char end = last.back();
    const bool numeric =
        std::isdigit(static_cast<unsigned char>(last[last[0] == '.' && last.size() > 1 ? 1 : 0])) !=
        0;
    // `int a`, and `"x" a`, where a would be a suffix.
    if (isWordByte(next)) {
        return isWordByte(end) || numeric || (suffixes && (end == '"' || end == '\''));
    }
    // A number runs on through a dot or a quote, and `0xe +1` through its sign.
    if (numeric) {
        return next == '.' || next == '\'' ||
               ((next == '+' || next == '-') && (end == 'e' || end == 'E'));
    }
    // `L "x"` is not a wide string.
    if (next == '"' || next == '\'') return among(last, "L u U u8 R LR uR UR u8R");
    if (last.size() > 2 || isWordByte(end)) return false;
    // `a- -b` and `a& &b`. Two > may touch, as they do at the end of nested templates.
    if (last.size() == 1 && end == next) {
        return std::string_view("+-&|<=:/#").find(end) != std::string_view::npos;
    }
    // `a/ *p` would open a comment, and `int* =0` would assign.
    return (last == "/" && next == '*') || (last == "-" && next == '>') ||
           (next == '=' && among(last, "+ - * / % & | ^ ! < > << >>"));
}

}  // namespace

void Writer::add(std::string_view text) {
    if (text.empty()) return;
    if (last_ < text_.size() &&
        wouldMerge(std::string_view(text_).substr(last_), text[0], suffixes_)) {
        text_ += ' ';
    }
    last_ = text_.size();
    text_ += text;
}

void Writer::addLine(std::string_view directive) {
    if (!text_.empty() && text_.back() != '\n') text_ += '\n';
    text_.append(directive) += '\n';
    last_ = text_.size();
}

std::string Writer::text() const {
    return text_.substr(0, text_.size() - (!text_.empty() && text_.back() == '\n' ? 1 : 0));
}

std::string written(const std::vector<Token>& tokens, bool suffixes) {
    Writer out(suffixes);
    for (const Token& token : tokens) {
        token.kind == Kind::Directive ? out.addLine(token.text) : out.add(token.text);
    }
    return out.text();
}

}  // namespace golf
