#include <iostream>

using namespace std;

long long greatestDivisor(long long first, long long second) {
    while (second != 0) {
        long long remainder = first % second;
        first = second;
        second = remainder;
    }
    return first;
}

// Adds positive fractions, and prints the sum in lowest terms.
int main() {
    long long numerator = 0;
    long long denominator = 1;
    long long top, bottom;
    while (cin >> top >> bottom) {
        numerator = numerator * bottom + top * denominator;
        denominator = denominator * bottom;
        long long divisor = greatestDivisor(numerator, denominator);
        numerator = numerator / divisor;
        denominator = denominator / divisor;
    }
    if (denominator == 1) {
        cout << numerator << endl;
    } else {
        cout << numerator << "/" << denominator << endl;
    }
    return 0;
}
