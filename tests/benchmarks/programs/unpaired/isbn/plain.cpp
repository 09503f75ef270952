#include <iostream>
#include <string>
// ISBN-10 check
bool isValid(const std::string& code) {
    int total = 0;
    int weight = 1;
    for (int index = static_cast<int>(code.size()) - 1; index >= 0; index--) {
        int digit = code[index] == 'X' ? 10 : code[index] - '0';
        total += digit * weight;
        weight++;
    }
    return total % 11 == 0;
}
int main() {
    std::string code;
    while (std::cin >> code) {
        std::cout << (isValid(code) ? "valid" : "invalid") << "\n";
    }
    return 0;
}
