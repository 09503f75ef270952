#include "find/finder.hpp"

#include <algorithm>

#include "find/searches.hpp"

namespace golf::find {
namespace {

constexpr std::size_t kContextBytes = std::size_t{120} << 20;
constexpr int kQuickDepth = 5;

void tryLongChoices(const Search& search) {
    const Table& table = search.race.table();
    const bool loose = table.match() != Match::Distinct;
    const Context root(loose ? loosestWants(table) : exactWants(table), loose);
    const int depth = search.bank.depth();
    if (depth == 0) return;  // A constant of one byte fits, so the bank was never filled.
    for (int room = depth; room <= 3 * depth && search.race.wants(room); room += depth) {
        tryChoices(search, root, std::min(room, search.race.best() - 3));
    }
}

}  // namespace

void findFormulas(Race& race, const Effort& effort, const std::function<void(int)>& completed) {
    race.offer(race.table().chainOfTests());
    Bank bank(race.table(), effort.bankBytes);
    const Search search{race, bank, effort.threads};
    const std::vector<Context> tails = tailsFor(race.table());
    const auto tryNext = [&](int length) {
        tryLength(search, length);
        const bool covered = length <= completeReach(search) && !race.over();
        if (covered) completed(std::min(length, race.best() - 1));
    };
    const auto enough = [&] { return race.over() || effort.bankIsEnough(bank.depth()); };
    while (race.wants(bank.depth() + 1) && bank.deepen(effort.threads, enough)) {
        tryNext(bank.depth());
        if (bank.depth() != kQuickDepth) continue;
        tryOuterConstants(search);
        tryLookups(search, tails);
    }

    // These run side by side, so that none can starve the others, and one that ends leaves its
    // time.
    const Search half{race, bank, std::max(1, effort.threads / 2)};
    const std::array<std::function<void()>, 3> searches{
        [&] {
            const int last = bank.depth() + Context::kMostSteps;
            for (int length = bank.depth() + 1; length <= last && race.wants(length); ++length) {
                tryNext(length);
            }
        },
        [&] {
            tryLookups(half, tails);
            tryOuterConstants(half);
            tryMagicNumbers(search, tails);
        },
        [&] {
            const std::size_t each = 2 * sizeof(Context) + race.table().size() * sizeof(Want);
            const auto contexts =
                exactContexts(half, std::min(kContextBytes, effort.bankBytes) / each);
            inParallel(2, [&](int which) {
                if (which == 0) return tryLongerParts(half, contexts);
                inParallel(2, [&](int other) {
                    other == 0 ? trySums(half, contexts) : tryLongChoices(half);
                });
            });
        }};
    inParallel(searches.size(), [&](int which) { searches[which](); });
}

}  // namespace golf::find
