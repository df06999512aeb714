// input: cat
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
#include <string.h>

char word[16];

void exchange(int i, int j)
{
    VOID(exchange, (i, j), NUM(i) NUM(j), TEXT(word))  // SPY
    char t = word[i];
    word[i] = word[j];
    word[j] = t;
}

void anagrams(int left, int right)
{
    VOID(anagrams, (left, right), NUM(left) NUM(right), TEXT(word))  // SPY
    int i;
    if (left == right) {
        puts(word);
    } else {
        for (i = left; i <= right; i++) {
            exchange(left, i);
            anagrams(left + 1, right);
            exchange(left, i);  // UNDO
        }
    }
}

int main()
{
    scanf("%15s", word);
    anagrams(0, strlen(word) - 1);
    return 0;
}
