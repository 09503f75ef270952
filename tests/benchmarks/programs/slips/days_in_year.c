#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int year = atoi(argv[1]);
    int days = 365;
    if (year % 400 == 0 || (year % 4 == 0 && year % 100 != 0)) {
        days = 366;
    }
    printf("%d\n", days);
    return 0;
}
