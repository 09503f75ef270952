// Input: a word of 1 to 60 lower-case letters.
// Output: its longest substring that is a palindrome; the leftmost one if there are several.
#include <iostream>
#include <string>
using namespace std;

bool isPalindrome(const string& text) {
    int left = 0;
    int right = text.length() - 1;
    while (left < right) {
        if (text[left] != text[right]) {
            return false;
        }
        left++;
        right--;
    }
    return true;
}

int main() {
    string word;
    cin >> word;

    string best = "";
    for (size_t start = 0; start < word.length(); start++) {
        for (size_t length = 1; start + length <= word.length(); length++) {
            string candidate = word.substr(start, length);
            if (candidate.length() > best.length() && isPalindrome(candidate)) {
                best = candidate;
            }
        }
    }
    cout << best << endl;
    return 0;
}
