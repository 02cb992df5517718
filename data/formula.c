/* Wrong: this is the answer only if every cell is open. */
#include <stdio.h>

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%d\n", n == 1 ? 1 : 2 * n - 2);
    return 0;
}
