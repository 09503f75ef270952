// The memory, input and output of a program that runs inside the engine. It stops a program at the
// first thing that C leaves undefined, and at the first byte of wrong output.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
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
        return {cell & (kLimit - 1), cell >> kBits & (kLimit - 1), cell >> 2 * kBits};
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

class Machine {
  public:
    static constexpr Cell kUnset = 0x7ff5'dead'beef'0001;
    static constexpr Cell kGlobals = 1 << 16;  ///< String literals lie below this.
    static constexpr Cell kStack = kGlobals + 1024;
    static constexpr Cell kHeap = kStack + 100'000;

    /// `expected` must outlive the run.
    void start(const std::string& given, const std::string& expected, long steps);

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
    void skipSpace();
    /// Reads a number of this sort; false if there is none.
    bool readNumber(Sort sort, Cell& value);
    std::string readWord(std::size_t most = std::string::npos);
    void put(std::string_view text);

    std::vector<Cell> memory = std::vector<Cell>(Span::kLimit);
    Cell frame = 0, top = 0, result = 0;
    int depth = 0;
    long stepsLeft = 0;
    bool inputFailed = false;
    std::string output;

  private:
    Cell heap_ = kHeap;
    const std::string* input_ = nullptr;
    const std::string* expected_ = nullptr;
    std::size_t at_ = 0, matched_ = 0;
};

struct Argument {
    Cell value;
    const Type* type;
};

/// What printf would write.
std::string formatted(const Machine& machine, const std::string& format,
                      const std::vector<Argument>& arguments);
/// Does what scanf would.
int scan(Machine& machine, const std::string& format, const std::vector<Argument>& arguments);

}  // namespace golf
