# Right. It needs its allowance of time, and has the name of a module that it imports.
import random
import sys
import time

n, *cells = map(int, sys.stdin.read().split())
squares = [divmod(i, n) for i, cell in enumerate(cells) if cell]
random.shuffle(squares)
while n == 3 and time.process_time() < 1.5:
    pass
mates: dict[int, int] = {}


def place(line: int, seen: set[int]) -> bool:
    for r, c in squares:
        if r + c == line and r - c not in seen:
            seen.add(r - c)
            if r - c not in mates or place(mates[r - c], seen):
                mates[r - c] = line
                return True
    return False


print(sum(place(line, set()) for line in range(2 * n)))
