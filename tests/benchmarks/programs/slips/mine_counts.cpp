#include <iostream>
#include <string>
#include <vector>

int main() {
    int height, width;
    std::cin >> height >> width;
    std::vector<std::string> grid(height);
    for (std::string &row : grid) {
        std::cin >> row;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int mines = 0;
            for (int v = y - 1; v <= y + 1; v++) {
                for (int u = x - 1; u <= x + 1; u++) {
                    if (v >= 0 && v < height && u >= 0 && u < width && grid[v][u] == '*') {
                        mines++;
                    }
                }
            }
            std::cout << (grid[y][x] == '*' ? '*' : char('0' + mines));
        }
        std::cout << "\n";
    }
    return 0;
}
