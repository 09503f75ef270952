// Meets in the middle: exact values worked back from the goal, against values made forwards. It
// reaches far past the complete search, for formulas whose last operators can be undone.
#include <algorithm>
#include <unordered_map>

#include "find/searches.hpp"

namespace golf::find {
namespace {

constexpr std::array kUndoable{Op::Add, Op::Sub, Op::Xor, Op::Mul, Op::Shl, Op::Negate, Op::Invert};
constexpr int kLongestContext = 7;
constexpr std::size_t kHashedPairs = 8;  // So few are enough to tell most formulas apart.
constexpr std::size_t kFilterBits = 1 << 22;

template <typename Use>
void forEachInner(const Bank& bank, const Context& outer, int length, const Use& use) {
    for (const Op op : kUndoable) {
        const int cost = length - outer.length() - outer.costOf(op);
        if (about(op).unary()) {
            if (cost == 0) use(outer.inside(op));
            continue;
        }
        forEachPartner(bank, op, cost, [&](Side side, const Block& block) {
            forEach(block.members(),
                    [&](int i) { use(outer.inside(bank, op, side, block.first + i)); });
        });
    }
}

// Looks up what the other operand must be, for each formula of this cost beside it.
void sums(const Search& search, const Context& context, int cost) {
    struct Form {
        Op op;
        Side side;  // Of the operand that is looked up.
        Op undo;    // Between the goal and the known operand.
        Side knownSide;
    };
    constexpr std::array<Form, 4> kForms{{{Op::Add, Side::Left, Op::Sub, Side::Right},
                                          {Op::Sub, Side::Left, Op::Add, Side::Right},
                                          {Op::Sub, Side::Right, Op::Sub, Side::Left},
                                          {Op::Xor, Side::Left, Op::Xor, Side::Right}}};
    const Bank& bank = search.bank;
    std::vector<Row> goal(context.wants().size());
    std::vector<Row> rows(goal.size());
    for (std::size_t i = 0; i < goal.size(); ++i) {
        goal[i][0] = static_cast<int>(context.wants()[i].low());
    }
    for (const Form& form : kForms) {
        const int outside = context.length() + context.costOf(form.op) + cost;
        const int least = needed(form.op, form.side);
        const Action undo{form.undo, form.knownSide, Column(goal.data(), 0)};
        // `a+(b-c)` needs no brackets, as `a+b-c`: some context makes that from its first operands.
        for (const Block* block : bank.operands(cost, needed(form.op, opposite(form.side)))) {
            if (!search.race.wants(outside + cost)) break;
            const Members members = apply(undo, block->rows.data(), rows.size(), rows.data());
            Hashes hashes;
            hashRows(rows.data(), rows.size(), hashes);
            for (const std::uint64_t hash : hashes) bank.prefetch(hash);
            forEach(members & block->members(), [&](int i) {
                const std::optional<Ref> other = bank.find(hashes[i], least);
                if (!other || !search.race.wants(outside + bank.cost(*other, least))) return;
                std::vector parts{bank.formula(*other), bank.formula(block->first + i)};
                if (form.side == Side::Right) std::swap(parts[0], parts[1]);
                search.race.offer(context.filled(bank, applied(form.op, parts)));
            });
        }
    }
}

// The contexts, by the hash of what they want.
class Goals {
  public:
    Goals(const Search& search, const std::vector<Context>& contexts, int length)
        : search_(search),
          pairs_(std::min(kHashedPairs, search.race.table().size())),
          length_(length) {
        for (const Context& context : contexts) {
            if (!search.race.wants(context.length() + length)) break;
            const std::uint64_t hash = hashWants(context.wants(), pairs_);
            filter_[hash % kFilterBits] = filter_[(hash >> 32) % kFilterBits] = true;
            byHash_.emplace(hash, &context);
        }
    }

    void meet(const Sweep& sweep) const {
        const Bank& bank = search_.bank;
        forEach(sweep.knowns != nullptr ? sweep.knowns->members() : 1, [&](int place) {
            const Ref known = sweep.knowns != nullptr ? sweep.knowns->first + place : 0;
            const Action action{sweep.op, sweep.side, bank.values(known)};
            for (const auto* at = sweep.begin; at != sweep.end; ++at) meet(action, known, **at);
        });
    }

  private:
    void meet(const Action& action, Ref known, const Block& block) const {
        std::array<Row, kHashedPairs> rows;
        const Members defined = apply(action, block.rows.data(), pairs_, rows.data());
        if (defined == 0) return;
        Hashes hashes;
        hashRows(rows.data(), pairs_, hashes);
        forEach(defined & block.members(), [&](int i) {
            if (!filter_[hashes[i] % kFilterBits] || !filter_[(hashes[i] >> 32) % kFilterBits]) {
                return;
            }
            const auto [begin, end] = byHash_.equal_range(hashes[i]);
            for (auto at = begin; at != end; ++at) offer(*at->second, action, known, block, i);
        });
    }

    void offer(const Context& context, const Action& action, Ref known, const Block& block,
               int i) const {
        const int brackets = context.costOf(action.op) - about(action.op).length();
        if (!search_.race.wants(context.length() + brackets + length_)) return;
        if ((sift(block.rows.data(), &action, 1, context.wants()) >> i & 1) == 0) return;
        const Bank& bank = search_.bank;
        std::vector parts{bank.formula(block.first + i)};
        if (!about(action.op).unary()) {
            parts.insert(action.side == Side::Left ? parts.end() : parts.begin(),
                         bank.formula(known));
        }
        search_.race.offer(context.filled(bank, applied(action.op, parts)));
    }

    const Search& search_;
    std::size_t pairs_;
    int length_;
    std::vector<bool> filter_ = std::vector<bool>(kFilterBits);
    std::unordered_multimap<std::uint64_t, const Context*> byHash_;
};

}  // namespace

std::vector<Context> exactContexts(const Search& search, std::size_t most) {
    std::vector<Context> all{Context(exactWants(search.race.table()))};
    std::unordered_map<std::uint64_t, int> loosest;  // The least precedence seen for these values.
    for (int length = 1; length <= kLongestContext && search.race.wants(length + 1); ++length) {
        const std::size_t outers = all.size();
        for (std::size_t i = 0; i < outers && all.size() < most && !search.race.over(); ++i) {
            forEachInner(
                search.bank, Context(all[i]), length, [&](const std::optional<Context>& inner) {
                    if (!inner || !inner->exact() || all.size() == most) return;
                    const std::uint64_t hash = hashWants(inner->wants(), inner->wants().size());
                    int& least = loosest.emplace(hash, INT_MAX).first->second;
                    if (inner->least() >= least) return;
                    least = inner->least();
                    all.push_back(*inner);
                });
        }
    }
    return all;
}

// The work grows with the context's length plus the known operand's, so that sum goes up by turns.
void trySums(const Search& search, const std::vector<Context>& contexts) {
    for (int effort = 1; effort <= search.bank.depth() + kLongestContext; ++effort) {
        shareOut(search.threads, contexts.size(), [&](std::size_t i) {
            const int cost = effort - contexts[i].length();
            const bool worthIt = cost > 0 && search.race.wants(effort + 1 + cost);
            if (worthIt && cost <= search.bank.depth()) sums(search, contexts[i], cost);
        });
    }
}

// Past the first length, it tries only the operators that make values small, as goals mostly are.
void tryLongerParts(const Search& search, const std::vector<Context>& contexts) {
    const int first = search.bank.depth() + 1;
    for (int length = first; search.race.wants(length + 2) && length < 2 * first; ++length) {
        const Goals goals(search, contexts, length);
        for (const Operator& each : kOperators) {
            if (length > first && each.op != Op::Mod && each.op != Op::And) continue;
            const std::vector<Sweep> work = search.bank.sweeps(length, each.op);
            shareOut(search.threads, work.size(), [&](std::size_t i) {
                if (search.race.wants(length + 2)) goals.meet(work[i]);
            });
        }
    }
}

}  // namespace golf::find
