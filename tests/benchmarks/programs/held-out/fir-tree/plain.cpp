// Draws a fir tree of four tiers on a short trunk.
#include <iostream>
using namespace std;

const int TIERS = 4;
const int TIER_HEIGHT = 4;
const int TRUNK_HEIGHT = 2;

void repeat(char symbol, int count) {
    for (int i = 0; i < count; i++) {
        cout << symbol;
    }
}

int main() {
    int widest = 2 * (TIERS - 1) + TIER_HEIGHT - 1;
    for (int tier = 0; tier < TIERS; tier++) {
        for (int row = 0; row < TIER_HEIGHT; row++) {
            int half = 2 * tier + row;
            repeat(' ', widest - half);
            cout << '/';
            repeat('*', 2 * half);
            cout << '\\' << endl;
        }
    }
    for (int row = 0; row < TRUNK_HEIGHT; row++) {
        repeat(' ', widest);
        cout << "||" << endl;
    }
    return 0;
}
