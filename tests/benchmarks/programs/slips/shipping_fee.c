#include <stdio.h>

int main(void) {
    int total;
    scanf("%d", &total);
    int fee;
    if (total >= 10000) {
        fee = 0;
    } else if (total >= 2500) {
        fee = 300;
    } else {
        fee = 550;
    }
    printf("%d\n", total + fee);
    return 0;
}
