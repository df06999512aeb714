// input: 0 0 0 3\n0 0 0 0\n0 4 3 0\n0 2 0 4
#include <stdio.h>  // SPY
static int again; static const char *comma; /* A spied function reports, then calls itself again to do its work. */  // SPY
#define SAY(...) fprintf(stderr, __VA_ARGS__)  // SPY
#define KEY(x) SAY("%s\"%s\":", comma, #x); comma = ",";  // SPY
#define LIST(i, n, item) SAY("["); for (int i = 0; i < (n); i++) { if (i) SAY(","); item; } SAY("]");  // SPY
#define NUM(x) KEY(x) SAY("%d", x);  // SPY
#define TEXT(x) KEY(x) SAY("\"%s\"", x);  // SPY
#define ROW(x, n) KEY(x) LIST(i_, n, SAY("%d", x[i_]))  // SPY
#define GRID(x, n) KEY(x) LIST(i_, n, LIST(j_, n, SAY("%d", x[i_][j_])))  // SPY
#define OF(key, fields) SAY(",\"" key "\":{"); comma = ""; fields SAY("}");  // SPY
#define CALL(f, a, s) SAY("{\"call\":\"" #f "\""); OF("arguments", a) OF("sees", s) SAY("}\n");  // SPY
#define BACK(f, ...) SAY("{\"return\":\"" #f "\",\"value\":"); SAY(__VA_ARGS__); SAY("}\n");  // SPY
#define VOID(f, with, a, s) if ((again = !again)) { CALL(f, a, s) f with; BACK(f, "null") return; }  // SPY
#define INT(f, with, a, s) if ((again = !again)) { CALL(f, a, s) int v_ = f with; BACK(f, "%d", v_) return v_; }  // SPY
#include <stdbool.h>
#include <stdio.h>
#define N 4

bool fits(int grid[N][N], int r, int c, int d) {
    INT(fits, (grid, r, c, d), GRID(grid, N) NUM(r) NUM(c) NUM(d), )  // SPY
    for (int i = 0; i < N; i++) {
        if (grid[r][i] == d || grid[i][c] == d) return false;
        if (grid[r / 2 * 2 + i / 2][c / 2 * 2 + i % 2] == d) return false;
    }
    return true;
}

bool solve(int grid[N][N], int cell) {
    INT(solve, (grid, cell), GRID(grid, N) NUM(cell), )  // SPY
    if (cell == N * N) return true;
    int r = cell / N, c = cell % N;
    if (grid[r][c] != 0) return solve(grid, cell + 1);
    for (int d = 1; d <= N; d++) {
        if (fits(grid, r, c, d)) {
            grid[r][c] = d;
            if (solve(grid, cell + 1)) return true;
            grid[r][c] = 0;  // UNDO
        }
    }
    return false;
}

int main(void) {
    int grid[N][N];
    for (int i = 0; i < N * N; i++) scanf("%d", &grid[i / N][i % N]);
    if (!solve(grid, 0)) printf("no solution\n");
    for (int r = 0; r < N; r++) printf("%d %d %d %d\n", grid[r][0], grid[r][1], grid[r][2], grid[r][3]);
    return 0;
}
