#include <iostream>
#include <string>

const int kShift = 13;
const int kLetters = 26;

char rotateLetter(char letter) {
    if (letter >= 'a' && letter <= 'z') {
        return 'a' + (letter - 'a' + kShift) % kLetters;
    }
    if (letter >= 'A' && letter <= 'Z') {
        return 'A' + (letter - 'A' + kShift) % kLetters;
    }
    return letter;
}

// Applies ROT13 to every line.
int main() {
    std::string line;
    while (std::getline(std::cin, line)) {
        std::string result = "";
        for (std::size_t index = 0; index < line.size(); index++) {
            result += rotateLetter(line[index]);
        }
        std::cout << result << std::endl;
    }
    return 0;
}
