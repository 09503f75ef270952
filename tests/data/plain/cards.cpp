#include <cstdio>
int pile[5][14], height[5];
int main() {
    int value, shape, sum = 0;
    for (int card = 0; card < 52; card++) {
        scanf("%d %d", &value, &shape);
        pile[shape][height[shape]++] = value;
    }
    while (scanf("%d", &shape) == 1 && height[shape] > 0) sum += pile[shape][--height[shape]];
    printf("%d %s\n", sum, sum % 100 == 0 ? "true" : "false");
}
