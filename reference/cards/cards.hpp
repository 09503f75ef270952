// The rules of Play Now, under the exam's own names, with no input or output. See README.md.
#pragma once

#include <array>
#include <functional>
#include <random>
#include <string>
#include <vector>

namespace cards {

constexpr int kValues = 13;
constexpr int kShapes = 4;
constexpr int kDeckSize = kValues * kShapes;
constexpr int kWinningMultiple = 100;

class Card {
  public:
    /// Throws std::invalid_argument unless the value is 1 to 13 and the shape 1 to 4.
    Card(int value, int shape);

    [[nodiscard]] int getValue() const { return value_; }
    [[nodiscard]] int getShape() const { return shape_; }

  private:
    int value_;
    int shape_;
};

/// Gives the next shape drawn, each time it is called.
using Draws = std::function<int()>;

/// Fair draws from a generator, which must outlive them.
Draws drawsFrom(std::mt19937& random);
/// Fair draws that differ from run to run.
Draws freshDraws();
/// These draws in order. One more throws std::invalid_argument.
Draws scriptedDraws(std::vector<int> shapes);

std::vector<Card> shuffledCards(std::mt19937& random);

/// The four piles, and the fifth that they are moved to.
class Deck {
  public:
    explicit Deck(Draws draws = freshDraws());

    /// Puts a card on top of its shape's pile.
    void insert(Card card);
    /// Draws a shape and moves that pile's top card to the fifth pile. False if it has none.
    bool move();
    /// The sum of the values in the fifth pile.
    [[nodiscard]] int sum() const;
    [[nodiscard]] const std::vector<Card>& fifthPile() const { return fifthPile_; }

  private:
    Draws draws_;
    std::array<std::vector<Card>, kShapes> piles_;
    std::vector<Card> fifthPile_;
};

/// Deals the cards in order. Throws std::invalid_argument unless they are 52 different ones.
Deck deal(const std::vector<Card>& cards, Draws draws);
/// Moves cards until the shape drawn has an empty pile, and returns the sum.
int playOut(Deck deck);
bool isWin(int sum);

class Test {
  public:
    /// Plays 52 cards to the end, and returns whether the game was won.
    static bool game(const std::vector<Card>& cards, Draws draws = freshDraws());
};

struct Statistics {
    double winRate = 0;
    double meanSum = 0;
};

Statistics simulate(long games, std::mt19937& random);

}  // namespace cards
