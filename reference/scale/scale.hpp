// The rules of Weigh your words, with no input or output. See README.md.
#pragma once

#include <string>
#include <string_view>

namespace scale {

constexpr std::size_t kPanWidth = 6;
constexpr std::size_t kPanHeight = 5;
constexpr std::size_t kLongestText = kPanWidth * kPanHeight;

enum class Tilt { LeftHeavier, Level, RightHeavier };

/// Throws std::invalid_argument unless the text is printable ASCII that fits on a pan.
void validate(std::string_view text, std::string_view side);

int weigh(std::string_view text);
Tilt tilt(std::string_view left, std::string_view right);

/// The scale with both texts on its pans, which fill from the bottom row up and from left to right.
std::string draw(std::string_view left, std::string_view right);

}  // namespace scale
