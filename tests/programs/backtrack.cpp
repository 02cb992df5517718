// The backtrackers of docs/method.md. Define BY_COLOURS, BY_LINES, both or neither.
// It solves boj-1799, or with WALLS boj-2570.
#include <algorithm>
#include <iostream>
#include <vector>

struct Cell {
    int left, right;
};
using Groups = std::vector<std::vector<Cell>>;

int n, line[2][102][102];
bool is_open[102][102], is_wall[102][102], is_used[2][10001];

void read_board() {
    std::cin >> n;
#ifdef WALLS
    int walls, r, c;
    for (std::cin >> walls; walls > 0 && std::cin >> r >> c; walls--) is_wall[r][c] = true;
    for (r = 1; r <= n; r++)
        for (c = 1; c <= n; c++) is_open[r][c] = !is_wall[r][c];
#else
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) std::cin >> is_open[r][c];
#endif
}

int number_lines(int line[102][102], int step) {
    int count = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (!is_wall[r][c]) line[r][c] = line[r - 1][c + step] ? line[r - 1][c + step] : ++count;
    return count;
}

// Of each group of cells, one or none gets a bishop.
int most(const Groups &groups, size_t next) {
    if (next == groups.size()) return 0;
    int best = most(groups, next + 1);
    for (Cell cell : groups[next]) {
        if (is_used[0][cell.left] || is_used[1][cell.right]) continue;
        is_used[0][cell.left] = is_used[1][cell.right] = true;
        best = std::max(best, 1 + most(groups, next + 1));
        is_used[0][cell.left] = is_used[1][cell.right] = false;
    }
    return best;
}

int main() {
    read_board();
    [[maybe_unused]] int lefts = number_lines(line[0], 1);
    number_lines(line[1], -1);
    Groups searches[2];
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            if (!is_open[r][c]) continue;
            Cell cell = {line[0][r][c], line[1][r][c]};
#ifdef BY_COLOURS
            Groups &groups = searches[(r + c) % 2];
#else
            Groups &groups = searches[0];
#endif
#ifdef BY_LINES
            groups.resize(lefts + 1);
            groups[cell.left].push_back(cell);
#else
            groups.push_back({cell});
#endif
        }
    }
    std::cout << most(searches[0], 0) + most(searches[1], 0) << "\n";
}
