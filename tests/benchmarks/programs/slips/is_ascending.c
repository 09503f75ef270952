// @function int(int*,int len)
int is_ascending(int *items, int len) {
    for (int i = 1; i < len; i++) {
        if (items[i] < items[i - 1]) {
            return 0;
        }
    }
    return 1;
}
