// printf and scanf, with arguments of the wrong width treated as x86-64 treats them.
#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <cstdio>
#include <utility>

#include "model/arithmetic.hpp"
#include "model/c_library.hpp"

namespace golf {
namespace {

constexpr const char* kDigits = "0123456789";
constexpr Cell kWidest = 1000;

/// One conversion of a format, and the arguments that are left.
class Conversion {
  public:
    Conversion(const std::string& format, const Arguments& arguments, std::size_t first)
        : format_(format), arguments_(arguments), used_{first, first} {}

    /// Steps over the next character if it is one of these, and returns it; otherwise 0.
    char accept(std::string_view characters) {
        return at < format_.size() && characters.find(format_[at]) != std::string_view::npos
                   ? format_[at++]
                   : '\0';
    }

    /// Reals travel in registers of their own, so their order among the others does not matter.
    const Argument& next(bool real = false) {
        std::size_t& used = used_[real ? 1 : 0];
        while (used < arguments_.size() && (arguments_[used].type->sort == Sort::Real) != real) {
            ++used;
        }
        require(used < arguments_.size());
        return arguments_[used++];
    }

    /// What follows %[ in a format of scanf, up to its bracket.
    std::string set() {
        const std::size_t end = format_.find(']', at + 1);
        require(end != std::string::npos);
        const std::size_t begin = std::exchange(at, end + 1);
        return format_.substr(begin, end - begin);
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
    const Arguments& arguments_;
    std::array<std::size_t, 2> used_;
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
        const Argument& real = conversion.next(true);
        require(real.type->name != "long double");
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
        require(pointer.type->isAddress() || pointer.type->isWide());
        text = machine.text(pointer, precision);
    }
    const std::string padding(std::max<Cell>(0, std::abs(width) - static_cast<Cell>(text.size())),
                              ' ');
    return width < 0 || flags.find('-') != std::string::npos ? text + padding : padding + text;
}

/// Whether the list of a %[ takes this character. It may start with ^, and may have ranges.
bool isIn(const std::string& set, int c) {
    const bool negated = set[0] == '^';
    bool found = false;
    for (std::size_t at = negated ? 1 : 0; at < set.size(); ++at) {
        const bool isRange = set[at + 1] == '-' && at + 2 < set.size();
        found = found || (c >= set[at] && c <= set[isRange ? at + 2 : at]);
        at += isRange ? 2 : 0;
    }
    return c >= 0 && found != negated;
}

/// The bytes that a conversion other than %f stores; none if it fails.
std::string scannedBytes(Machine& machine, Conversion& conversion, char kind, Cell width,
                         bool wide) {
    std::string bytes;
    if (kind == 'c') {
        return machine.peek() < 0 ? "" : std::string(1, static_cast<char>(machine.get()));
    }
    if (kind == 's') bytes = machine.readWord(width);
    if (kind == '[') {
        const std::string set = conversion.set();
        while (isIn(set, machine.peek())) bytes += static_cast<char>(machine.get());
    }
    if (kind != 'd') return bytes.empty() ? "" : bytes + '\0';
    Cell value = 0;
    if (width > 0) {
        machine.skipSpace();
        require(machine.peek() != '-');
        for (; width > 0 && std::isdigit(machine.peek()) != 0; --width) {
            bytes += static_cast<char>(machine.get());
        }
        if (bytes.empty()) return "";
        value = std::atol(bytes.c_str());
    } else if (!machine.readNumber(wide ? Sort::Long : Sort::Int, value)) {
        return "";
    }
    return {reinterpret_cast<const char*>(&value), wide ? sizeof value : sizeof(int)};
}

bool scanOne(Machine& machine, Conversion& conversion, int& count) {
    const bool kept = conversion.accept("*") == 0;
    const Cell width = conversion.size(-1);
    const bool wide = conversion.isWide();
    const char kind = conversion.accept("dcsf[");
    const bool isNumber = kind == 'd' || kind == 'f';
    require(kind != 0 && (width < 0 || kind == 's' || kind == 'd') && (isNumber || !wide));
    Cell real = 0;
    const std::string bytes =
        kind == 'f' ? "" : scannedBytes(machine, conversion, kind, width, wide);
    if (kind == 'f' ? !machine.readNumber(Sort::Real, real) : bytes.empty()) return false;
    if (!kept) return true;
    const Argument& pointer = conversion.next();
    require(pointer.type->isAddress() &&
            (pointer.type->element()->sort == Sort::Real) == (kind == 'f'));
    if (kind == 'f') {
        require(pointer.type->element()->name == (wide ? "" : "float"));
        machine.store(Span::of(pointer.value).target(),
                      narrowed(real, narrowOf(pointer.type->element())));
    } else {
        machine.storeBytes(pointer, bytes);
    }
    ++count;
    return true;
}

}  // namespace

std::string formatted(const Machine& machine, const std::string& format, const Arguments& arguments,
                      std::size_t first) {
    std::string text;
    for (Conversion conversion(format, arguments, first); conversion.at < format.size();) {
        conversion.accept("%") != 0 ? text += converted(machine, conversion)
                                    : text += format[conversion.at++];
    }
    return text;
}

int scan(Machine& machine, const Arguments& arguments) {
    const std::string format = machine.text(arguments[0]);
    int count = 0;
    for (Conversion conversion(format, arguments, 1); conversion.at < format.size();) {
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
