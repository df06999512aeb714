// input: 2*(3+4)+5*(1+1)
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

static char text[64];
static int pos = 0;

int expression(void);

int factor(void) {
    INT(factor, (), , TEXT(text) NUM(pos))  // SPY
    if (text[pos] == '(') {
        pos++;
        int inside = expression();
        pos++;
        return inside;
    }
    return text[pos++] - '0';
}

int term(void) {
    INT(term, (), , TEXT(text) NUM(pos))  // SPY
    int product = factor();
    while (text[pos] == '*') {
        pos++;
        product *= factor();
    }
    return product;
}

int expression(void) {
    INT(expression, (), , TEXT(text) NUM(pos))  // SPY
    int total = term();
    while (text[pos] == '+') {
        pos++;
        total += term();
    }
    return total;
}

int main(void) {
    scanf("%63s", text);
    printf("%s = %d\n", text, expression());
    return 0;
}
