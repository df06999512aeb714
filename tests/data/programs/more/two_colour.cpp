// input: 7 7\n0 1\n1 2\n0 3\n3 4\n4 5\n5 3\n2 6
#include <iostream>
#include <vector>
using namespace std;

vector<int> adj[10];
int side[10];

bool paint(int u, int c) {
    side[u] = c;
    for (int v : adj[u]) {
        if (side[v] == 0) {
            if (!paint(v, 3 - c)) return false;
        } else if (side[v] == c) {
            return false;
        }
    }
    return true;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    bool ok = true;
    for (int i = 0; i < n && ok; i++)
        if (side[i] == 0) ok = paint(i, 1);
    cout << (ok ? "bipartite" : "not bipartite") << endl;
}
