#include "model/machine.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <climits>
#include <cstdlib>

namespace golf {
namespace {

constexpr Cell kCellsPerStep = 32;

bool isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

}  // namespace

void Machine::start(const std::string& given, const std::string& expected, long steps) {
    input_ = &given;
    expected_ = &expected;
    at_ = matched_ = 0;
    frame = top = kStack;
    heap_ = kHeap;
    depth = 0;
    stepsLeft = steps;
    inputFailed = false;
    output.clear();
}

Cell Machine::allocate(Cell count, Cell fill) {
    require(count >= 0 && count < Span::kLimit - heap_);
    tick(1 + count / kCellsPerStep);
    std::fill_n(memory.begin() + heap_, count, fill);
    heap_ += count;
    return heap_ - count;
}

std::string Machine::cString(Cell pointer) const {
    std::string text;
    for (Span span = Span::of(pointer); load(span.target()) != 0; ++span.at) {
        text += static_cast<char>(memory[span.target()]);
    }
    return text;
}

void Machine::storeCString(Cell pointer, const std::string& text, bool ended) {
    Span span = Span::of(pointer);
    for (std::size_t i = 0; i < text.size() + (ended ? 1 : 0); ++i, ++span.at) {
        store(span.target(), static_cast<signed char>(text[i]));
    }
}

std::string Machine::bytes(Cell string) const {
    const Span span = Span::of(string);
    std::string text(span.size, 0);
    for (Cell i = 0; i < span.size; ++i) text[i] = static_cast<char>(memory[span.base + i]);
    return text;
}

Cell Machine::newCString(const std::string& text) {
    const Span span = Span::of(newString(text));
    return Span{span.base, span.size + 1, 0}.packed();
}

Cell Machine::newString(const std::string& text) {
    const auto size = static_cast<Cell>(text.size());
    const Cell base = allocate(size + 1, 0);
    storeCString(Span{base, size + 1, 0}.packed(), text);
    return Span{base, size, size + 1}.packed();
}

void Machine::skipSpace() {
    while (std::isspace(peek()) != 0) get();
}

bool Machine::readNumber(Sort sort, Cell& value) {
    skipSpace();
    const char* begin = input_->c_str() + at_;
    char* end = nullptr;
    errno = 0;
    value = sort == Sort::Real ? fromReal(std::strtod(begin, &end)) : std::strtol(begin, &end, 10);
    at_ += end - begin;
    require(errno == 0 && (end != begin || (*begin != '-' && *begin != '+')));
    require(sort >= Sort::Long || (value >= (sort == Sort::Int ? INT_MIN : 0) && value <= INT_MAX));
    return end != begin;
}

std::string Machine::readWord(std::size_t most) {
    skipSpace();
    std::string word;
    while (word.size() < most && peek() >= 0 && std::isspace(peek()) == 0) {
        word += static_cast<char>(get());
    }
    return word;
}

/// All but whitespace must match as it comes. The whitespace is compared at the end.
void Machine::put(std::string_view text) {
    for (const char c : text) {
        if (isBlank(c)) continue;
        while (matched_ < expected_->size() && isBlank((*expected_)[matched_])) ++matched_;
        require(matched_ < expected_->size() && (*expected_)[matched_++] == c);
    }
    output += text;
    require(output.size() < 2 * expected_->size() + 256);
}

}  // namespace golf
