#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    while (std::cin >> n && n != 0) {
        std::vector<int> start(n), length(n);
        for (int i = 0; i < n; i++) {
            std::cin >> start[i] >> length[i];
        }
        int rooms = 0;
        for (int i = 0; i < n; i++) {
            int busy = 0;
            for (int j = 0; j < n; j++) {
                if (start[j] <= start[i] && start[i] < start[j] + length[j]) {
                    busy++;
                }
            }
            rooms = std::max(rooms, busy);
        }
        std::cout << rooms << "\n";
    }
    return 0;
}
