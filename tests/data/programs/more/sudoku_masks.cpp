// input: 0 0 0 4\n0 0 1 0\n0 1 0 0\n2 0 0 0
#include <iostream>
using namespace std;

struct Puzzle {
    int cell[4][4];
    int rowMask[4] = {}, colMask[4] = {}, boxMask[4] = {};

    void toggle(int r, int c, int d) {
        rowMask[r] ^= 1 << d;
        colMask[c] ^= 1 << d;
        boxMask[r / 2 * 2 + c / 2] ^= 1 << d;
    }

    bool solve(int r, int c) {
        if (r == 4) return true;
        if (c == 4) return solve(r + 1, 0);
        if (cell[r][c] != 0) return solve(r, c + 1);
        for (int d = 4; d >= 1; d--) {
            if ((rowMask[r] | colMask[c] | boxMask[r / 2 * 2 + c / 2]) & (1 << d)) continue;
            cell[r][c] = d;
            toggle(r, c, d);
            if (solve(r, c + 1)) return true;
            toggle(r, c, d);  // UNDO
            cell[r][c] = 0;  // UNDO
        }
        return false;
    }
};

int main() {
    Puzzle p;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) {
            cin >> p.cell[r][c];
            if (p.cell[r][c]) p.toggle(r, c, p.cell[r][c]);
        }
    if (!p.solve(0, 0)) cout << "impossible\n";
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) cout << p.cell[r][c];
        cout << endl;
    }
}
