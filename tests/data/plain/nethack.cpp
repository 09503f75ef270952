#include <cstdio>
#include <cstdlib>
#include <ctime>
int x = 3, y = 2, ax, ay;
void show() {
    for (int row = 0; row < 5; row++) {
        for (int col = 0; col < 16; col++)
            putchar(col == x && row == y ? '@' : col == ax && row == ay ? '"' : '.');
        putchar('\n');
    }
}
int main() {
    srand(time(0));
    do {
        ax = rand() % 16;
        ay = rand() % 5;
    } while (ax == x && ay == y);
    show();
    while (x != ax || y != ay) {
        int key = getchar();
        if (key == 'w' && y > 0) y--;
        if (key == 'a' && x > 0) x--;
        if (key == 's' && y < 4) y++;
        if (key == 'd' && x < 15) x++;
        show();
    }
}
