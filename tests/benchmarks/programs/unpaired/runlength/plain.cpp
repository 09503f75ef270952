#include <cstdio>
#include <cstring>

// Writes one run: the character, and its count if there is more than one.
void writeRun(char character, int count) {
    if (count > 1) {
        printf("%d", count);
    }
    printf("%c", character);
}

// Run-length encodes a word.
int main() {
    char word[256];
    if (scanf("%255s", word) != 1) {
        return 0;
    }
    const int length = strlen(word);
    int start = 0;
    while (start < length) {
        int end = start;
        while (end < length && word[end] == word[start]) {
            end++;
        }
        writeRun(word[start], end - start);
        start = end;
    }
    printf("\n");
    return 0;
}
