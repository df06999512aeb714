// input: 4 2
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

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> pick;
    vector<vector<int>> res;
    auto full = [&]() {
        ENTER(full, , V(pick) V(k))  // SPY
        return (int)pick.size() == k;
        LEAVE  // SPY
    };
    auto rec = [&](auto&& self, int from) -> void {
        ENTER(rec, V(from), V(n) V(pick) V(res))  // SPY
        if (full()) { res.push_back(pick); return; }
        for (int x = from; x <= n; x++) { pick.push_back(x); self(self, x + 1); pick.pop_back(); }  // UNDO: pick.pop_back();
        LEAVE  // SPY
    };
    rec(rec, 1);
    for (auto& row : res) {
        for (int x : row) cout << x << " ";
        cout << "\n";
    }
}
