// @function int(int,int)
int adjust_brightness(int level, int change) {
    int result = level + change;
    if (result > 255) {
        return 255;
    }
    if (result < 0) {
        return 0;
    }
    return result;
}
