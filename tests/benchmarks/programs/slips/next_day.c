#include <stdio.h>

int main(void) {
    int year, month, day;
    scanf("%d-%d-%d", &year, &month, &day);
    int length = 31;
    if (month == 2) {
        int leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        length = 28 + leap;
    } else if (month == 4 || month == 6 || month == 9 || month == 11) {
        length = 30;
    }
    day++;
    if (day > length) {
        day = 1;
        month++;
    }
    if (month > 12) {
        month = 1;
        year++;
    }
    printf("%d-%02d-%02d\n", year, month, day);
    return 0;
}
