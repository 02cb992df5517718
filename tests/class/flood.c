// Too much output: the loop never sees the end of the input.
#include <stdio.h>

int main(void) {
    int cell;
    while (scanf("%d", &cell)) printf("%d\n", cell);
}
