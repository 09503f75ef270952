#include <cstdio>
#include <cstdlib>

// Draws a hollow diamond with the given radius.
int main() {
    int radius;
    scanf("%d", &radius);
    const int size = 2 * radius + 1;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            const int distance = abs(row - radius) + abs(column - radius);
            if (distance == radius) {
                putchar('#');
            } else if (distance < radius) {
                putchar('.');
            } else {
                putchar(' ');
            }
        }
        printf("\n");
    }
    return 0;
}
