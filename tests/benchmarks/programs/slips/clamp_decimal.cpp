#include <iomanip>
#include <iostream>

int main() {
    double charge;
    std::cin >> charge;
    if (charge < 10.0) {
        charge = 10.0;
    }
    std::cout << std::fixed << std::setprecision(1) << charge << "\n";
    return 0;
}
