#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1 && n != 0) {
        int sum = 0, lowest = 1000, highest = 0;
        for (int i = 0; i < n; i++) {
            int mark;
            scanf("%d", &mark);
            sum += mark;
            if (mark < lowest) {
                lowest = mark;
            }
            if (mark > highest) {
                highest = mark;
            }
        }
        printf("%d\n", (sum - lowest - highest) / (n - 2));
    }
    return 0;
}
