#include "scale/scale.hpp"

#include <gtest/gtest.h>

namespace scale {
namespace {

TEST(Scale, WeighsTheWorkedExamples) {
    EXPECT_EQ(weigh("CODE GOLF"), 32);
    EXPECT_EQ(weigh("coding challenges"), 32);
    EXPECT_EQ(weigh(""), 0);
    EXPECT_EQ(weigh("$"), 3);
    EXPECT_EQ(weigh("YOU KNOW WHAT THEY SAY!"), 75);
    EXPECT_EQ(weigh("there's_always_a_relevant_xkcd"), 65);
}

TEST(Scale, TiltsTowardsTheHeavierText) {
    EXPECT_EQ(tilt("1", "a"), Tilt::LeftHeavier);
    EXPECT_EQ(tilt("aa", "A "), Tilt::Level);
    EXPECT_EQ(tilt("", "$"), Tilt::RightHeavier);
}

TEST(Scale, StacksFromTheBottomLeft) {
    EXPECT_EQ(draw("CODE GOLF", "coding challenges"), R"(          .
          |
    ______|______
   /\     |     /\
  /  \    |   nges\
 LF   \   |   challe
/CODEGO\  |  /coding\
*------*  |  *------*
          |
          |
    ______|______
)");
}

TEST(Scale, RejectsWhatDoesNotFitOrPrint) {
    EXPECT_NO_THROW(draw(std::string(30, 'a'), std::string(30, '~')));
    EXPECT_THROW(draw(std::string(31, ' '), ""), std::invalid_argument);
    EXPECT_THROW(draw("", "\xc3\xa9"), std::invalid_argument);
    EXPECT_THROW(draw("\t", ""), std::invalid_argument);
}

}  // namespace
}  // namespace scale
