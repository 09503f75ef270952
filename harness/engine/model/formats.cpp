// printf and scanf, with arguments of the wrong width treated as x86-64 treats them.
#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <cstdio>

#include "model/machine.hpp"

namespace golf {
namespace {

constexpr const char* kDigits = "0123456789";
constexpr Cell kWidest = 400;

/// One conversion of a format, and the arguments that are left.
class Conversion {
  public:
    Conversion(const std::string& format, const std::vector<Argument>& arguments)
        : format_(format), arguments_(arguments) {}

    /// Steps over the next character if it is one of these, and returns it; otherwise 0.
    char accept(std::string_view characters) {
        return at < format_.size() && characters.find(format_[at]) != std::string_view::npos
                   ? format_[at++]
                   : '\0';
    }

    const Argument& next() {
        require(used_ < arguments_.size());
        return arguments_[used_++];
    }

    Cell nextInteger(bool wide) {
        const Argument& argument = next();
        require(argument.type->isInteger() &&
                (!wide || argument.type->isWide() || argument.value >= 0));
        return wide ? argument.value : static_cast<int>(argument.value);
    }

    /// A width or a precision.
    Cell size(Cell otherwise) {
        Cell value = otherwise;
        if (accept("*") != 0) value = nextInteger(false);
        Cell digits = 0;
        for (char digit = accept(kDigits); digit != 0; digit = accept(kDigits)) {
            value = digits = std::min(kWidest, digits * 10 + digit - '0');
        }
        require(value < kWidest && value > -kWidest);
        return value;
    }

    bool isWide() {
        bool wide = false;
        while (accept("lz") != 0) wide = true;
        return wide;
    }

    std::size_t at = 0;

  private:
    const std::string& format_;
    const std::vector<Argument>& arguments_;
    std::size_t used_ = 0;
};

template <typename Value>
std::string printed(const std::string& format, Cell width, Cell precision, Value value) {
    std::array<char, 3 * kWidest> text{};
    std::snprintf(text.data(), text.size(), format.c_str(), static_cast<int>(width),
                  static_cast<int>(precision), value);
    return text.data();
}

std::string converted(const Machine& machine, Conversion& conversion) {
    std::string flags = "%";
    while (const char flag = conversion.accept("-+0 #")) flags += flag;
    const Cell width = conversion.size(0);
    const Cell precision = conversion.accept(".") != 0 ? conversion.size(0) : -1;
    const bool wide = conversion.isWide();
    const char kind = conversion.accept("diuxXocsfge%");
    require(kind != 0);
    if (kind == '%') return "%";
    if (kind == 'f' || kind == 'g' || kind == 'e') {
        const Argument& real = conversion.next();
        require(real.type->sort == Sort::Real);
        return printed(flags + "*.*" + kind, width, precision, asReal(real.value));
    }
    if (kind != 'c' && kind != 's') {
        const Cell value = conversion.nextInteger(wide);
        if (kind == 'd' && flags.size() == 1 && width == 0 && precision < 0) {
            return std::to_string(value);
        }
        return printed(flags + "*.*l" + kind, width, precision,
                       wide || kind == 'd' || kind == 'i' ? value : value & UINT_MAX);
    }
    require(!wide);
    std::string text(1, kind == 'c' ? static_cast<char>(conversion.nextInteger(false)) : '\0');
    if (kind == 's') {
        const Argument& pointer = conversion.next();
        require(pointer.type->isText());
        text = machine.cString(pointer.value).substr(0, precision);
    }
    const std::string padding(std::max<Cell>(0, std::abs(width) - static_cast<Cell>(text.size())),
                              ' ');
    return width < 0 || flags.find('-') != std::string::npos ? text + padding : padding + text;
}

/// Writes the low bytes of a variable, as scanf does when its conversion is narrower than that.
void storeNarrow(Machine& machine, const Argument& pointer, Cell value, Sort read) {
    const Sort held = pointer.type->element()->sort;
    const Cell address = Span::of(pointer.value).target();
    if (held != read) {
        require(held >= Sort::Int && held <= Sort::UnsignedLong && read < Sort::Long && value >= 0);
        const Cell low = read == Sort::Char ? UCHAR_MAX : UINT_MAX;
        if (read == Sort::Char || held >= Sort::Long) value |= machine.load(address) & ~low;
    }
    machine.store(address, value);
}

bool scanOne(Machine& machine, Conversion& conversion, int& count) {
    const bool kept = conversion.accept("*") == 0;
    const Cell width = conversion.size(-1);
    const bool wide = conversion.isWide();
    const char kind = conversion.accept("dcsf");
    require(kind != 0 && (width < 0 || kind == 's') &&
            (wide ? kind == 'd' || kind == 'f' : kind != 'f'));
    const Argument pointer = kept ? conversion.next() : Argument{0, pointerTo(basic(Sort::Char))};
    require(pointer.type->isAddress());
    if (kind == 's') {
        const std::string word = machine.readWord(width);
        require(pointer.type->isText());
        if (word.empty()) return false;
        if (kept) machine.storeCString(pointer.value, word);
    } else {
        const Sort whole = wide ? Sort::Long : Sort::Int;
        const Sort number = kind == 'f' ? Sort::Real : whole;
        Cell value = kind == 'c' ? machine.get() : 0;
        if (kind == 'c' ? value < 0 : !machine.readNumber(number, value)) return false;
        if (kept) {
            storeNarrow(machine, pointer, kind == 'c' ? static_cast<signed char>(value) : value,
                        kind == 'c' ? Sort::Char : number);
        }
    }
    count += kept ? 1 : 0;
    return true;
}

}  // namespace

std::string formatted(const Machine& machine, const std::string& format,
                      const std::vector<Argument>& arguments) {
    std::string text;
    for (Conversion conversion(format, arguments); conversion.at < format.size();) {
        conversion.accept("%") != 0 ? text += converted(machine, conversion)
                                    : text += format[conversion.at++];
    }
    return text;
}

int scan(Machine& machine, const std::string& format, const std::vector<Argument>& arguments) {
    int count = 0;
    for (Conversion conversion(format, arguments); conversion.at < format.size();) {
        const char next = format[conversion.at++];
        if (std::isspace(next) != 0) {
            machine.skipSpace();
        } else if (next == '%' ? !scanOne(machine, conversion, count)
                               : machine.peek() != next || machine.get() < 0) {
            return count == 0 && machine.peek() < 0 ? -1 : count;
        }
    }
    return count;
}

}  // namespace golf
