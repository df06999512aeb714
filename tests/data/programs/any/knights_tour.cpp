// input: 0 0
#include <iostream>  // SPY
#include <string>  // SPY
#include <type_traits>  // SPY
template <class T> std::string js(const T& v) {  // SPY
    if constexpr (std::is_same_v<T, bool>) return v ? "true" : "false";  // SPY
    else if constexpr (std::is_same_v<T, char>) return std::string{'"', v, '"'};  // SPY
    else if constexpr (std::is_arithmetic_v<T>) return std::to_string(v);  // SPY
    else if constexpr (std::is_same_v<T, std::string>) return '"' + v + '"';  // SPY
    else { std::string s; for (const auto& x : v) s += "," + js(x); return "[" + s.erase(0, 1) + "]"; }  // SPY
}  // SPY
#define V(x) + ",\"" #x "\":" + js(x)  // SPY
#define OF(fields) "{" + (std::string() fields).erase(0, 1) + "}"  // SPY
template <class F> auto spy(std::string name, std::string arguments, std::string sees, F body) {  // SPY
    std::cerr << "{\"call\":" + js(name) + ",\"arguments\":" + arguments + ",\"sees\":" + sees + "}\n";  // SPY
    auto leave = [&](std::string v) { std::cerr << "{\"return\":" + js(name) + ",\"value\":" + v + "}\n"; };  // SPY
    if constexpr (std::is_void_v<decltype(body())>) { body(); leave("null"); }  // SPY
    else { auto value = body(); leave(js(value)); return value; }  // SPY
}  // SPY
#define ENTER(name, arguments, sees) return spy(#name, OF(arguments), OF(sees), [&] {  // SPY
#define LEAVE });  // SPY
#include <cstdio>
#include <vector>
using namespace std;

struct Square {
    int row, col;
};
std::string js(const Square& s) { return "{\"row\":" + js(s.row) + ",\"col\":" + js(s.col) + "}"; }  // SPY

const int ROWS = 3, COLS = 4;
const int dr[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int board[ROWS][COLS];
vector<Square> tour;

void makeMove(Square s) {
    ENTER(makeMove, V(s), V(board) V(tour))  // SPY
    tour.push_back(s);
    board[s.row][s.col] = tour.size();
    LEAVE  // SPY
}

void undoMove(Square s) {
    ENTER(undoMove, V(s), V(board) V(tour))  // SPY
    board[s.row][s.col] = 0;  // UNDO
    tour.pop_back();  // UNDO
    LEAVE  // SPY
}

bool extend(Square from) {
    ENTER(extend, V(from), V(board) V(tour))  // SPY
    if (tour.size() == ROWS * COLS) return true;
    for (int k = 0; k < 8; k++) {
        Square to = {from.row + dr[k], from.col + dc[k]};
        if (to.row < 0 || to.row >= ROWS || to.col < 0 || to.col >= COLS || board[to.row][to.col]) continue;
        makeMove(to);
        if (extend(to)) return true;
        undoMove(to);  // UNDO
    }
    return false;
    LEAVE  // SPY
}

int main() {
    Square start;
    if (scanf("%d %d", &start.row, &start.col) != 2) return 1;
    makeMove(start);
    if (!extend(start)) puts("no tour");
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++) printf("%3d", board[r][c]);
        printf("\n");
    }
}
