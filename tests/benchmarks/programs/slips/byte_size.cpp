#include <cstdio>
#include <cstdlib>

int main(int argc, char **argv) {
    int bytes = std::atoi(argv[1]);
    if (bytes < 1024) {
        std::printf("%d B\n", bytes);
    } else if (bytes < 1024 * 1024) {
        std::printf("%.1f KiB\n", bytes / 1024.0);
    } else {
        std::printf("%.1f MiB\n", bytes / (1024.0 * 1024.0));
    }
    return 0;
}
