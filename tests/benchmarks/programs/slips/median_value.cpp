#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char **argv) {
    std::vector<int> values;
    for (int i = 1; i < argc; i++) {
        values.push_back(std::atoi(argv[i]));
    }
    std::sort(values.begin(), values.end());
    int n = values.size();
    double median = values[n / 2];
    if (n % 2 == 0) {
        median = (values[n / 2 - 1] + values[n / 2]) / 2.0;
    }
    std::printf("%.1f\n", median);
    return 0;
}
