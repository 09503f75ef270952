#include <iostream>
#include <map>
#include <string>

using namespace std;

// Counts each word, and lists the words in order with a bar for each.
int main() {
    map<string, int> counts;
    string word;
    int total = 0;
    while (cin >> word) {
        counts[word] += 1;
        total++;
    }
    for (const auto& entry : counts) {
        cout << entry.first << ": ";
        for (int mark = 0; mark < entry.second; mark++) {
            cout << "*";
        }
        cout << endl;
    }
    cout << "total " << total << endl;
    return 0;
}
