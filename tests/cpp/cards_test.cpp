#include "cards/cards.hpp"

#include <gtest/gtest.h>

namespace {

using cards::Card;

std::vector<Card> inOrder() {
    std::vector<Card> deal;
    for (int shape = 1; shape <= 4; ++shape) {
        for (int value = 1; value <= 13; ++value) deal.emplace_back(value, shape);
    }
    return deal;
}

/// Draws given as runs of one shape: how many, and which.
cards::Draws runs(const std::vector<std::pair<int, int>>& counts) {
    std::vector<int> shapes;
    for (const auto& [count, shape] : counts) shapes.insert(shapes.end(), count, shape);
    return cards::scriptedDraws(shapes);
}

TEST(Cards, PlaysTheWorkedExamples) {
    EXPECT_EQ(playOut(deal(inOrder(), runs({{14, 1}}))), 91);
    EXPECT_FALSE(cards::Test::game(inOrder(), runs({{14, 1}})));
    EXPECT_EQ(playOut(deal(inOrder(), runs({{6, 2}, {4, 3}, {14, 1}}))), 200);
    EXPECT_TRUE(cards::Test::game(inOrder(), runs({{6, 2}, {4, 3}, {14, 1}})));
}

TEST(Cards, TheFiftyThirdDrawEndsTheGame) {
    EXPECT_EQ(playOut(deal(inOrder(), runs({{13, 1}, {13, 2}, {13, 3}, {14, 4}}))), 364);
}

TEST(Cards, MovesTheTopCardUntilThePileIsEmpty) {
    cards::Deck deck(runs({{3, 2}}));
    deck.insert(Card(5, 2));
    deck.insert(Card(7, 2));
    EXPECT_TRUE(deck.move());
    EXPECT_EQ(deck.sum(), 7);
    EXPECT_TRUE(deck.move());
    EXPECT_FALSE(deck.move());
    EXPECT_EQ(deck.sum(), 12);
}

TEST(Cards, RejectsBadCardsAndDraws) {
    EXPECT_THROW(Card(14, 1), std::invalid_argument);
    EXPECT_THROW(Card(1, 0), std::invalid_argument);
    std::vector<Card> repeated = inOrder();
    repeated[1] = repeated[0];
    EXPECT_THROW(cards::Test::game(repeated), std::invalid_argument);
    EXPECT_THROW(cards::Test::game(inOrder(), runs({{13, 1}})), std::invalid_argument);
}

// The bounds are four standard errors.
TEST(Cards, ASimulationAgreesWithTheStatedOdds) {
    std::mt19937 random(1);
    const cards::Statistics statistics = cards::simulate(100'000, random);
    EXPECT_NEAR(statistics.winRate, 0.0112645, 0.0014);
    EXPECT_NEAR(statistics.meanSum, 283.205, 0.55);
}

}  // namespace
