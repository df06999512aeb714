// input: 6
#include <iostream>
using namespace std;
int n, a[20], vis[20];

bool prime(int x) {
    return x == 2 || x == 3 || x == 5 || x == 7 || x == 11 || x == 13;
}

void dfs(int step) {
    if (step > n) {
        if (prime(a[n] + a[1])) {
            for (int i = 1; i <= n; i++) cout << a[i] << " ";
            cout << endl;
        }
        return;
    }
    for (int i = 2; i <= n; i++)
        if (!vis[i] && prime(i + a[step - 1])) {
            vis[i] = 1; a[step] = i; dfs(step + 1); vis[i] = 0;  // UNDO: vis[i] = 0;
        }
}

int main() {
    cin >> n;
    a[1] = 1;
    vis[1] = 1;
    dfs(2);
    return 0;
}
