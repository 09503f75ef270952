#include <cstdio>
#include <vector>

// Prints the first rows of Pascal's triangle.
int main() {
    int rows;
    scanf("%d", &rows);
    std::vector<int> current;
    for (int row = 0; row < rows; row++) {
        std::vector<int> next(row + 1, 1);
        for (int index = 1; index < row; index++) {
            next[index] = current[index - 1] + current[index];
        }
        current = next;
        for (int index = 0; index <= row; index++) {
            if (index != 0) {
                printf(" ");
            }
            printf("%d", current[index]);
        }
        printf("\n");
    }
    return 0;
}
