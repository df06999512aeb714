// input: 3\n...\n...\n#..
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
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Maze {
public:
    Maze(const vector<string>& rows) {
        spy("Maze", OF(V(rows)), OF(), [&] {  // SPY
        cells = rows;
        n = rows.size();
        visited.assign(n, vector<bool>(n, false));
        LEAVE  // SPY
    }

    int countPaths(int r, int c) {
        ENTER(countPaths, V(r) V(c), V(cells) V(visited) V(n))  // SPY
        if (r == n - 1 && c == n - 1) return 1;
        visited[r][c] = true;
        int paths = 0;
        if (isOpen(r + 1, c)) paths += countPaths(r + 1, c);
        if (isOpen(r, c + 1)) paths += countPaths(r, c + 1);
        if (isOpen(r - 1, c)) paths += countPaths(r - 1, c);
        if (isOpen(r, c - 1)) paths += countPaths(r, c - 1);
        visited[r][c] = false;  // UNDO
        return paths;
        LEAVE  // SPY
    }

private:
    bool isOpen(int r, int c) const {
        ENTER(isOpen, V(r) V(c), V(visited))  // SPY
        return r >= 0 && c >= 0 && r < n && c < n && cells[r][c] == '.' && !visited[r][c];
        LEAVE  // SPY
    }

    vector<string> cells;
    vector<vector<bool>> visited;
    int n;
};

int main() {
    int size;
    cin >> size;
    vector<string> rows(size);
    for (int i = 0; i < size; i++) cin >> rows[i];
    Maze maze(rows);
    cout << maze.countPaths(0, 0) << endl;
    return 0;
}
