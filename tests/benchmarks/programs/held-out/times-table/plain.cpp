// Prints the multiplication table up to 12 times 12, with a heading row and column.
#include <iomanip>
#include <iostream>

int main() {
    const int size = 12;

    std::cout << "   |";
    for (int column = 1; column <= size; column++) {
        std::cout << std::setw(4) << column;
    }
    std::cout << "\n---+";
    for (int column = 1; column <= size; column++) {
        std::cout << "----";
    }
    std::cout << "\n";

    for (int row = 1; row <= size; row++) {
        std::cout << std::setw(2) << row << " |";
        for (int column = 1; column <= size; column++) {
            std::cout << std::setw(4) << row * column;
        }
        std::cout << "\n";
    }
    return 0;
}
