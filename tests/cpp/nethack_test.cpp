#include <gtest/gtest.h>

#include <set>

#include "nethack/dungeon.hpp"
#include "nethack/keyboard.hpp"

namespace nethack {
namespace {

TEST(Nethack, DrawsTheWorkedExample) {
    Game game({10, 2}, {4, 1});
    game.move(Direction::Left);
    game.move(Direction::Left);
    EXPECT_EQ(game.frame(),
              "................\n"
              "....\"...........\n"
              "........@.......\n"
              "................\n"
              "................\n");
}

TEST(Nethack, WallsStopThePlayer) {
    for (int x = 0; x < kWidth; ++x) {
        EXPECT_EQ(step({x, 0}, Direction::Up), (Square{x, 0}));
        EXPECT_EQ(step({x, 4}, Direction::Down), (Square{x, 4}));
    }
    for (int y = 0; y < kHeight; ++y) {
        EXPECT_EQ(step({0, y}, Direction::Left), (Square{0, y}));
        EXPECT_EQ(step({15, y}, Direction::Right), (Square{15, y}));
    }
}

TEST(Nethack, ThePlayerCoversTheAmuletAndWins) {
    Game game({0, 0}, {0, 1});
    EXPECT_FALSE(game.isWon());
    game.move(Direction::Down);
    EXPECT_TRUE(game.isWon());
    EXPECT_EQ(game.frame().find('"'), std::string::npos);
}

TEST(Nethack, RandomSquaresCoverAllButTheTakenOne) {
    std::mt19937 random(1);
    std::set<int> seen;
    for (int i = 0; i < 3000; ++i) {
        const Square square = randomSquare(random, Square{3, 0});
        seen.insert(square.y * kWidth + square.x);
    }
    EXPECT_EQ(seen.size(), 79U);
    EXPECT_EQ(seen.count(3), 0U);
}

TEST(Nethack, RejectsBadSquares) {
    EXPECT_THROW(Game({16, 0}, {0, 0}), std::invalid_argument);
    EXPECT_THROW(Game({0, 0}, {0, -1}), std::invalid_argument);
    EXPECT_THROW(Game({1, 1}, {1, 1}), std::invalid_argument);
}

TEST(Nethack, DecodesLettersAndArrows) {
    KeyDecoder keys;
    std::vector<Direction> moves;
    for (const char byte : std::string("w\nh\x1b[B\x1bOCA")) {
        if (const auto move = keys.feed(byte)) moves.push_back(*move);
    }
    EXPECT_EQ(moves,
              (std::vector{Direction::Up, Direction::Left, Direction::Down, Direction::Right}));
}

}  // namespace
}  // namespace nethack
