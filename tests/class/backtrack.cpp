// Too slow: everyone's first attempt.
#include <algorithm>
#include <iostream>

int n, board[100];
bool sums[20], differences[20];

int most(int i) {
    if (i == n * n) return 0;
    int best = most(i + 1), sum = i / n + i % n, difference = i / n - i % n + n;
    if (board[i] && !sums[sum] && !differences[difference]) {
        sums[sum] = differences[difference] = true;
        best = std::max(best, 1 + most(i + 1));
        sums[sum] = differences[difference] = false;
    }
    return best;
}

int main() {
    std::cin >> n;
    for (int i = 0; i < n * n; i++) std::cin >> board[i];
    std::cout << most(0) << "\n";
}
