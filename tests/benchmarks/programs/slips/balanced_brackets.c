// @function int(char*)
int balanced(char *text) {
    char expected[32];
    int depth = 0;
    for (int i = 0; text[i] != '\0'; i++) {
        if (text[i] == '(') {
            expected[depth++] = ')';
        } else if (text[i] == '[') {
            expected[depth++] = ']';
        } else if (depth == 0 || expected[--depth] != text[i]) {
            return 0;
        }
    }
    return depth == 0;
}
