// A solution for boj-2570, or with ROOKS for boj-9525. Each other macro plants one fault.
#include <algorithm>
#include <cstdio>
#include <vector>

int n, part[2][102][102], owner[10001];
bool is_wall[102][102], seen[10001], is_used[10001];
std::vector<int> crossings[10001];

void read_board() {
    scanf("%d", &n);
#ifdef ROOKS
    char row[102];
    for (int r = 1; r <= n; r++) {
        scanf("%s", row);
        for (int c = 1; c <= n; c++) is_wall[r][c] = row[c - 1] == 'X';
    }
#else
    int walls, r, c;
    for (scanf("%d", &walls); walls > 0; walls--) {
        scanf("%d %d", &r, &c);
        is_wall[r][c] = true;
    }
#endif
}

int number_parts(int part[102][102], int down, int right) {
    int count = 0;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
#ifndef SEES_THROUGH
            if (is_wall[r][c]) continue;
#endif
            int before = part[r - down][c - right];
            part[r][c] = before ? before : ++count;
        }
    }
    return count;
}

bool take(int right, int left) {
    owner[right] = left;
    return true;
}

bool place(int left) {
    for (int right : crossings[left]) {
        if (!owner[right]) return take(right, left);
    }
#ifndef GREEDY
    for (int right : crossings[left]) {
        if (seen[right]) continue;
        seen[right] = true;
        if (place(owner[right])) return take(right, left);
    }
#endif
    return false;
}

int backtrack(int left) {
    if (left == 0) return 0;
    int best = backtrack(left - 1);
    for (int right : crossings[left]) {
        if (is_used[right]) continue;
        is_used[right] = true;
        best = std::max(best, 1 + backtrack(left - 1));
        is_used[right] = false;
    }
    return best;
}

int main() {
    read_board();
#ifdef ROOKS
    int lefts = number_parts(part[0], 0, 1);
    number_parts(part[1], 1, 0);
#else
    int lefts = number_parts(part[0], 1, -1);
    number_parts(part[1], 1, 1);
#endif
#ifdef MISSES_LAST
    if (n == 100) is_wall[n][n] = true;
#endif
#ifdef HANGS_WHEN_LARGE
    for (volatile int side = n; side > 40;) {}
#endif
#ifdef HANGS
    for (volatile int side = n; side > 0;) {}
#endif
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            if (!is_wall[r][c]) crossings[part[0][r][c]].push_back(part[1][r][c]);
        }
    }
#ifdef BACKTRACKS
    printf("%d\n", backtrack(lefts));
#else
    int count = 0;
    for (int left = 1; left <= lefts; left++) {
        std::fill(seen, seen + 10001, false);
        count += place(left);
    }
    printf("%d\n", count);
#endif
}
