// Draws a Sierpinski carpet of 27 by 27 cells.
#include <iostream>
#include <string>

const int SIZE = 27;

bool isFilled(int row, int column) {
    while (row > 0 || column > 0) {
        if (row % 3 == 1 && column % 3 == 1) {
            return false;
        }
        row /= 3;
        column /= 3;
    }
    return true;
}

int main() {
    for (int row = 0; row < SIZE; row++) {
        std::string line;
        for (int column = 0; column < SIZE; column++) {
            if (isFilled(row, column)) {
                line += '#';
            } else {
                line += ' ';
            }
        }
        std::cout << line << '\n';
    }
    return 0;
}
