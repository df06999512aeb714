// input: 4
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
#include <bits/stdc++.h>
using namespace std;

int n, ans;
bool col[10], d1[20], d2[20];

void dfs(int r) {
    ENTER(dfs, V(r), V(n) V(ans) V(col) V(d1) V(d2))  // SPY
    if (r == n) { ans++; return; }
    for (int c = 0; c < n; c++) {
        if (col[c] || d1[r + c] || d2[r - c + n]) continue;
        col[c] = d1[r + c] = d2[r - c + n] = true;
        dfs(r + 1);
        col[c] = d1[r + c] = d2[r - c + n] = false;  // UNDO
    }
    LEAVE  // SPY
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    dfs(0);
    cout << ans << "\n";
}
