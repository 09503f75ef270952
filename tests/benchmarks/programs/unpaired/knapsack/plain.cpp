#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
template <typename T> void chmax(T& a, T b) { if (a < b) a = b; }
int main() {
    int n, capacity;
    cin >> n >> capacity;
    vector<pair<int, long long>> items(n);
    for (int i = 0; i < n; i++) cin >> items[i].first >> items[i].second;
    vector<long long> best(capacity + 1, 0);
    for (const auto& item : items) {
        for (int w = capacity; w >= item.first; w--) chmax(best[w], best[w - item.first] + item.second);
    }
    cout << *max_element(best.begin(), best.end()) << endl;
    return 0;
}
