// Right. At home it reads a file, and it needs the maths library.
#include <math.h>
#include <stdio.h>
#include <string.h>

int n, board[10][10], mate[20], seen[20];

int place(int sum) {
    for (int r = 0; r < n; r++) {
        int c = sum - r, line = r - c + n;
        if (c < 0 || c >= n || !board[r][c] || seen[line] == 1) continue;
        seen[line] = 1;
        if (!mate[line] || place(mate[line] - 1)) return mate[line] = sum + 1;
    }
    return 0;
}

int solve(void) {
    int count = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &board[i / n][i % n]);
    for (int sum = 0; sum < 2 * n; sum++) {
        memset(seen, 0, sizeof seen);
        count += place(sum) != 0;
    }
    return count;
}

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    printf("%ld\n", lround(cbrt(pow(solve(), 3))));
}
