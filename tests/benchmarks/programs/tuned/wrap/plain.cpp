// Input: a width (1 to 80) on the first line, then 1 to 100 words, none longer than the width,
// with one space or one newline between each two.
// Output: the words, with as many on each line as fit in the width.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::size_t width;
    std::cin >> width;

    std::vector<std::string> lines;
    std::string current;
    std::string word;
    while (std::cin >> word) {
        if (current.empty()) {
            current = word;
        } else if (current.length() + 1 + word.length() <= width) {
            current += " " + word;
        } else {
            lines.push_back(current);
            current = word;
        }
    }
    lines.push_back(current);

    for (const std::string& line : lines) {
        std::cout << line << "\n";
    }
    return 0;
}
