// input: 5 9\n1 3 4 5 8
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

int n, target;
int weight[100];
int chosen[100], top;
int sum;

void search(int start) {
    VOID(search, (start), NUM(start), NUM(target) ROW(weight, n) ROW(chosen, top) NUM(top) NUM(sum))  // SPY
    if (sum == target) {
        for (int i = 0; i < top; i++) printf("%d%c", chosen[i], i + 1 < top ? '+' : '\n');
        return;
    }
    for (int i = start; i < n; i++) {
        if (sum + weight[i] > target) continue;
        chosen[top++] = weight[i];
        sum += weight[i];
        search(i + 1);
        sum -= weight[i];  // UNDO
        top--;  // UNDO
    }
}

int main(void) {
    scanf("%d %d", &n, &target);
    for (int i = 0; i < n; i++) scanf("%d", weight + i);
    search(0);
    return 0;
}
