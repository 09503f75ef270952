#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int best = -1, winner = 0, total = 0;
    for (int candidate = 1; candidate <= n; candidate++) {
        int votes;
        std::cin >> votes;
        total += votes;
        if (votes > best) {
            best = votes;
            winner = candidate;
        }
    }
    std::cout << winner << (2 * best > total ? " majority" : " plurality") << "\n";
    return 0;
}
