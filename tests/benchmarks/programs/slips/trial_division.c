#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int prime = n >= 2;
    for (int d = 2; d * d <= n; d++) {
        if (n % d == 0) {
            prime = 0;
        }
    }
    puts(prime ? "prime" : "not prime");
    return 0;
}
