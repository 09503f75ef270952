#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        int n = atoi(argv[i]);
        int sum = 1;
        for (int d = 2; d * d <= n; d++) {
            if (n % d == 0) {
                sum += d;
                if (d * d != n) {
                    sum += n / d;
                }
            }
        }
        puts(sum == n ? "perfect" : sum > n ? "abundant" : "deficient");
    }
    return 0;
}
