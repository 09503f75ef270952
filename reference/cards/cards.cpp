#include "cards.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace cards {
namespace {

void requireRange(const char* what, int number, int highest) {
    if (number < 1 || number > highest) {
        throw std::invalid_argument(std::string(what) + " " + std::to_string(number) +
                                    " is not from 1 to " + std::to_string(highest));
    }
}

int randomShape(std::mt19937& random) {
    return std::uniform_int_distribution<int>(1, kShapes)(random);
}

}  // namespace

Card::Card(int value, int shape) : value_(value), shape_(shape) {
    requireRange("value", value, kValues);
    requireRange("shape", shape, kShapes);
}

Draws drawsFrom(std::mt19937& random) {
    return [&random] { return randomShape(random); };
}

Draws freshDraws() {
    return
        [random = std::mt19937(std::random_device{}())]() mutable { return randomShape(random); };
}

Draws scriptedDraws(std::vector<int> shapes) {
    return [shapes = std::move(shapes), next = std::size_t{0}]() mutable {
        if (next == shapes.size()) {
            throw std::invalid_argument("the draws run out after " + std::to_string(next) +
                                        ", before the game ends");
        }
        return shapes[next++];
    };
}

std::vector<Card> shuffledCards(std::mt19937& random) {
    std::vector<Card> cards;
    for (int shape = 1; shape <= kShapes; ++shape) {
        for (int value = 1; value <= kValues; ++value) cards.emplace_back(value, shape);
    }
    std::shuffle(cards.begin(), cards.end(), random);
    return cards;
}

Deck::Deck(Draws draws) : draws_(std::move(draws)) {}

void Deck::insert(Card card) {
    piles_[card.getShape() - 1].push_back(card);
}

bool Deck::move() {
    const int shape = draws_();
    requireRange("draw", shape, kShapes);
    std::vector<Card>& pile = piles_[shape - 1];
    if (pile.empty()) return false;
    fifthPile_.push_back(pile.back());
    pile.pop_back();
    return true;
}

int Deck::sum() const {
    int total = 0;
    for (const Card card : fifthPile_) total += card.getValue();
    return total;
}

Deck deal(const std::vector<Card>& cards, Draws draws) {
    if (cards.size() != kDeckSize) {
        throw std::invalid_argument("a game needs " + std::to_string(kDeckSize) + " cards, not " +
                                    std::to_string(cards.size()));
    }
    Deck deck(std::move(draws));
    std::array<std::array<bool, kValues>, kShapes> dealt{};
    for (const Card card : cards) {
        if (std::exchange(dealt[card.getShape() - 1][card.getValue() - 1], true)) {
            throw std::invalid_argument("card " + std::to_string(card.getValue()) + " " +
                                        std::to_string(card.getShape()) + " is repeated");
        }
        deck.insert(card);
    }
    return deck;
}

int playOut(Deck deck) {
    while (deck.move()) {
    }
    return deck.sum();
}

bool isWin(int sum) {
    return sum % kWinningMultiple == 0;
}

bool Test::game(const std::vector<Card>& cards, Draws draws) {
    return isWin(playOut(deal(cards, std::move(draws))));
}

Statistics simulate(long games, std::mt19937& random) {
    Statistics totals;
    for (long game = 0; game < games; ++game) {
        const int sum = playOut(deal(shuffledCards(random), drawsFrom(random)));
        totals.winRate += isWin(sum) ? 1 : 0;
        totals.meanSum += sum;
    }
    const auto count = static_cast<double>(games);
    return {totals.winRate / count, totals.meanSum / count};
}

}  // namespace cards
