// Right. At home it reads a file. It has a 12 MB local array, and recurses deeply.
#include <cstdio>
#include <map>
#include <set>
#include <vector>

std::map<int, std::vector<int>> crossings;
std::map<int, int> mates;

bool place(int sum, std::set<int>& seen) {
    for (int line : crossings[sum])
        if (seen.insert(line).second && (!mates.count(line) || place(mates[line], seen))) {
            mates[line] = sum;
            return true;
        }
    return false;
}

int deep(int depth) {
    volatile int frame[16] = {depth};
    return depth ? deep(depth - 1) + frame[1] : 0;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    volatile int table[3000000];
    for (int i = 0; i < 3000000; i += 1024) table[i] = 0;
    int n, cell;
    scanf("%d", &n);
    for (int i = 0; i < n * n && scanf("%d", &cell) == 1; i++)
        if (cell) crossings[i / n + i % n].push_back(i / n - i % n);
    for (auto& [sum, lines] : crossings) {
        std::set<int> seen;
        place(sum, seen);
    }
    printf("%zu\n", mates.size() + table[0] + deep(200000));
}
