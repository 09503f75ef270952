#include <stdio.h>

int main(void) {
    int hour, minute;
    scanf("%d:%d", &hour, &minute);
    const char *half = hour >= 12 ? "PM" : "AM";
    int shown = hour % 12;
    if (shown == 0) {
        shown = 12;
    }
    printf("%d:%02d %s\n", shown, minute, half);
    return 0;
}
