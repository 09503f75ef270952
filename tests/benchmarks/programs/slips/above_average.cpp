#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> scores(n);
    int sum = 0;
    for (int &score : scores) {
        std::cin >> score;
        sum += score;
    }
    int above = 0;
    for (int score : scores) {
        if (score * n > sum) {
            above++;
        }
    }
    std::cout << above << "\n";
    return 0;
}
