#include <cstdio>

// Says whether a number has no divisor but 1 and itself.
bool isPrime(int number) {
    if (number < 2) {
        return false;
    }
    for (int divisor = 2; divisor * divisor <= number; divisor++) {
        if (number % divisor == 0) {
            return false;
        }
    }
    return true;
}

// Prints the primes up to a limit, and how many there are.
int main() {
    int limit = 0;
    scanf("%d", &limit);
    int found = 0;
    for (int candidate = 1; candidate <= limit; candidate++) {
        if (isPrime(candidate)) {
            printf("%d\n", candidate);
            found = found + 1;
        }
    }
    printf("%d primes\n", found);
    return 0;
}
