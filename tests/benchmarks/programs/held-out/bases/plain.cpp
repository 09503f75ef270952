// Input: a number (-10^9 to 10^9) and a base (2 to 36).
// Output: the number written in that base, with capital letters for the digits above 9.
#include <algorithm>
#include <iostream>
#include <string>

std::string toBase(int value, int base) {
    if (value == 0) {
        return "0";
    }
    bool negative = value < 0;
    if (negative) {
        value = -value;
    }
    std::string result;
    while (value > 0) {
        int digit = value % base;
        if (digit < 10) {
            result.push_back('0' + digit);
        } else {
            result.push_back('A' + digit - 10);
        }
        value /= base;
    }
    if (negative) {
        result.push_back('-');
    }
    std::reverse(result.begin(), result.end());
    return result;
}

int main() {
    int value, base;
    std::cin >> value >> base;
    std::cout << toBase(value, base) << std::endl;
    return 0;
}
