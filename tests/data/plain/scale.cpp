#include <cstdio>
#include <cstring>
const char* art[3][11] = {
    {"          .     _",
     "          |  _-*/\\",
     "          |-*  /  \\",
     "       _-*|   /    \\",
     "    _-*   |  /      \\",
     "   /\\     |  *------*",
     "  /  \\    |",
     " /    \\   |",
     "/      \\  |",
     "*------*  |",
     "    ______|______"},
    {"          .",
     "          |",
     "    ______|______",
     "   /\\     |     /\\",
     "  /  \\    |    /  \\",
     " /    \\   |   /    \\",
     "/      \\  |  /      \\",
     "*------*  |  *------*",
     "          |",
     "          |",
     "    ______|______"},
    {"    _     .",
     "   /\\*-_  |",
     "  /  \\  *-|",
     " /    \\   |*-_",
     "/      \\  |   *-_",
     "*------*  |     /\\",
     "          |    /  \\",
     "          |   /    \\",
     "          |  /      \\",
     "          |  *------*",
     "    ______|______"},
};
char text[2][40], grid[11][22];
int weigh(char c) {
    if (c == ' ') return 0;
    if (c >= 'a' && c <= 'z') return 2;
    if (c >= 'A' && c <= 'Z') return 4;
    return 3;
}
int main() {
    int weight[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        int length = 0;
        for (int c; (c = getchar()) != '\n';) {
            weight[side] += weigh(c);
            if (c != ' ') text[side][length++] = c;
        }
    }
    int pose = weight[0] > weight[1] ? 0 : weight[0] == weight[1] ? 1 : 2;
    for (int row = 0; row < 11; row++) sprintf(grid[row], "%-21s", art[pose][row]);
    for (int side = 0; side < 2; side++) {
        int bottom = side ? 4 + 2 * pose : 8 - 2 * pose;
        for (int i = 0; text[side][i]; i++)
            grid[bottom - i / 6][1 + 13 * side + i % 6] = text[side][i];
    }
    for (int row = 0; row < 11; row++) puts(grid[row]);
}
