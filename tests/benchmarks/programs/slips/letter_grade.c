#include <stdio.h>

int main(void) {
    int score;
    scanf("%d", &score);
    char grade = 'F';
    if (score >= 90) {
        grade = 'A';
    } else if (score >= 80) {
        grade = 'B';
    } else if (score >= 65) {
        grade = 'C';
    } else if (score >= 50) {
        grade = 'D';
    }
    printf("%c\n", grade);
    return 0;
}
