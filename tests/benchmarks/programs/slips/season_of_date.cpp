#include <cstdio>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        int month, day;
        std::sscanf(argv[i], "%d/%d", &month, &day);
        int date = month * 100 + day;
        if (date < 320 || date >= 1221) {
            std::puts("winter");
        } else if (date < 621) {
            std::puts("spring");
        } else if (date < 923) {
            std::puts("summer");
        } else {
            std::puts("autumn");
        }
    }
    return 0;
}
