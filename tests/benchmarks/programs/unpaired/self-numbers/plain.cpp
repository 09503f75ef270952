#include <iostream>
#include <set>
int digitSum(int number) {
    int sum = 0;
    while (number > 0) {
        sum += number % 10;
        number /= 10;
    }
    return sum;
}
bool isSelf(int number) {
    std::set<int> made;
    for (int from = 1; from < number; from++) made.insert(from + digitSum(from));
    return made.find(number) == made.end();
}
int main() {
    for (int number = 1; number <= 150; number++) {
        if (isSelf(number)) std::cout << number << std::endl;
    }
    return 0;
}
