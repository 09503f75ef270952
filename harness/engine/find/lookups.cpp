// Tables in disguise: the characters of a string, or the bits of a number, picked by an index.
#include <algorithm>
#include <bitset>

#include "find/searches.hpp"

namespace golf::find {
namespace {

constexpr int kLongestString = 512;
constexpr int kLongBits = 63;
constexpr std::size_t kLookupTails = 6;
constexpr std::size_t kReducedBlocks = 4096;
constexpr int kLargestModulus = 99;

using Characters = std::bitset<256>;

// A tail, and the characters that would give each pair its output through it.
struct StringTail {
    const Context* tail;
    std::vector<Characters> choices;
    int cost;
};

const std::vector<unsigned char>& cheapestFirst() {
    static const std::vector<unsigned char> kOrder = [] {
        std::vector<unsigned char> order;
        for (int length = 1; length <= 4; ++length) {
            for (int i = 0; i < 256; ++i) {  // Letters read best, so they go first.
                const auto character = static_cast<unsigned char>(i + 'A');
                if (lengthInString(character) == length) order.push_back(character);
            }
        }
        return order;
    }();
    return kOrder;
}

unsigned char cheapest(const Characters& choices) {
    return *std::find_if(cheapestFirst().begin(), cheapestFirst().end(),
                         [&](unsigned char character) { return choices[character]; });
}

std::optional<StringTail> asStringTail(const Context& tail) {
    StringTail result{&tail, {}, tail.length()};
    for (const Want& want : tail.wants()) {
        Characters choices;
        // Whether char is signed differs by CPU, so a high character must be right either way.
        for (int i = 0; i < 256; ++i) {
            choices[i] = want.holds(i) && (i < 128 || want.holds(i - 256));
        }
        if (choices.none()) return std::nullopt;
        result.choices.push_back(choices);
        result.cost += lengthInString(cheapest(choices)) - 1;
    }
    return result;
}

// How many bits a tail keeps, if it starts with a mask; otherwise 0.
int maskBits(const Context& tail) {
    const Want& want = tail.wants()[0];
    return isPowerOfTwo(want.step()) ? trailingZeros(want.step()) : 0;
}

// Sets bits that no pair reads, so that every byte is printable and the number can be quoted.
Long quotable(Long number, Long fixed) {
    for (int shift = 0; shift < 32 && number >> shift != 0; shift += 8) {
        for (const Long byte : cheapestFirst()) {
            if ((((byte << shift) ^ number) & fixed & (Long{255} << shift)) != 0) continue;
            number |= byte << shift;
            break;
        }
    }
    return number;
}

class Lookups {
  public:
    Lookups(const Search& search, const std::vector<Context>& tails) : search_(search) {
        for (const Context& tail : tails) {
            if (const auto found = asStringTail(tail)) strings_.push_back(*found);
            if (maskBits(tail) > 0) masks_.push_back(&tail);
        }
        keepBest(strings_, [](const StringTail& each) { return each.cost; });
        keepBest(masks_, [](const Context* tail) {
            const int brackets = tail->costOf(Op::Shr) - 2;
            return 3 * (tail->length() + brackets) +
                   maskBits(*tail) * static_cast<int>(tail->wants().size());
        });
    }

    // Tries each formula of the block as an index, or with a modulus, its remainder.
    void tryIndexes(const Block& block, int modulus) const {
        const Action reduce{Op::Mod, Side::Left, Column(modulus)};
        const int extra = modulus == 0 ? 0 : 1 + static_cast<int>(spelling(modulus).size());
        const auto cost = [&](int least) {
            return search_.bank.cost(block.first, modulus == 0 ? least : kProduct) + extra;
        };
        const int bound =
            std::min(kLongestString, std::max(search_.race.best() - cost(kLoosest) - 3,
                                              masks_.empty() ? 0 : bitsWithin(cost(kLoosest))));
        if (bound <= modulus / 2) return;
        const Wants small(block.rows.size(), Want(0, bound - 1, 1));
        const Members members = sift(block.rows.data(), &reduce, bit(modulus != 0), small);
        std::vector<int> places(block.rows.size());
        forEach(members & block.members(), [&](int i) {
            if (!separates(block, i, modulus, places)) return;
            const auto index = [&] {
                const Formula base = search_.bank.formula(block.first + i);
                return modulus == 0 ? base : applied(Op::Mod, {base, constant(modulus)});
            };
            for (const StringTail& tail : strings_) tryString(tail, places, cost(kLoosest), index);
            for (const Context* tail : masks_) {
                tryBits(*tail, places, cost(needed(Op::Shr, Side::Right)), index);
            }
        });
    }

  private:
    template <typename Item, typename Cost>
    static void keepBest(std::vector<Item>& items, const Cost& cost) {
        std::stable_sort(items.begin(), items.end(),
                         [&](const Item& a, const Item& b) { return cost(a) < cost(b); });
        items.resize(std::min(items.size(), kLookupTails));
    }

    // Places past this are useless in a number, though a zero can be read from any place.
    [[nodiscard]] int bitsWithin(int indexCost) const {
        return search_.race.wants(indexCost + 5) ? kLongBits + 1 : 0;
    }

    // Fills `places`. False if two pairs with different outputs share one.
    bool separates(const Block& block, int i, int modulus, std::vector<int>& places) const {
        const std::vector<Pair>& pairs = search_.race.table().pairs();
        std::array<std::uint8_t, kLongestString> owner;
        std::bitset<kLongestString> taken;
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            const int place = places[pair] =
                block.rows[pair][i] % (modulus == 0 ? INT_MAX : modulus);
            if (taken[place] && pairs[owner[place]].output != pairs[pair].output) return false;
            taken[place] = true;
            owner[place] = pair;
        }
        return true;
    }

    template <typename Index>
    void tryString(const StringTail& tail, const std::vector<int>& places, int indexCost,
                   const Index& index) const {
        const auto last = std::max_element(places.begin(), places.end());
        const bool endsInZero = tail.choices[last - places.begin()][0];  // The terminator serves.
        const int size = *last + bit(!endsInZero);
        if (!search_.race.wants(tail.tail->length() + indexCost + size + 4)) return;
        std::string characters(*last + 1, ' ');
        int length = tail.tail->length() + indexCost + size + 4;
        for (std::size_t pair = 0; pair < places.size(); ++pair) {
            characters[places[pair]] = static_cast<char>(cheapest(tail.choices[pair]));
        }
        characters.resize(size);
        for (const char character : characters) length += lengthInString(character) - 1;
        if (!search_.race.wants(length)) return;
        search_.race.offer(tail.tail->filled(search_.bank, lookup(characters, index())));
    }

    template <typename Index>
    void tryBits(const Context& tail, const std::vector<int>& places, int indexCost,
                 const Index& index) const {
        const int outside = tail.length() + tail.costOf(Op::Shr) + indexCost;
        const std::uint64_t mask = tail.wants()[0].step() - 1;
        std::uint64_t number = 0;
        std::uint64_t fixed = 0;
        for (std::size_t pair = 0; pair < places.size(); ++pair) {
            const int place = places[pair];
            const std::uint64_t bits = tail.wants()[pair].low() & mask;
            if (place > kLongBits || bits >> (kLongBits - place) != 0) return;
            if (((number ^ bits << place) & fixed & mask << place) != 0) return;
            number |= bits << place;
            fixed |= mask << place;
        }
        const auto plain = static_cast<Long>(number);
        if (plain > largestLiteral(search_.race.best() - 1 - outside)) return;
        // A shift past 31 needs a long, which one more bit that nobody reads can give.
        const std::uint64_t spare = ~fixed >> 31 << 31;
        const bool wide = *std::max_element(places.begin(), places.end()) > 31 && plain <= INT_MAX;
        const Long least = wide ? plain | static_cast<Long>(spare & -spare & INT64_MAX) : plain;
        for (const Long each : {least, quotable(least, static_cast<Long>(fixed))}) {
            if (!search_.race.wants(outside + static_cast<int>(spelling(each).size()))) continue;
            search_.race.offer(
                tail.filled(search_.bank, applied(Op::Shr, {constant(each), index()})));
        }
    }

    const Search& search_;
    std::vector<StringTail> strings_;
    std::vector<const Context*> masks_;
};

}  // namespace

void tryLookups(const Search& search, const std::vector<Context>& tails) {
    const Lookups lookups(search, tails);
    const auto tryAll = [&](const Blocks& blocks, int modulus) {
        shareOut(search.threads, blocks.size(), [&](std::size_t i) {
            if (!search.race.over()) lookups.tryIndexes(*blocks[i], modulus);
        });
    };
    const int depth = search.bank.depth();
    for (int cost = 1; cost <= depth; ++cost) tryAll(search.bank.operands(cost), 0);
    for (int cost = std::max(1, depth - 2); cost <= depth; ++cost) {
        const Blocks& blocks = search.bank.operands(cost, kProduct);
        for (int modulus = 2; modulus <= kLargestModulus && blocks.size() <= kReducedBlocks;
             ++modulus) {
            if (cost + 1 + static_cast<int>(spelling(modulus).size()) > depth) {
                tryAll(blocks, modulus);
            }
        }
    }
}

}  // namespace golf::find
