// Input: 1 to 100 commands in one word: L and R turn, F steps forward unless a wall is in the way.
// Output: where a robot ends on a 10 by 10 floor, and which way it faces. It starts at 0 0, facing north.
#include <iostream>
#include <string>

class Robot {
public:
    explicit Robot(int size) : size(size), x(0), y(0), heading(0) {}

    void turnLeft() { heading = (heading + 3) % 4; }
    void turnRight() { heading = (heading + 1) % 4; }

    void forward() {
        static const int dx[] = {0, 1, 0, -1};
        static const int dy[] = {1, 0, -1, 0};
        int nextX = x + dx[heading];
        int nextY = y + dy[heading];
        if (nextX >= 0 && nextX < size && nextY >= 0 && nextY < size) {
            x = nextX;
            y = nextY;
        }
    }

    void report() const {
        const std::string names = "NESW";
        std::cout << x << " " << y << " " << names[heading] << std::endl;
    }

private:
    int size;
    int x, y;
    int heading;
};

int main() {
    std::string commands;
    std::cin >> commands;
    Robot robot(10);
    for (char command : commands) {
        switch (command) {
            case 'L': robot.turnLeft(); break;
            case 'R': robot.turnRight(); break;
            case 'F': robot.forward(); break;
        }
    }
    robot.report();
    return 0;
}
