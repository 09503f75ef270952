#include "dungeon.hpp"

#include <stdexcept>

namespace nethack {
namespace {

constexpr char kEmpty = '.';
constexpr char kAmulet = '"';
constexpr char kPlayer = '@';

Square neighbour(Square from, Direction direction) {
    switch (direction) {
        case Direction::Up:
            return {from.x, from.y - 1};
        case Direction::Left:
            return {from.x - 1, from.y};
        case Direction::Down:
            return {from.x, from.y + 1};
        case Direction::Right:
            return {from.x + 1, from.y};
    }
    return from;
}

std::string describe(Square square) {
    return std::to_string(square.x) + "," + std::to_string(square.y);
}

}  // namespace

bool operator==(Square a, Square b) {
    return a.x == b.x && a.y == b.y;
}

bool isInDungeon(Square square) {
    return square.x >= 0 && square.x < kWidth && square.y >= 0 && square.y < kHeight;
}

Square step(Square from, Direction direction) {
    const Square target = neighbour(from, direction);
    return isInDungeon(target) ? target : from;
}

Square randomSquare(std::mt19937& random, std::optional<Square> taken) {
    std::uniform_int_distribution<int> column(0, kWidth - 1);
    std::uniform_int_distribution<int> row(0, kHeight - 1);
    while (true) {
        const Square square{column(random), row(random)};
        if (!(square == taken)) return square;
    }
}

Game::Game(Square player, Square amulet) : player_(player), amulet_(amulet) {
    for (const Square square : {player, amulet}) {
        if (!isInDungeon(square)) {
            throw std::invalid_argument("square " + describe(square) + " is off the map");
        }
    }
    if (player == amulet) {
        throw std::invalid_argument("the player and the amulet are both on " + describe(player));
    }
}

void Game::move(Direction direction) {
    player_ = step(player_, direction);
}

std::string Game::frame() const {
    std::string text;
    for (int y = 0; y < kHeight; ++y) {
        for (int x = 0; x < kWidth; ++x) {
            const Square square{x, y};
            text += square == player_ ? kPlayer : square == amulet_ ? kAmulet : kEmpty;
        }
        text += '\n';
    }
    return text;
}

}  // namespace nethack
