#include <iostream>
#include <sstream>
#include <string>
#include <vector>
std::vector<std::string> split(const std::string& line) {
    std::vector<std::string> words;
    std::istringstream stream(line);
    std::string word;
    while (stream >> word) words.push_back(word);
    return words;
}
int main() {
    std::string line;
    std::getline(std::cin, line);
    std::string initials;
    std::size_t longest = 0;
    for (const std::string& word : split(line)) {
        if (!initials.empty()) initials += ".";
        initials += static_cast<char>(std::toupper(word[0]));
        if (word.size() > longest) longest = word.size();
    }
    std::cout << initials << " " << longest << std::endl;
    return 0;
}
