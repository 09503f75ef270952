// @function int(int,int)
#include <cstdlib>

int nearest_quotient(int dividend, int divisor) {
    int quotient = dividend / divisor;
    int remainder = std::abs(dividend % divisor);
    if (2 * remainder >= divisor) {
        quotient += dividend < 0 ? -1 : 1;
    }
    return quotient;
}
