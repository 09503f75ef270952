// A formula that is too long for the bank is a context round one that is in it: follow its longer
// operands down. So this walks all contexts, and looks in the bank for what each hole needs.
#include "find/searches.hpp"

namespace golf::find {
namespace {

constexpr std::size_t kCachedBlocks = 128;  // More than this do not stay in the CPU's cache.
constexpr std::size_t kBatch = 48;

// One thread's walk. All threads take the same path, and share out the work at its ends.
class Walk {
  public:
    Walk(const Search& search, int length, std::atomic<std::size_t>& tickets)
        : search_(search),
          bank_(search.bank),
          length_(length),
          tickets_(tickets),
          ticket_(tickets++) {}

    void run() {
        const Table& table = search_.race.table();
        const bool opaque = table.match() == Match::Truthy || table.match() == Match::Distinct;
        const Context root(loosestWants(table), opaque);
        if (length_ > bank_.depth()) descend(root);
        if (length_ <= bank_.depth() && mine()) fill(root);
        for (auto& ofLength : waiting_) {
            for (auto& batch : ofLength) flush(batch);
        }
    }

  private:
    bool mine() {
        if (passed_++ != ticket_) return false;
        ticket_ = tickets_++;
        return true;
    }

    [[nodiscard]] int room(const Context& context) const { return length_ - context.length(); }

    void descend(const Context& context) {
        if (!search_.race.wants(length_)) return;
        if (room(context) <= bank_.depth() + kBrackets && mine()) fill(context);
        const int choice = room(context) - context.costOf(Op::Choice);
        if (choice + 2 > bank_.depth() && mine()) tryChoices(search_, context, choice);
        for (const Operator& each : kOperators) {
            const int inner = room(context) - context.costOf(each.op);
            if (inner + each.length() <= bank_.depth()) continue;  // The bank has it whole.
            if (each.unary()) {
                if (inner > bank_.depth() || mine()) enter(context.inside(each.op));
                continue;
            }
            for (int light = 1; 2 * light <= inner; ++light) {
                partners(context, each.op, light, inner);
            }
        }
    }

    void partners(const Context& context, Op op, int light, int inner) {
        forEachPartner(bank_, op, light, [&](Side side, const Block& block) {
            if (inner - light <= bank_.depth() && !mine()) return;
            for (int i = 0; i < block.count && search_.race.wants(length_); ++i) {
                enter(context.inside(bank_, op, side, block.first + i));
            }
        });
    }

    void enter(const std::optional<Context>& context) {
        if (context) room(*context) > bank_.depth() ? descend(*context) : fill(*context);
    }

    void fill(const Context& context) {
        if (context.exact()) {
            const Wants& wants = context.wants();
            const auto found = bank_.find(hashWants(wants, wants.size()), context.least());
            if (found) offer(context, *found);
            return;
        }
        const Blocks& blocks = bank_.operands(room(context), context.least());
        if (blocks.size() <= kCachedBlocks) {
            for (const Block* block : blocks) scan(context, *block);
            return;
        }
        std::vector<Context>& batch = waiting_[room(context)][context.least()];
        batch.push_back(context);
        if (batch.size() == kBatch) flush(batch);
    }

    // Reads each block from memory once for the whole batch.
    void flush(std::vector<Context>& batch) {
        if (batch.empty()) return;
        for (const Block* block : bank_.operands(room(batch[0]), batch[0].least())) {
            if (!search_.race.wants(length_)) break;
            for (const Context& context : batch) scan(context, *block);
        }
        batch.clear();
    }

    void scan(const Context& context, const Block& block) {
        const Table& table = search_.race.table();
        const Row* rows = block.rows.data();
        const Members found =
            table.match() == Match::Distinct
                ? siftClasses(rows, context.actions(), context.actionCount(), table.pairs())
                : sift(rows, context.actions(), context.actionCount(), context.wants());
        forEach(found & block.members(), [&](int i) { offer(context, block.first + i); });
    }

    void offer(const Context& context, Ref ref) {
        if (!search_.race.wants(context.length() + bank_.cost(ref, context.least()))) return;
        search_.race.offer(context.filled(bank_, bank_.formula(ref)));
    }

    const Search& search_;
    const Bank& bank_;
    int length_;
    std::atomic<std::size_t>& tickets_;
    std::size_t ticket_, passed_ = 0;
    // Contexts that wait for a scan, by their room and their precedence.
    std::vector<std::array<std::vector<Context>, kTightest + 1>> waiting_{
        static_cast<std::size_t>(length_ + 1)};
};

}  // namespace

void tryLength(const Search& search, int length) {
    std::atomic<std::size_t> tickets{0};
    inParallel(search.threads, [&](int) { Walk(search, length, tickets).run(); });
}

// Past this, a part of a ?: or the shorter operand of an operator can be too long for the bank.
// Whether outputs stay distinct is no test of one pair at a time, which `tryChoices` needs.
int completeReach(const Search& search) {
    const int depth = search.bank.depth();
    if (search.race.table().match() == Match::Distinct) return depth;
    return std::min(depth + 4, 2 * depth + 1);
}

}  // namespace golf::find
