// @function int(int*,int len)
int best_stretch(int *gains, int len) {
    int best = gains[0];
    int current = 0;
    for (int i = 0; i < len; i++) {
        if (current < 0) {
            current = 0;
        }
        current += gains[i];
        if (current > best) {
            best = current;
        }
    }
    return best;
}
