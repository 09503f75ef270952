#include <array>
#include <cstdio>

std::array<int, 3> parse(const char *text) {
    std::array<int, 3> parts{};
    std::sscanf(text, "%d.%d.%d", &parts[0], &parts[1], &parts[2]);
    return parts;
}

int main(int argc, char **argv) {
    std::array<int, 3> left = parse(argv[1]);
    std::array<int, 3> right = parse(argv[2]);
    if (left < right) {
        std::puts("older");
    } else if (right < left) {
        std::puts("newer");
    } else {
        std::puts("same");
    }
    return 0;
}
