// @function int(int)
int floor_root(int n) {
    int low = 0, high = 1000;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (middle * middle <= n) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}
