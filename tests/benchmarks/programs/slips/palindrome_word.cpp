#include <iostream>
#include <string>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        std::string word = argv[i];
        int n = word.size();
        bool mirrored = true;
        for (int j = 0; j < n / 2; j++) {
            if (word[j] != word[n - 1 - j]) {
                mirrored = false;
            }
        }
        std::cout << (mirrored ? "yes" : "no") << "\n";
    }
    return 0;
}
