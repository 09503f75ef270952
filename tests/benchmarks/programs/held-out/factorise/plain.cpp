// Input: a number from 2 to 1000000.
// Output: its prime factorisation, in the form "360 = 2^3 * 3^2 * 5".
#include <cstdio>

void printFactor(int prime, int exponent, bool first) {
    if (!first) {
        printf(" * ");
    }
    printf("%d", prime);
    if (exponent > 1) {
        printf("^%d", exponent);
    }
}

int main() {
    int number;
    scanf("%d", &number);
    printf("%d = ", number);

    bool first = true;
    for (int divisor = 2; divisor * divisor <= number; divisor++) {
        int exponent = 0;
        while (number % divisor == 0) {
            number /= divisor;
            exponent++;
        }
        if (exponent > 0) {
            printFactor(divisor, exponent, first);
            first = false;
        }
    }
    if (number > 1) {
        printFactor(number, 1, first);
    }
    printf("\n");
    return 0;
}
