// Finds the text that a program's strings have in common.
#pragma once

#include <string>
#include <vector>

namespace golf {

/// A few stretches of text that stand more than once, those that would save most first.
std::vector<std::string> repeatedTexts(const std::vector<std::string>& texts);

}  // namespace golf
