#include <iostream>

int main() {
    int kilograms, centimetres;
    std::cin >> kilograms >> centimetres;
    double index = kilograms * 10000.0 / (centimetres * centimetres);
    if (index < 18.5) {
        std::cout << "under\n";
    } else if (index < 25.0) {
        std::cout << "normal\n";
    } else if (index < 30.0) {
        std::cout << "over\n";
    } else {
        std::cout << "obese\n";
    }
    return 0;
}
