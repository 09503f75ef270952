#include <iostream>

long long gcd(long long a, long long b) {
    while (b != 0) {
        long long rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int main() {
    long long a, b;
    while (std::cin >> a >> b) {
        long long divisor = gcd(a, b);
        std::cout << divisor << " " << a / divisor * b << "\n";
    }
    return 0;
}
