#include "find/rows.hpp"

#include <algorithm>

// Each such function is compiled several times, and the loader picks the one that the CPU can run.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#define GOLF_VECTORS __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
#else
#define GOLF_VECTORS
#endif

namespace golf::find {
namespace {

constexpr std::size_t kClassPairs = 24;  // The table itself tests the pairs after these.

template <typename Use>
void withOperands(const Action& action, std::size_t pair, const Row& row, const Use& use) {
    const int known = action.known[pair];
    withOperator(action.op, [&](auto op) {
        if (about(op).commutes || about(op).unary() || action.side == Side::Left) {
            for (int i = 0; i < kWidth; ++i) use(op, i, row[i], known);
        } else {
            for (int i = 0; i < kWidth; ++i) use(op, i, known, row[i]);
        }
    });
}

void applyAll(const Action* actions, int count, std::size_t pair, Row& row) {
    while (count-- > 0) {
        withOperands(actions[count], pair, row,
                     [&](auto op, int i, int a, int b) { row[i] = value<op>(a, b); });
    }
}

Members zeros(const Row& row) {
    Members members = 0;
    for (int i = 0; i < kWidth; ++i) members |= static_cast<Members>(row[i] == 0) << i;
    return members;
}

bool allFailed(const Row& failed) {
    int all = 1;
    for (const int each : failed) all &= each;
    return all != 0;
}

constexpr std::uint64_t mixed(std::uint64_t hash) {
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

constexpr std::uint64_t weight(std::size_t pair) {
    return mixed(mixed(pair + 1)) | 1;
}

}  // namespace

GOLF_VECTORS Members apply(const Action& action, const Row* rows, std::size_t count, Row* out) {
    Row failed{};
    for (std::size_t pair = 0; pair < count; ++pair) {
        Row row;
        withOperands(action, pair, rows[pair], [&](auto op, int i, int a, int b) {
            row[i] = value<op>(a, b);
            failed[i] |= undefined<op>(a, b);
        });
        if (allFailed(failed)) return 0;
        out[pair] = row;
    }
    return zeros(failed);
}

GOLF_VECTORS Members sift(const Row* rows, const Action* actions, int actionCount,
                          const Wants& wants) {
    Row failed{};
    for (std::size_t pair = 0; pair < wants.size(); ++pair) {
        Row row = rows[pair];
        applyAll(actions, actionCount, pair, row);
        const Want want = wants[pair];
        for (int i = 0; i < kWidth; ++i) failed[i] |= bit(!want.holds(row[i]));
        if (allFailed(failed)) return 0;
    }
    return zeros(failed);
}

GOLF_VECTORS Members siftClasses(const Row* rows, const Action* actions, int actionCount,
                                 const std::vector<Pair>& pairs) {
    Row failed{};
    std::array<Row, kClassPairs> seen;
    for (std::size_t pair = 0; pair < std::min(pairs.size(), kClassPairs); ++pair) {
        Row row = rows[pair];
        applyAll(actions, actionCount, pair, row);
        for (std::size_t other = 0; other < pair; ++other) {
            const int same = bit(pairs[other].output == pairs[pair].output);
            for (int i = 0; i < kWidth; ++i) failed[i] |= bit(seen[other][i] == row[i]) ^ same;
        }
        if (allFailed(failed)) return 0;
        seen[pair] = row;
    }
    return zeros(failed);
}

GOLF_VECTORS void mark(const Row* rows, const Action* actions, int actionCount, const Wants& wants,
                       Row* out) {
    for (std::size_t pair = 0; pair < wants.size(); ++pair) {
        Row row = rows[pair];
        applyAll(actions, actionCount, pair, row);
        const Want want = wants[pair];
        for (int i = 0; i < kWidth; ++i) out[pair][i] = bit(want.holds(row[i]));
    }
}

GOLF_VECTORS void hashRows(const Row* rows, std::size_t count, Hashes& out) {
    Hashes sums{};
    for (std::size_t pair = 0; pair < count; ++pair) {
        const std::uint64_t factor = weight(pair);
        for (int i = 0; i < kWidth; ++i) sums[i] += static_cast<unsigned>(rows[pair][i]) * factor;
    }
    for (int i = 0; i < kWidth; ++i) out[i] = mixed(sums[i]);
}

std::uint64_t hashWants(const Wants& wants, std::size_t count) {
    std::uint64_t sum = 0;
    for (std::size_t pair = 0; pair < count; ++pair) {
        sum += static_cast<unsigned>(wants[pair].low()) * weight(pair);
    }
    return mixed(sum);
}

}  // namespace golf::find
