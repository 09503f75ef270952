// For `test?yes:no`, all that matters of a branch is the set of pairs that it gets right, and all
// that matters of a test is the set where it is true. Few such sets exist, so they are combined.
#include <algorithm>
#include <bitset>
#include <unordered_set>

#include "find/searches.hpp"

namespace golf::find {
namespace {

using Pairs = std::bitset<256>;

struct Pattern {
    Pairs pairs;
    Ref ref;
    int cost;
};

// For each set of pairs, the shortest formula that suits the context on just those. Shortest first.
std::vector<Pattern> patterns(const Search& search, const Context& context, int least, int most) {
    std::vector<Pattern> found;
    std::unordered_set<std::uint64_t> seen;
    std::vector<Row> marks(context.wants().size());
    for (int cost = 1; cost <= std::min(most, search.bank.depth()); ++cost) {
        for (const Block* block : search.bank.operands(cost, least)) {
            if (search.race.over()) return found;
            mark(block->rows.data(), context.actions(), context.actionCount(), context.wants(),
                 marks.data());
            Hashes hashes;
            hashRows(marks.data(), marks.size(), hashes);
            for (int i = 0; i < block->count; ++i) {
                if (!seen.insert(hashes[i]).second) continue;
                Pairs pairs;
                for (std::size_t pair = 0; pair < marks.size(); ++pair) {
                    pairs[pair] = marks[pair][i] != 0;
                }
                found.push_back({pairs, block->first + i, cost});
            }
        }
    }
    return found;
}

const Pattern* covering(const std::vector<Pattern>& branches, const Pairs& pairs, int most) {
    for (const Pattern& branch : branches) {
        if (branch.cost > most) break;
        if ((pairs & ~branch.pairs).none()) return &branch;
    }
    return nullptr;
}

// Drops each branch that an earlier one covers.
std::vector<Pattern> useful(const Search& search, const std::vector<Pattern>& branches) {
    std::vector<Pattern> kept;
    for (const Pattern& branch : branches) {
        if (search.race.over()) break;
        if (covering(kept, branch.pairs, branch.cost) == nullptr) kept.push_back(branch);
    }
    return kept;
}

}  // namespace

void tryChoices(const Search& search, const Context& context, int room) {
    const Table& table = search.race.table();
    if (table.match() == Match::Distinct && !context.exact()) return;
    const int outside = context.length() + context.costOf(Op::Choice);
    const auto branches = useful(search, patterns(search, context, kLoosest, room - 2));
    const Pairs all = ~Pairs() >> (Pairs().size() - table.size());
    const Context truth(Wants(table.size(), Want::nonzero()), true);
    for (const Pattern& test : patterns(search, truth, kLoosest + 1, room - 2)) {
        if (search.race.over()) return;
        const int left = std::min(room, search.race.best() - 1 - outside) - test.cost;
        const Pattern* yes = covering(branches, test.pairs, left - 1);
        const Pattern* no =
            yes != nullptr ? covering(branches, all & ~test.pairs, left - yes->cost) : nullptr;
        if (no == nullptr) continue;
        const Bank& bank = search.bank;
        const std::vector parts{bank.formula(test.ref), bank.formula(yes->ref),
                                bank.formula(no->ref)};
        search.race.offer(context.filled(bank, applied(Op::Choice, parts)));
    }
}

}  // namespace golf::find
