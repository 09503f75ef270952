#include <iostream>

// Prints the length and the peak of a number's Collatz sequence.
int main() {
    long long value = 0;
    std::cin >> value;
    long long peak = value;
    int steps = 0;
    while (value != 1) {
        if (value % 2 == 0) {
            value = value / 2;
        } else {
            value = 3 * value + 1;
        }
        if (value > peak) {
            peak = value;
        }
        steps = steps + 1;
    }
    std::cout << steps << " steps, peak " << peak << std::endl;
    return 0;
}
