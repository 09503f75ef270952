// The rules of Minimal NetHack, with no input or output. See README.md.
#pragma once

#include <optional>
#include <random>
#include <string>

namespace nethack {

constexpr int kWidth = 16;
constexpr int kHeight = 5;

/// (0,0) is the top left; x runs right and y runs down.
struct Square {
    int x = 0;
    int y = 0;
};

bool operator==(Square a, Square b);
bool isInDungeon(Square square);

enum class Direction { Up, Left, Down, Right };

/// The square one step away, or the same square if a wall is in the way.
Square step(Square from, Direction direction);

/// Any square but `taken`, each with the same chance.
Square randomSquare(std::mt19937& random, std::optional<Square> taken);

class Game {
  public:
    /// Throws std::invalid_argument unless these are two different squares of the dungeon.
    Game(Square player, Square amulet);

    void move(Direction direction);
    [[nodiscard]] bool isWon() const { return player_ == amulet_; }
    /// The dungeon as text, with a newline after each row.
    [[nodiscard]] std::string frame() const;

  private:
    Square player_;
    Square amulet_;
};

}  // namespace nethack
