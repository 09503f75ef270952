#include <iostream>
#include <string>
bool isFilled(int row, int column) {
    while (row > 0 || column > 0) {
        if (column % 2 > row % 2) return false;
        row /= 2;
        column /= 2;
    }
    return true;
}
int main() {
    const int size = 16;
    for (int row = 0; row < size; ++row) {
        std::string line(size - 1 - row, ' ');
        for (int column = 0; column <= row; ++column) {
            line += isFilled(row, column) ? "* " : "  ";
        }
        std::cout << line << '\n';
    }
    return 0;
}
