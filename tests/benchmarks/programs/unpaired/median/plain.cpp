#include <algorithm>
#include <iostream>
#include <vector>

int sumOf(const std::vector<int>& numbers) {
    int sum = 0;
    for (int number : numbers) {
        sum = sum + number;
    }
    return sum;
}

// Reads a count and that many numbers, and prints their range, sum and doubled median.
int main() {
    int count;
    std::cin >> count;
    std::vector<int> numbers(count);
    for (int index = 0; index < count; index++) {
        std::cin >> numbers[index];
    }
    std::sort(numbers.begin(), numbers.end());
    int doubledMedian;
    if (count % 2 == 1) {
        doubledMedian = 2 * numbers[count / 2];
    } else {
        doubledMedian = numbers[count / 2 - 1] + numbers[count / 2];
    }
    std::cout << "range " << numbers.back() - numbers.front() << "\n";
    std::cout << "sum " << sumOf(numbers) << "\n";
    std::cout << "twice the median " << doubledMedian << "\n";
    return 0;
}
