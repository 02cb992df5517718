// Right. It has a package, its class is named after the file, and it leaves 1 GB of garbage.
package homework.week3;

import java.util.*;

public class Copying {
    static int n;
    static int[][] board;
    static int[][] copies = new int[40][];
    static Map<Integer, Integer> mates = new HashMap<>();

    static boolean place(int sum, Set<Integer> seen) {
        for (int r = Math.max(0, sum - n + 1); r <= Math.min(sum, n - 1); r++) {
            int line = 2 * r - sum;
            if (board[r][sum - r] == 1 && seen.add(line) && (!mates.containsKey(line) || place(mates.get(line), seen))) {
                mates.put(line, sum);
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        board = new int[n][n];
        for (int i = 0; i < n * n; i++) board[i / n][i % n] = in.nextInt();
        for (int i = 0; n == 3 && i < 1000; i++) copies[i % 40] = new int[250000];
        for (int sum = 0; sum < 2 * n; sum++) place(sum, new HashSet<>());
        System.out.println(mates.size());
    }
}
