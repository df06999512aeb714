// input: 4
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
#include <stdio.h>
#include <stdlib.h>

int clashes(const int *queen, int row, int col) {
    INT(clashes, (queen, row, col), ROW(queen, row) NUM(row) NUM(col), )  // SPY
    for (int i = 0; i < row; i++)
        if (abs(queen[i] - col) == row - i) return 1;
    return 0;
}

void place(int *queen, int *taken, int n, int row, int *count) {
    VOID(place, (queen, taken, n, row, count), ROW(queen, row) ROW(taken, n) NUM(n) NUM(row) NUM(*count), )  // SPY
    if (row == n) {
        (*count)++;
        for (int i = 0; i < n; i++) printf("%d ", queen[i]);
        printf("\n");
        return;
    }
    for (int col = 0; col < n; col++) {
        if (taken[col] || clashes(queen, row, col)) continue;
        queen[row] = col;
        taken[col] = 1;
        place(queen, taken, n, row + 1, count);
        taken[col] = 0;  // UNDO
    }
}

int main(void) {
    int n, count = 0;
    if (scanf("%d", &n) != 1) return 1;
    int *queen = malloc(n * sizeof(int));
    int *taken = calloc(n, sizeof(int));
    place(queen, taken, n, 0, &count);
    printf("%d solutions\n", count);
    free(queen);
    free(taken);
    return 0;
}
