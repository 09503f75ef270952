#include "find/bank.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <unordered_set>

namespace golf::find {
namespace {

constexpr int kLargestCommonLiteral = 99;
constexpr std::size_t kLiteralsFromTable = 8;
constexpr std::uint64_t kRefMask = (1U << 26) - 1;
constexpr std::size_t kSlotsPerFormula = 3;  // At most; their number is a power of two.
constexpr std::size_t kFirstBlocks = 256;
constexpr std::ptrdiff_t kSweepBlocks = 64;
constexpr int kMostGrowth = 12;

// 0 to 99, and the first few larger numbers that the table itself holds.
std::set<int> literalsFor(const Table& table) {
    std::set<int> literals;
    const auto add = [&](int number) {
        const bool room = literals.size() <= kLargestCommonLiteral + kLiteralsFromTable;
        if (room && number != INT_MIN) literals.insert(std::abs(number));
    };
    for (int number = 0; number <= kLargestCommonLiteral; ++number) add(number);
    for (const Pair& pair : table.pairs()) add(pair.output);
    for (const Pair& pair : table.pairs()) {
        std::for_each(pair.inputs.begin(), pair.inputs.end(), add);
    }
    return literals;
}

template <typename Use>
void forEachRef(const Blocks& blocks, const Use& use) {
    for (const Block* block : blocks) {
        forEach(block->members(), [&](int i) { use(block->first + i); });
    }
}

}  // namespace

// One thread's end of the bank: it puts the new formulas of one shape into blocks.
class Bank::Filler {
  public:
    Filler(Bank& bank, Shape shape) : rows(bank.table_.size()), bank_(bank), shape_(shape) {}

    [[nodiscard]] int length() const { return shape_.length; }

    // Keeps those members of `rows` whose values are new.
    template <typename NodeAt>
    void keep(Members members, const NodeAt& nodeAt) {
        if (members == 0) return;
        Hashes hashes;
        hashRows(rows.data(), rows.size(), hashes);
        forEach(members, [&](int i) { bank_.prefetch(hashes[i]); });
        forEach(members, [&](int i) {
            if (!hasRoom() || !bank_.claim(hashes[i], block_->first + block_->count, shape_)) {
                return;
            }
            for (std::size_t pair = 0; pair < rows.size(); ++pair) {
                block_->rows[pair][block_->count] = rows[pair][i];
            }
            block_->nodes[block_->count++] = nodeAt(i);
        });
    }

    void run(const Sweep& sweep) {
        forEach(sweep.knowns != nullptr ? sweep.knowns->members() : 1, [&](int place) {
            const Ref known = sweep.knowns != nullptr ? sweep.knowns->first + place : 0;
            const Action action{sweep.op, sweep.side, bank_.values(known)};
            std::for_each(sweep.begin, sweep.end, [&](const Block* block) {
                const Members defined = apply(action, block->rows.data(), rows.size(), rows.data());
                keep(defined & block->members(), [&](int i) {
                    const Ref ref = block->first + i;
                    return sweep.side == Side::Left ? Node{sweep.op, {ref, known, 0}}
                                                    : Node{sweep.op, {known, ref, 0}};
                });
            });
        });
    }

    std::vector<Row> rows;

  private:
    bool hasRoom() {
        if (block_ != nullptr && block_->count < kWidth) return true;
        const std::size_t number = bank_.blockCount_++;
        if (number >= bank_.blockLimit_) return false;
        bank_.shapes_[number] = shape_;
        block_ = (bank_.blocks_[number] = std::make_unique<Block>()).get();
        block_->first = number * kWidth;
        block_->rows.resize(rows.size());
        return true;
    }

    Bank& bank_;
    Shape shape_;
    Block* block_ = nullptr;
};

Bank::Bank(const Table& table, std::size_t bytes) : table_(table) {
    const std::size_t each = sizeof(Block) + table.size() * sizeof(Row) +
                             kWidth * kSlotsPerFormula * sizeof(std::uint64_t);
    blocks_.resize(std::min<std::size_t>(bytes / each, kRefMask / kWidth));
    shapes_.resize(blocks_.size());
}

// In blocks, once the next length is added. Each length grows about as the one before it did.
std::size_t Bank::expectedSize() const {
    const std::size_t last = operands(depth()).size();
    const std::size_t before = std::max<std::size_t>(operands(depth() - 1).size(), 1);
    return blockCount_ + last * std::min<std::size_t>(last, kMostGrowth * before) / before;
}

bool Bank::deepen(int threads, const std::function<bool()>& stop) {
    const std::size_t before = blockCount_;
    if (expectedSize() > blocks_.size()) return false;
    const std::size_t spare = kFirstBlocks + 2 * kOperators.size() * threads;
    for (std::size_t room = expectedSize() * 5 / 4 + spare;; room *= 2) {
        index(std::min(room, blocks_.size()) * kWidth, threads);
        const bool finished = fill(threads, stop);
        if (finished && blockCount_ <= blockLimit_) break;
        for (std::size_t i = before; i < blockLimit_; ++i) blocks_[i].reset();
        blockCount_ = before;
        if (stop() || blockLimit_ == blocks_.size()) {
            index(before * kWidth, threads);
            return false;
        }
    }
    publish(before);
    return true;
}

void Bank::index(std::size_t formulas, int threads) {
    std::size_t size = 1;
    while (size * 2 < formulas * kSlotsPerFormula) size *= 2;
    slots_ = decltype(slots_)();  // The old set goes first, so that the two never add up.
    slots_ = decltype(slots_)(size);
    slotMask_ = size - 1;
    blockLimit_ = std::min(size * 3 / 4 / kWidth, blocks_.size());
    shareOut(threads, blockCount_, [&](std::size_t number) {
        const Block& block = *blocks_[number];
        Hashes hashes;
        hashRows(block.rows.data(), block.rows.size(), hashes);
        for (int i = 0; i < block.count; ++i) prefetch(hashes[i]);
        for (int i = 0; i < block.count; ++i) claim(hashes[i], block.first + i, shapes_[number]);
    });
}

bool Bank::claim(std::uint64_t hash, Ref ref, Shape shape) {
    for (std::size_t at = hash & slotMask_;; at = (at + 1) & slotMask_) {
        std::uint64_t slot = slots_[at].load(std::memory_order_acquire);
        if (slot == 0 && slots_[at].compare_exchange_strong(slot, (hash & ~kRefMask) + ref + 1)) {
            return true;
        }
        const bool same = (slot ^ hash) <= kRefMask;
        if (same && cost((slot & kRefMask) - 1, shape.precedence) <= shape.length) return false;
    }
}

std::optional<Ref> Bank::find(std::uint64_t hash, int least) const {
    std::optional<Ref> best;
    for (std::size_t at = hash & slotMask_;; at = (at + 1) & slotMask_) {
        const std::uint64_t slot = slots_[at].load(std::memory_order_relaxed);
        if (slot == 0) return best;
        const Ref ref = (slot & kRefMask) - 1;
        if ((slot ^ hash) <= kRefMask && (!best || cost(ref, least) < cost(*best, least))) {
            best = ref;
        }
    }
}

// Tighter operators go first, so that of two equal formulas the tighter one is kept.
bool Bank::fill(int threads, const std::function<bool()>& stop) {
    const auto length = static_cast<std::uint8_t>(depth() + 1);
    Filler leaves(*this, {length, kTightest});
    addLeaves(leaves);
    for (std::uint8_t precedence = kTightest; precedence > kLoosest; --precedence) {
        std::vector<Sweep> work;
        for (const Operator& each : kOperators) {
            if (each.precedence != precedence) continue;
            for (const Sweep& sweep : sweeps(length, each.op)) work.push_back(sweep);
        }
        std::atomic<std::size_t> next{0};
        const auto failed = [&] { return stop() || blockCount_ > blockLimit_; };
        inParallel(blockCount_ < kFirstBlocks ? 1 : threads, [&](int) {
            Filler filler(*this, {length, precedence});
            for (std::size_t i = next++; i < work.size() && !failed(); i = next++) {
                filler.run(work[i]);
            }
        });
        if (failed()) return false;
    }
    Filler choices(*this, {length, kLoosest});
    addChoices(choices);
    return true;
}

void Bank::addLeaves(Filler& filler) const {
    const auto add = [&](Op op, Ref number, const std::string& text) {
        if (static_cast<int>(text.size()) != filler.length()) return;
        for (std::size_t pair = 0; pair < table_.size(); ++pair) {
            filler.rows[pair][0] =
                op == Op::Literal ? static_cast<int>(number) : table_.pairs()[pair].inputs[number];
        }
        filler.keep(1, [&](int) { return Node{op, {number, 0, 0}}; });
    };
    for (const int number : literalsFor(table_)) add(Op::Literal, number, spelling(number));
    for (Ref i = 0; i < table_.names().size(); ++i) add(Op::Variable, i, table_.names()[i]);
}

void Bank::addChoices(Filler& filler) const {
    const int room = filler.length() - 2;
    std::unordered_set<std::vector<bool>> seen{std::vector(table_.size(), false),
                                               std::vector(table_.size(), true)};
    const auto choose = [&](Ref test, const std::vector<bool>& truth, Ref yes, const Block* no) {
        for (std::size_t pair = 0; pair < truth.size(); ++pair) {
            filler.rows[pair] = no->rows[pair];
            if (truth[pair]) filler.rows[pair].fill(values(yes)[pair]);
        }
        filler.keep(no->members(), [&](int i) {
            return Node{Op::Choice, {test, yes, no->first + i}};
        });
    };
    for (int testCost = 1; testCost <= room - 2; ++testCost) {
        forEachRef(operands(testCost, kLoosest + 1), [&](Ref test) {
            std::vector<bool> truth(table_.size());
            for (std::size_t pair = 0; pair < truth.size(); ++pair) {
                truth[pair] = values(test)[pair] != 0;
            }
            if (!seen.insert(truth).second) return;
            for (int yesCost = 1; yesCost < room - testCost; ++yesCost) {
                for (const Block* no : operands(room - testCost - yesCost)) {
                    forEachRef(operands(yesCost), [&](Ref yes) { choose(test, truth, yes, no); });
                }
            }
        });
    }
}

void Bank::publish(std::size_t firstBlock) {
    ByPrecedence& level = levels_.emplace_back();
    for (std::size_t i = firstBlock; i < blockCount_; ++i) {
        if (blocks_[i]->count > 0) level[shapes_[i].precedence].push_back(blocks_[i].get());
    }
    operands_.resize(levels_.size() + kBrackets);
    for (int least = kLoosest; least <= kTightest; ++least) {
        for (int precedence = kLoosest; precedence <= kTightest; ++precedence) {
            Blocks& list = operands_[depth() + (precedence < least ? kBrackets : 0)][least];
            list.insert(list.end(), level[precedence].begin(), level[precedence].end());
        }
    }
}

const Blocks& Bank::operands(int cost, int least) const {
    static const Blocks kNothing;
    return cost > 0 && cost < static_cast<int>(operands_.size()) ? operands_[cost][least]
                                                                 : kNothing;
}

std::vector<Sweep> Bank::sweeps(int length, Op op) const {
    std::vector<Sweep> all;
    const auto add = [&](Side side, const Block* knowns, const Blocks& blocks) {
        const Block* const* end = blocks.data() + blocks.size();
        for (const auto* at = blocks.data(); at < end; at = all.back().end) {
            all.push_back({op, side, knowns, at, at + std::min(kSweepBlocks, end - at)});
        }
    };
    const int room = length - about(op).length();
    if (about(op).unary()) add(Side::Left, nullptr, operands(room, kTightest));
    for (int light = 1; !about(op).unary() && 2 * light <= room; ++light) {
        for (const Side side : {Side::Left, Side::Right}) {
            if (side == Side::Right && 2 * light == room) continue;
            for (const Block* knowns : operands(light, needed(op, opposite(side)))) {
                const bool mirrored = side == Side::Right && about(op).commutes &&
                                      precedence(knowns->first) != about(op).precedence;
                if (!mirrored) add(side, knowns, operands(room - light, needed(op, side)));
            }
        }
    }
    return all;
}

int Bank::cost(Ref ref, int least) const {
    const Shape shape = shapes_[ref / kWidth];
    return shape.length + (shape.precedence < least ? kBrackets : 0);
}

Column Bank::values(Ref ref) const {
    return {blocks_[ref / kWidth]->rows.data(), static_cast<int>(ref % kWidth)};
}

Formula Bank::formula(Ref ref) const {
    const auto& [op, operands] = blocks_[ref / kWidth]->nodes[ref % kWidth];
    if (op == Op::Literal) return constant(operands[0]);
    if (op == Op::Variable) {
        return variable(static_cast<int>(operands[0]), table_.names()[operands[0]]);
    }
    std::vector<Formula> parts{formula(operands[0])};
    if (op == Op::Choice || !about(op).unary()) parts.push_back(formula(operands[1]));
    if (op == Op::Choice) parts.push_back(formula(operands[2]));
    return applied(op, parts);
}

}  // namespace golf::find
