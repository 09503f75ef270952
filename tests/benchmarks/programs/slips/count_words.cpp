// @function int(std::string)
#include <string>

int count_words(std::string text) {
    int words = 0;
    bool inside = false;
    for (char c : text) {
        bool letter = c != ' ' && c != ',' && c != '.';
        if (letter && !inside) {
            words++;
        }
        inside = letter;
    }
    return words;
}
