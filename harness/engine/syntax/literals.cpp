#include "syntax/literals.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdlib>

namespace golf {
namespace {

bool isOctal(char c) {
    return c >= '0' && c <= '7';
}

/// Reads the escape after a backslash, and steps past it.
std::optional<char> unescaped(std::string_view text, std::size_t& at) {
    const bool hex = text[at] == 'x';
    // \x41 and \101
    if (hex || isOctal(text[at])) {
        const std::string digits(text.substr(hex ? ++at : at, hex ? 8 : 3));
        const std::size_t size = std::min(
            digits.size(), digits.find_first_not_of(hex ? "0123456789abcdefABCDEF" : "01234567"));
        at += size;
        return static_cast<char>(
            std::strtol(digits.substr(0, size).c_str(), nullptr, hex ? 16 : 8));
    }
    // \n and its like, with GNU's \e. A \u is not known, so its literal stays as it was written.
    const std::size_t kind = std::string_view("abtnvfre\\'\"?").find(text[at++]);
    if (kind == std::string_view::npos) return std::nullopt;
    return "\a\b\t\n\v\f\r\33\\'\"?"[kind];
}

bool continuesUtf8(unsigned char byte) {
    return byte >= 0x80 && byte < 0xc0;
}

/// The bytes of the character that starts with this one, which has as many leading ones.
int utf8Length(unsigned char first) {
    int ones = 0;
    while ((first << ones & 0x80) != 0) ++ones;
    return std::max(1, ones);
}

bool isUtf8(const std::string& bytes) {
    int owed = 0;
    for (const unsigned char byte : bytes) {
        if (continuesUtf8(byte) != (owed > 0)) return false;
        owed = (owed > 0 ? owed : utf8Length(byte)) - 1;
    }
    return owed == 0;
}

}  // namespace

std::optional<std::string> bytesOf(std::string_view token) {
    // R"x(bytes)x"
    if (token.substr(0, 2) == "R\"" && token.back() == '"') {
        const std::size_t open = token.find('(') + 1;
        return std::string(token.substr(open, token.size() + 1 - 2 * open));
    }
    if (token.size() < 2 || (token[0] != '"' && token[0] != '\'') || token.back() != token[0]) {
        return std::nullopt;
    }
    const std::string_view text = token.substr(1, token.size() - 2);
    std::string bytes;
    for (std::size_t at = 0; at < text.size();) {
        const char first = text[at++];
        const std::optional<char> byte =
            first == '\\' && at < text.size() ? unescaped(text, at) : first;
        if (!byte) return std::nullopt;
        bytes += *byte;
    }
    return bytes;
}

std::optional<std::u32string> codePointsOf(std::string_view token) {
    const std::optional<std::string> bytes =
        token.substr(0, 1) == "L" ? bytesOf(token.substr(1)) : std::nullopt;
    if (!bytes || !isUtf8(*bytes)) return std::nullopt;
    std::u32string points;
    for (const unsigned char byte : *bytes) {
        if (continuesUtf8(byte)) {
            points.back() = points.back() << 6 | (byte & 0x3f);
        } else {
            points.push_back(byte & 0xff >> utf8Length(byte));
        }
    }
    return points;
}

std::optional<std::string> wideSpelling(const std::u32string& points, char prefix, char quote) {
    std::string bytes;
    for (const char32_t point : points) {
        const bool isSurrogate = point >= 0xd800 && point < 0xe000;
        if (isSurrogate || point > 0x10ffff) return std::nullopt;
        int more = static_cast<int>(point >= 0x80) + static_cast<int>(point >= 0x800) +
                   static_cast<int>(point >= 0x10000);
        bytes += static_cast<char>((more > 0 ? 0xff80 >> more : 0) | point >> 6 * more);
        while (more-- > 0) bytes += static_cast<char>(0x80 | (point >> 6 * more & 0x3f));
    }
    Dialect plain = Dialect::plain();
    plain.extensions = true;
    plain.compiler = CompilerName::Any;  // It has no raw strings.
    std::string text = stringSpelling(bytes, plain);
    text.front() = text.back() = quote;
    return prefix + text;
}

std::size_t lengthOf(std::string_view source, const Dialect& dialect) {
    return source.size() -
           (dialect.countsChars ? std::count_if(source.begin(), source.end(), continuesUtf8) : 0);
}

std::string stringSpelling(const std::string& bytes, const Dialect& dialect) {
    // C has raw strings only as an extension of gcc.
    bool raw = !dialect.isC || (dialect.extensions && dialect.compiler == CompilerName::Gcc);
    // A source that is valid UTF-8 must stay so, and then other high bytes are escaped.
    const bool text = dialect.anyBytes || isUtf8(bytes);
    std::string plain = "\"";
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const unsigned char byte = bytes[i];
        if (byte == '\n' && dialect.compiler == CompilerName::Tcc && plain.back() != '\\') {
            plain += '\n';
        } else if (byte == '\n' || byte == '"' || byte == '\\') {
            plain += {'\\', byte == '\n' ? 'n' : bytes[i]};
        } else if (byte == '\t' || (byte >= ' ' && byte != 127 && (byte < 128 || text)) ||
                   (dialect.extensions && byte < 128 && byte != '\r' &&
                    (byte != '\0' || dialect.anyBytes))) {
            plain += bytes[i];
        } else {
            const std::string digits{static_cast<char>('0' + byte / 64),
                                     static_cast<char>('0' + byte / 8 % 8),
                                     static_cast<char>('0' + byte % 8)};
            // \1 will do for \001, unless a digit follows that would join it.
            const std::size_t zeros = std::min<std::size_t>(2, digits.find_first_not_of('0'));
            plain += "\\" + digits.substr(isOctal(bytes[i + 1]) ? 0 : zeros);
            raw = false;
        }
    }
    // R"()" costs three bytes more than "", and saves one for each escape.
    raw = raw && bytes.size() + 4 < plain.size() && bytes.find(")\"") == std::string::npos;
    return raw ? "R\"(" + bytes + ")\"" : plain + '"';
}

bool isReal(const Tree& literal) {
    // In 0x1e the e is a digit, and the exponent is written with p.
    const bool hex = literal->text.size() > 1 && std::tolower(literal->text[1]) == 'x';
    return is(literal, Form::Number) &&
           literal->text.find_first_of(hex ? ".pP" : ".eE") != std::string::npos;
}

std::optional<long> valueOf(const Tree& tree) {
    if (is(tree, Form::Prefix) && tree->text == "-") {
        const std::optional<long> value = valueOf(tree->operand());
        return value ? std::optional(-*value) : value;
    }
    if (is(tree, Form::Character)) {
        if (const auto wide = codePointsOf(tree->text); wide && wide->size() == 1) {
            return (*wide)[0];
        }
        // 'a', and 'ab' as gcc packs it. Whether '\377' is negative depends on the machine.
        const std::string bytes = bytesOf(tree->text).value_or("");
        if (bytes.empty() || bytes.size() > 4 || static_cast<unsigned char>(bytes[0]) > 127) {
            return std::nullopt;
        }
        long value = 0;
        for (const unsigned char byte : bytes) value = value << 8 | byte;
        return value;
    }
    if (!is(tree, Form::Number) || isReal(tree)) return std::nullopt;
    // 1'000, 0b101, 0x1f, 017 and 1L. There is none for 1u, which would not behave as a long.
    std::string digits = tree->text;
    digits.erase(std::remove(digits.begin(), digits.end(), '\''), digits.end());
    const bool inBits = digits.size() > 2 && std::tolower(digits[1]) == 'b';
    char* end = nullptr;
    errno = 0;
    const long value = std::strtol(digits.c_str() + (inBits ? 2 : 0), &end, inBits ? 2 : 0);
    const bool plain = std::string_view(end).find_first_not_of("lL") == std::string_view::npos;
    return errno == 0 && plain ? std::optional(value) : std::nullopt;
}

}  // namespace golf
