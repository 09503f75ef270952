// Input: the number of intervals (1 to 50), then each one's ends (0 <= low < high <= 1000).
// Output: the intervals left after merging those that overlap or touch, in order, then the length they cover.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

using Interval = std::pair<int, int>;

int main() {
    int count;
    std::cin >> count;
    std::vector<Interval> intervals(count);
    for (auto& interval : intervals) {
        std::cin >> interval.first >> interval.second;
    }
    std::sort(intervals.begin(), intervals.end(),
              [](const Interval& a, const Interval& b) { return a.first < b.first; });

    std::vector<Interval> merged;
    for (const auto& interval : intervals) {
        if (merged.empty() || merged.back().second < interval.first) {
            merged.push_back(interval);
        } else {
            merged.back().second = std::max(merged.back().second, interval.second);
        }
    }

    for (const auto& [low, high] : merged) {
        std::cout << "[" << low << ", " << high << "]\n";
    }
    int covered = std::accumulate(merged.begin(), merged.end(), 0, [](int sum, const Interval& interval) {
        return sum + interval.second - interval.first;
    });
    std::cout << "covered: " << covered << "\n";
    return 0;
}
