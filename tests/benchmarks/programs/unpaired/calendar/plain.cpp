#include <cstdio>

struct Month {
    int firstWeekday;
    int days;
};

// Draws a month, given the weekday that it starts on and its length.
int main() {
    Month month;
    scanf("%d %d", &month.firstWeekday, &month.days);
    printf("Mo Tu We Th Fr Sa Su\n");
    for (int blank = 0; blank < month.firstWeekday; blank++) {
        printf("   ");
    }
    for (int day = 1; day <= month.days; day++) {
        printf("%2d", day);
        const bool endOfWeek = (month.firstWeekday + day) % 7 == 0;
        if (endOfWeek || day == month.days) {
            printf("\n");
        } else {
            printf(" ");
        }
    }
    return 0;
}
