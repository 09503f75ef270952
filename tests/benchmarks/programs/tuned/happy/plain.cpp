// Prints the happy numbers from 1 to 200, one on each line.
#include <iostream>
#include <set>

int sumOfSquaredDigits(int number) {
    int sum = 0;
    while (number > 0) {
        int digit = number % 10;
        sum += digit * digit;
        number /= 10;
    }
    return sum;
}

bool isHappy(int number) {
    std::set<int> seen;
    while (number != 1 && seen.count(number) == 0) {
        seen.insert(number);
        number = sumOfSquaredDigits(number);
    }
    return number == 1;
}

int main() {
    for (int candidate = 1; candidate <= 200; candidate++) {
        if (isHappy(candidate)) {
            std::cout << candidate << std::endl;
        }
    }
    return 0;
}
