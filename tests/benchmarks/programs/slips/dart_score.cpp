// @function int(int,int)
int dart_score(int x, int y) {
    int squared = x * x + y * y;
    if (squared <= 25) {
        return 10;
    }
    if (squared <= 169) {
        return 5;
    }
    if (squared <= 625) {
        return 1;
    }
    return 0;
}
