#include <cstdio>

static const int kValues[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
static const char* kSymbols[] = {"M",  "CM", "D",  "CD", "C",  "XC", "L",
                                 "XL", "X",  "IX", "V",  "IV", "I"};

void printRoman(int number) {
    int index = 0;
    while (number > 0) {
        if (number >= kValues[index]) {
            printf("%s", kSymbols[index]);
            number = number - kValues[index];
        } else {
            index = index + 1;
        }
    }
    printf("\n");
}

// Writes each number in Roman numerals.
int main() {
    int number;
    while (scanf("%d", &number) == 1) {
        printRoman(number);
    }
    return 0;
}
