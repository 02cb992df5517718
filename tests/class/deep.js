// Right. It recurses deeply.
const [n, ...cells] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const mates = new Map();
const deep = (depth) => (depth ? deep(depth - 1) + 0 : 0);

function place(sum, seen) {
  for (let r = Math.max(0, sum - n + 1); r <= Math.min(sum, n - 1); r++) {
    const line = 2 * r - sum;
    if (!cells[r * n + sum - r] || seen.has(line)) continue;
    seen.add(line);
    if (!mates.has(line) || place(mates.get(line), seen)) return mates.set(line, sum);
  }
}

for (let sum = 0; sum < 2 * n; sum++) place(sum, new Set());
console.log(mates.size + deep(200000));
