// Every short formula, by length. Of those that give the same values, it keeps only the shortest,
// and a longer one if that binds more tightly and so saves brackets.
#pragma once

#include <memory>

#include "find/race.hpp"
#include "find/rows.hpp"

namespace golf::find {

// A formula in the bank: its block's number times kWidth, plus its place there.
using Ref = std::uint32_t;

struct Node {
    Op op;
    std::array<Ref, 3> operands;  // A literal has its value here, and a variable its position.
};

// Up to kWidth formulas of one length and one precedence.
struct Block {
    Ref first = 0;
    int count = 0;
    std::vector<Row> rows;
    std::array<Node, kWidth> nodes{};
    [[nodiscard]] Members members() const { return ~Members{0} >> (kWidth - count); }
};

using Blocks = std::vector<const Block*>;

// An operator between one known formula and a run of blocks.
struct Sweep {
    Op op;
    Side side;
    const Block* knowns;  // Each of its formulas in turn; null for a unary operator.
    const Block* const* begin;
    const Block* const* end;
};

class Bank {
  public:
    // `bytes` bounds its memory.
    Bank(const Table& table, std::size_t bytes);

    // It has every formula up to this length.
    [[nodiscard]] int depth() const { return static_cast<int>(levels_.size()) - 1; }
    // Adds the next length. False, with nothing added, if it cannot fit or `stop` says so.
    bool deepen(int threads, const std::function<bool()>& stop);

    // The formulas that take `cost` bytes where precedence `least` is needed, brackets included.
    [[nodiscard]] const Blocks& operands(int cost, int least = kLoosest) const;
    // The ways to make a formula of this length from ones in the bank, with this operator last.
    [[nodiscard]] std::vector<Sweep> sweeps(int length, Op op) const;
    // The formula with this hash of values that is cheapest where precedence `least` is needed.
    [[nodiscard]] std::optional<Ref> find(std::uint64_t hash, int least) const;
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[hash & slotMask_]); }

    [[nodiscard]] int cost(Ref ref, int least = kLoosest) const;
    [[nodiscard]] int precedence(Ref ref) const { return shapes_[ref / kWidth].precedence; }
    [[nodiscard]] Column values(Ref ref) const;
    [[nodiscard]] Formula formula(Ref ref) const;

  private:
    class Filler;
    struct Shape {
        std::uint8_t length, precedence;
    };
    using ByPrecedence = std::array<Blocks, kTightest + 1>;

    [[nodiscard]] std::size_t expectedSize() const;
    void index(std::size_t formulas, int threads);
    bool claim(std::uint64_t hash, Ref ref, Shape shape);
    bool fill(int threads, const std::function<bool()>& stop);
    void addLeaves(Filler& filler) const;
    void addChoices(Filler& filler) const;
    void publish(std::size_t firstBlock);

    const Table& table_;
    std::vector<std::unique_ptr<Block>> blocks_;
    std::vector<Shape> shapes_;
    std::atomic<std::size_t> blockCount_{0};
    std::size_t blockLimit_ = 0;
    std::vector<ByPrecedence> levels_{1};  // By length, then by exact precedence.
    std::vector<ByPrecedence> operands_;   // By cost, then by least precedence.
    // An open-addressed set. A slot holds the top of a hash, and a Ref plus one.
    std::vector<std::atomic<std::uint64_t>> slots_;
    std::size_t slotMask_ = 0;
};

}  // namespace golf::find
