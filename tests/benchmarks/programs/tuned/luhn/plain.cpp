// Input: one line with a card number of 1 to 19 digits, which single spaces may split into groups.
// Output: whether it passes the Luhn check.
#include <cctype>
#include <iostream>
#include <string>

bool passesLuhn(const std::string& number) {
    int sum = 0;
    bool shouldDouble = false;
    for (int i = static_cast<int>(number.size()) - 1; i >= 0; i--) {
        if (!std::isdigit(number[i])) {
            continue;
        }
        int digit = number[i] - '0';
        if (shouldDouble) {
            digit *= 2;
            if (digit > 9) {
                digit -= 9;
            }
        }
        sum += digit;
        shouldDouble = !shouldDouble;
    }
    return sum % 10 == 0;
}

int main() {
    std::string number;
    std::getline(std::cin, number);
    if (passesLuhn(number)) {
        std::cout << "valid" << std::endl;
    } else {
        std::cout << "invalid" << std::endl;
    }
    return 0;
}
