// Weighs two strings, given as two arguments or as two lines on standard input.
#include <iostream>
#include <stdexcept>
#include <vector>

#include "scale.hpp"

namespace {

constexpr int kBadInput = 2;

std::string readLine(const std::string& side) {
    std::string line;
    if (!std::getline(std::cin, line)) {
        throw std::invalid_argument("the input has no line for the " + side + " string");
    }
    if (!line.empty() && line.back() == '\r') line.pop_back();
    return line;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        std::vector<std::string> texts(argv + 1, argv + argc);
        if (texts.empty()) texts = {readLine("left"), readLine("right")};
        if (texts.size() != 2) throw std::invalid_argument("usage: reference [LEFT RIGHT]");
        std::cout << scale::draw(texts[0], texts[1]);
        return 0;
    } catch (const std::invalid_argument& error) {
        std::cerr << "scale: " << error.what() << '\n';
        return kBadInput;
    }
}
