// Static fields, a Scanner, and a flag that says why the slide stopped.
import java.util.Scanner;

public class Main {
    static int[] dx = {1, 0, -1, 0};
    static int[] dy = {0, 1, 0, -1};
    static int[][] board;
    static int w, h, best;

    static void dfs(int y, int x, int count) {
        /*spy true, y, x, board[R][C] == 1, best*/
        if (count >= 10) return;
        for (int d = 0; d < 4; d++) {
            int ny = y;
            int nx = x;
            boolean hit = false;
            while (!hit) {
                ny += dy[d];
                nx += dx[d];
                if (ny < 0 || ny >= h || nx < 0 || nx >= w) break;
                if (board[ny][nx] == 3) {
                    best = Math.min(best, count + 1);
                    return;
                }
                if (board[ny][nx] == 1) hit = true;
            }
            if (!hit) continue;
            if (ny - dy[d] == y && nx - dx[d] == x) continue;
            board[ny][nx] = 0;
            dfs(ny - dy[d], nx - dx[d], count + 1);
            board[ny][nx] = 1;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            w = in.nextInt();
            h = in.nextInt();
            if (w == 0) break;
            board = new int[h][w];
            int sy = 0, sx = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    board[i][j] = in.nextInt();
                    if (board[i][j] == 2) {
                        sy = i;
                        sx = j;
                    }
                }
            }
            best = 11;
            dfs(sy, sx, 0);
            System.out.println(best == 11 ? -1 : best);
        }
    }
}
