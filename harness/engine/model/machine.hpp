// The memory, input and output of a program that runs inside the engine. It stops a program at the
// first thing that C leaves undefined, and at the first byte of wrong output.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "meaning/types.hpp"

namespace golf {

/// Any value. A real is held as its bits, and a pointer or a container as a packed Span.
using Cell = std::int64_t;

/// The program is wrong, undefined or too slow.
struct Fault {};

inline void require(bool condition) {
    if (!condition) throw Fault{};
}

inline double asReal(Cell cell) {
    double real = 0;
    std::memcpy(&real, &cell, sizeof real);
    return real;
}

inline Cell fromReal(double real) {
    Cell cell = 0;
    std::memcpy(&cell, &real, sizeof real);
    return cell;
}

/// A run of cells. `at` is a pointer's place in it, or a container's capacity.
struct Span {
    static constexpr int kBits = 21;
    static constexpr Cell kLimit = Cell{1} << kBits;

    Cell base, size, at;

    static Span of(Cell cell) {
        const Span span{cell & (kLimit - 1), cell >> kBits & (kLimit - 1), cell >> 2 * kBits};
        require(span.base + span.size < kLimit);  // Any number may be taken for a pointer.
        return span;
    }
    [[nodiscard]] Cell packed() const {
        require(at > -kLimit && at < kLimit);
        return base + size * kLimit + at * kLimit * kLimit;
    }
    /// The address that a pointer points to.
    [[nodiscard]] Cell target() const {
        require(at >= 0 && at < size);
        return base + at;
    }
};

struct Argument {
    Cell value;
    const Type* type;
};

/// Of each cell that it points to. An integer that holds a pointer is taken to point to chars.
Cell bytesOf(const Argument& pointer);

/// For each place in the expected output, the steps that a right program had taken when it printed
/// what comes next.
using Pace = std::vector<long>;

class Machine {
  public:
    static constexpr Cell kUnset = 0x7ff5'dead'beef'0001;
    static constexpr Cell kGlobals = 1 << 16;            ///< String literals lie below this.
    static constexpr Cell kWideLiterals = kGlobals / 2;  ///< And those of chars below this.
    static constexpr Cell kStack = kGlobals + 1024;
    static constexpr Cell kHeap = kStack + 100'000;
    static constexpr Cell kCellsPerStep = 32;

    /// `expected` must outlive the run.
    void start(const std::string& given, const std::string& expected, long steps);
    /// Holds back the steps that a program has yet to earn by printing, so that one that is stuck
    /// stops early.
    void keepTo(const Pace& pace, long slowdown);
    void recordPace(Pace& pace);
    [[nodiscard]] long stepsTaken() const { return granted_ - stepsLeft; }

    [[nodiscard]] Cell load(Cell address) const {
        require(memory[address] != kUnset);
        return memory[address];
    }
    Cell store(Cell address, Cell value) {
        require(address >= kGlobals);
        return memory[address] = value;
    }
    void tick(long steps = 1) { require((stepsLeft -= steps) > 0); }
    /// The address of new cells, which all hold `fill`.
    Cell allocate(Cell count, Cell fill);

    /// The bytes up to the NUL that a pointer points to.
    [[nodiscard]] std::string cString(Cell pointer) const;
    void storeCString(Cell pointer, const std::string& text, bool ended = true);
    /// These three also take a pointer to wider numbers, as golfers do.
    [[nodiscard]] std::string text(const Argument& pointer, std::size_t most = SIZE_MAX) const;
    [[nodiscard]] std::string bytesAt(const Argument& pointer, Cell count) const;
    void storeBytes(const Argument& pointer, std::string_view bytes);
    /// The bytes of a std::string, and the other way round.
    [[nodiscard]] std::string bytes(Cell string) const;
    Cell newString(const std::string& text);
    Cell newCString(const std::string& text);

    [[nodiscard]] int peek() const {
        return at_ < input_->size() ? static_cast<unsigned char>((*input_)[at_]) : -1;
    }
    int get() {
        const int next = peek();
        at_ += next < 0 ? 0 : 1;
        return next;
    }
    /// Does the work with this text for the input, as sscanf does.
    template <typename Work>
    auto reading(const std::string& text, const Work& work) {
        const std::string* input = std::exchange(input_, &text);
        const std::size_t at = std::exchange(at_, 0);
        const auto result = work();
        input_ = input;
        at_ = at;
        return result;
    }
    void skipSpace();
    /// Reads a number of this sort; false if there is none.
    bool readNumber(Sort sort, Cell& value);
    std::string readWord(std::size_t most = std::string::npos);
    std::string readLine();
    void put(std::string_view text);

    std::vector<Cell> memory = std::vector<Cell>(Span::kLimit);
    Cell frame = 0, top = 0, result = 0;
    int depth = 0;
    long stepsLeft = 0;
    bool inputFailed = false;
    bool isMusl = false, forgivesNullFormat = false;
    /// What the spare parameters of main hold.
    Cell junk = kUnset;
    /// Where strtok goes on.
    Cell nextToken = 0;
    std::string output;

  private:
    [[nodiscard]] char byteAt(const Span& span, Cell width, Cell offset) const;
    void notePlace(std::size_t before);

    const Pace* pace_ = nullptr;
    Pace* recorded_ = nullptr;
    long slowdown_ = 0, granted_ = 0, mostSteps_ = 0;
    Cell heap_ = kHeap;
    const std::string* input_ = nullptr;
    const std::string* expected_ = nullptr;
    std::size_t at_ = 0, matched_ = 0;
};

}  // namespace golf
