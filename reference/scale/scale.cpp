#include "scale.hpp"

#include <array>
#include <stdexcept>
#include <vector>

namespace scale {
namespace {

constexpr int kSpaceWeight = 0;
constexpr int kLowercaseWeight = 2;
constexpr int kUppercaseWeight = 4;
constexpr int kOtherWeight = 3;

constexpr std::size_t kRows = 11;
constexpr std::size_t kLeftPanColumn = 1;
constexpr std::size_t kRightPanColumn = 14;
constexpr std::size_t kRaisedPanRow = 5;
constexpr std::size_t kLevelPanRow = 7;
constexpr std::size_t kLoweredPanRow = 9;

/// An empty scale, and the rows that hold its pans' dashes.
struct Pose {
    std::array<std::string_view, kRows> rows;
    std::size_t leftPanRow;
    std::size_t rightPanRow;
};

constexpr Pose kLeftHeavier{
    {
        R"(          .     _)",
        R"(          |  _-*/\)",
        R"(          |-*  /  \)",
        R"(       _-*|   /    \)",
        R"(    _-*   |  /      \)",
        R"(   /\     |  *------*)",
        R"(  /  \    |)",
        R"( /    \   |)",
        R"(/      \  |)",
        R"(*------*  |)",
        R"(    ______|______)",
    },
    kLoweredPanRow,
    kRaisedPanRow,
};

constexpr Pose kLevel{
    {
        R"(          .)",
        R"(          |)",
        R"(    ______|______)",
        R"(   /\     |     /\)",
        R"(  /  \    |    /  \)",
        R"( /    \   |   /    \)",
        R"(/      \  |  /      \)",
        R"(*------*  |  *------*)",
        R"(          |)",
        R"(          |)",
        R"(    ______|______)",
    },
    kLevelPanRow,
    kLevelPanRow,
};

constexpr Pose kRightHeavier{
    {
        R"(    _     .)",
        R"(   /\*-_  |)",
        R"(  /  \  *-|)",
        R"( /    \   |*-_)",
        R"(/      \  |   *-_)",
        R"(*------*  |     /\)",
        R"(          |    /  \)",
        R"(          |   /    \)",
        R"(          |  /      \)",
        R"(          |  *------*)",
        R"(    ______|______)",
    },
    kRaisedPanRow,
    kLoweredPanRow,
};

const Pose& poseFor(Tilt tilt) {
    if (tilt == Tilt::Level) return kLevel;
    return tilt == Tilt::LeftHeavier ? kLeftHeavier : kRightHeavier;
}

int weighCharacter(char character) {
    if (character == ' ') return kSpaceWeight;
    if (character >= 'a' && character <= 'z') return kLowercaseWeight;
    if (character >= 'A' && character <= 'Z') return kUppercaseWeight;
    return kOtherWeight;
}

void loadPan(std::vector<std::string>& rows, std::size_t panRow, std::size_t panColumn,
             std::string_view text) {
    std::size_t placed = 0;
    for (const char character : text) {
        if (character == ' ') continue;
        std::string& row = rows[panRow - 1 - placed / kPanWidth];
        const std::size_t column = panColumn + placed % kPanWidth;
        if (row.size() <= column) row.resize(column + 1, ' ');
        row[column] = character;
        ++placed;
    }
}

}  // namespace

void validate(std::string_view text, std::string_view side) {
    const std::string subject = "the " + std::string(side) + " string has ";
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] < ' ' || text[i] > '~') {
            throw std::invalid_argument(subject +
                                        "a character that is not printable ASCII, at byte " +
                                        std::to_string(i + 1));
        }
    }
    if (text.size() > kLongestText) {
        throw std::invalid_argument(subject + std::to_string(text.size()) +
                                    " characters; the most is " + std::to_string(kLongestText));
    }
}

int weigh(std::string_view text) {
    int weight = 0;
    for (const char character : text) weight += weighCharacter(character);
    return weight;
}

Tilt tilt(std::string_view left, std::string_view right) {
    const int difference = weigh(left) - weigh(right);
    if (difference == 0) return Tilt::Level;
    return difference > 0 ? Tilt::LeftHeavier : Tilt::RightHeavier;
}

std::string draw(std::string_view left, std::string_view right) {
    validate(left, "left");
    validate(right, "right");
    const Pose& pose = poseFor(tilt(left, right));
    std::vector<std::string> rows(pose.rows.begin(), pose.rows.end());
    loadPan(rows, pose.leftPanRow, kLeftPanColumn, left);
    loadPan(rows, pose.rightPanRow, kRightPanColumn, right);
    std::string drawing;
    for (const std::string& row : rows) drawing += row + '\n';
    return drawing;
}

}  // namespace scale
