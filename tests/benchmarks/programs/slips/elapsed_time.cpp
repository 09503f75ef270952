#include <cstdio>
#include <cstdlib>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        int seconds = std::atoi(argv[i]);
        if (seconds >= 3600) {
            std::printf("%d:%02d:%02d\n", seconds / 3600, seconds / 60 % 60, seconds % 60);
        } else if (seconds >= 60) {
            std::printf("%d:%02d\n", seconds / 60, seconds % 60);
        } else {
            std::printf("%ds\n", seconds);
        }
    }
    return 0;
}
