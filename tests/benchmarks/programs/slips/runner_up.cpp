// @function int(std::vector<int>)
#include <vector>

int runner_up(std::vector<int> scores) {
    int first = -1, second = -1;
    for (int score : scores) {
        if (score > first) {
            second = first;
            first = score;
        } else if (score < first && score > second) {
            second = score;
        }
    }
    return second;
}
