// A student's second idea for Baekjoon 1799: always take the cell that attacks the fewest open cells.
#include <stdio.h>
#include <stdlib.h>

int n, board[10][10];

// Counts the open cells on the diagonals through (r, c), and closes them if asked to.
int attack(int r, int c, int closes) {
    int count = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (board[i][j] && abs(i - r) == abs(j - c)) {
                count++;
                if (closes) board[i][j] = 0;
            }
    return count;
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[i / n][i % n]);
    for (int bishops = 0;; bishops++) {
        int best = -1;
        for (int i = 0; i < n * n; i++)
            if (board[i / n][i % n] && (best < 0 || attack(i / n, i % n, 0) < attack(best / n, best % n, 0))) best = i;
        if (best < 0) return printf("%d\n", bishops) < 0;
        attack(best / n, best % n, 1);
    }
}
