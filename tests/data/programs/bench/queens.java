import java.util.Scanner;

public class Main {
    static int n;
    static int[] queen = new int[16];
    static boolean[] cols = new boolean[16], up = new boolean[32], down = new boolean[32];

    static int place(int row) {
        if (row == n) return 1;
        int found = 0;
        for (int c = 0; c < n; c++) {
            if (cols[c] || up[row + c] || down[row - c + n]) continue;
            queen[row] = c;
            cols[c] = up[row + c] = down[row - c + n] = true;
            found += place(row + 1);
            cols[c] = up[row + c] = down[row - c + n] = false;
        }
        return found;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        System.out.println(place(0));
    }
}
