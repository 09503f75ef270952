#include "model/machine.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <utility>

#include "model/arithmetic.hpp"

namespace golf {
namespace {

constexpr long kStepsAhead = 2000;
constexpr Cell kJunkBytes = 0x5b5b'5b5b'5b5b'5b5b;

bool isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

}  // namespace

Cell bytesOf(const Argument& pointer) {
    const Type* leaf = pointer.type->isAddress() ? pointer.type->element() : basic(Sort::Char);
    while (leaf->sort == Sort::Array) leaf = leaf->element();
    require(bytesOf(leaf) > 0);
    return bytesOf(leaf);
}

void Machine::start(const std::string& given, const std::string& expected, long steps) {
    input_ = &given;
    expected_ = &expected;
    at_ = matched_ = 0;
    frame = top = kStack;
    heap_ = kHeap;
    depth = 0;
    nextToken = 0;
    stepsLeft = granted_ = mostSteps_ = steps;
    pace_ = recorded_ = nullptr;
    inputFailed = false;
    output.clear();
}

void Machine::keepTo(const Pace& pace, long slowdown) {
    pace_ = &pace;
    slowdown_ = slowdown;
    stepsLeft = granted_ = 0;
    notePlace(0);
}

void Machine::recordPace(Pace& pace) {
    pace.assign(expected_->size() + 1, mostSteps_);
    recorded_ = &pace;
}

void Machine::notePlace(std::size_t before) {
    if (recorded_ != nullptr) {
        std::fill(&(*recorded_)[before], &(*recorded_)[matched_], stepsTaken());
    }
    if (pace_ == nullptr) return;
    const long earned = std::min(mostSteps_, slowdown_ * ((*pace_)[matched_] + kStepsAhead));
    stepsLeft += earned - std::exchange(granted_, earned);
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

char Machine::byteAt(const Span& span, Cell width, Cell offset) const {
    const Cell cell = load(Span{span.base, span.size, span.at + offset / width}.target());
    return static_cast<char>(cell >> offset % width * 8);
}

std::string Machine::text(const Argument& pointer, std::size_t most) const {
    const Span span = Span::of(pointer.value);
    const Cell width = span.base < kWideLiterals ? 1 : bytesOf(pointer);  // As in *s="text".
    std::string text;
    for (Cell at = 0; text.size() < most && byteAt(span, width, at) != 0; ++at) {
        text += byteAt(span, width, at);
    }
    return text;
}

std::string Machine::bytesAt(const Argument& pointer, Cell count) const {
    const Cell width = bytesOf(pointer);
    std::string bytes;
    for (Cell at = 0; at < count; ++at) bytes += byteAt(Span::of(pointer.value), width, at);
    return bytes;
}

void Machine::storeBytes(const Argument& pointer, std::string_view bytes) {
    const Cell width = bytesOf(pointer);
    const int unused = static_cast<int>(64 - 8 * width);
    Span span = Span::of(pointer.value);
    for (std::size_t at = 0; at < bytes.size(); at += width, ++span.at) {
        const Cell address = span.target();
        Cell cell = memory[address] == kUnset ? kJunkBytes : memory[address];
        std::memcpy(&cell, &bytes[at], std::min<std::size_t>(width, bytes.size() - at));
        store(address, static_cast<Cell>(static_cast<std::uint64_t>(cell) << unused) >> unused);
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
    require(sort == Sort::Real || basic(sort)->isWide() ||
            (value >= (sort == Sort::Int ? INT_MIN : 0) && value <= INT_MAX));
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

std::string Machine::readLine() {
    std::string line;
    for (int next = get(); next >= 0 && next != '\n'; next = get()) line += static_cast<char>(next);
    return line;
}

/// All but whitespace must match as it comes. The whitespace is compared at the end.
void Machine::put(std::string_view text) {
    const std::size_t before = matched_;
    for (const char c : text) {
        if (isBlank(c)) continue;
        while (matched_ < expected_->size() && isBlank((*expected_)[matched_])) ++matched_;
        require(matched_ < expected_->size() && (*expected_)[matched_++] == c);
    }
    output += text;
    notePlace(before);
    require(output.size() < 2 * expected_->size() + 256);
}

}  // namespace golf
