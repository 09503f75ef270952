#include <algorithm>
#include <iostream>

int read_time() {
    int hour, minute;
    char colon;
    std::cin >> hour >> colon >> minute;
    return hour * 60 + minute;
}

int main() {
    int arrival = read_time();
    int departure = read_time();
    int stay = departure - arrival;
    if (stay < 0) {
        stay += 24 * 60;
    }
    int fee = 0;
    if (stay > 15) {
        fee = std::min((stay + 59) / 60 * 3, 25);
    }
    std::cout << fee << "\n";
    return 0;
}
