// input: 3\n1 2 3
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
#include <utility>
#include <vector>
using namespace std;

void print(const vector<int>& v) {
    ENTER(print, V(v), )  // SPY
    for (int x : v) cout << x << ' ';
    cout << endl;
    LEAVE  // SPY
}

void permute(vector<int>& a, size_t k, int& found) {
    ENTER(permute, V(a) V(k) V(found), )  // SPY
    if (k == a.size()) {
        print(a);
        ++found;
        return;
    }
    for (size_t i = k; i < a.size(); i++) {
        swap(a[k], a[i]);
        permute(a, k + 1, found);
        swap(a[k], a[i]);  // UNDO
    }
    LEAVE  // SPY
}

int main() {
    int n, found = 0;
    cin >> n;
    vector<int> a(n);
    for (auto& x : a) cin >> x;
    permute(a, 0, found);
    cout << found << " permutations" << endl;
    return 0;
}
