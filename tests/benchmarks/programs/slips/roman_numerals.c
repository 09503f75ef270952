#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int values[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    const char *signs[] = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
    for (int i = 1; i < argc; i++) {
        int n = atoi(argv[i]);
        for (int j = 0; j < 13; j++) {
            while (n >= values[j]) {
                printf("%s", signs[j]);
                n -= values[j];
            }
        }
        printf("\n");
    }
    return 0;
}
