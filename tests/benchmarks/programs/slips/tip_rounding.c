#include <stdio.h>

int main(void) {
    int dollars, cents, percent;
    scanf("%d.%d %d", &dollars, &cents, &percent);
    int bill = dollars * 100 + cents;
    int tip = (bill * percent + 50) / 100;
    int total = bill + tip;
    printf("%d.%02d\n", total / 100, total % 100);
    return 0;
}
