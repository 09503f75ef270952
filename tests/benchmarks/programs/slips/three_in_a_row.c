#include <stdio.h>

char board[3][4];

int wins(char p) {
    for (int i = 0; i < 3; i++) {
        if (board[i][0] == p && board[i][1] == p && board[i][2] == p) {
            return 1;
        }
        if (board[0][i] == p && board[1][i] == p && board[2][i] == p) {
            return 1;
        }
    }
    if (board[1][1] != p) {
        return 0;
    }
    return (board[0][0] == p && board[2][2] == p) || (board[0][2] == p && board[2][0] == p);
}

int main(void) {
    for (int i = 0; i < 3; i++) {
        scanf("%3s", board[i]);
    }
    puts(wins('X') ? "X" : wins('O') ? "O" : "none");
    return 0;
}
