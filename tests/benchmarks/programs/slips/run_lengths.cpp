#include <iostream>
#include <string>

int main() {
    std::string text;
    std::cin >> text;
    std::size_t start = 0;
    while (start < text.size()) {
        std::size_t end = start;
        while (end < text.size() && text[end] == text[start]) {
            end++;
        }
        if (end - start > 3) {
            std::cout << end - start << text[start];
        } else {
            std::cout << text.substr(start, end - start);
        }
        start = end;
    }
    std::cout << "\n";
    return 0;
}
