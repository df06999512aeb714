// input: 5 5\n0 1\n0 2\n1 2\n1 3\n3 4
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
#include <set>  // SPY
#include <iostream>
#include <unordered_set>
#include <vector>
using namespace std;
std::string js(const unordered_set<int>& s) { return js(set<int>(s.begin(), s.end())); }  // SPY

vector<vector<int>> adj;
unordered_set<int> onPath;
vector<int> route;
bool done = false;

void explore(int v) {
    ENTER(explore, V(v), V(adj) V(onPath) V(route) V(done))  // SPY
    onPath.insert(v);
    route.push_back(v);
    if (route.size() == adj.size()) done = true;
    for (int w : adj[v]) {
        if (!done && onPath.count(w) == 0) explore(w);
    }
    if (!done) {
        route.pop_back();  // UNDO
        onPath.erase(v);  // UNDO
    }
    LEAVE  // SPY
}

int main() {
    int n, m;
    cin >> n >> m;
    adj.resize(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    explore(0);
    if (!done) cout << "no path";
    for (int v : route) cout << v << " ";
    cout << endl;
}
