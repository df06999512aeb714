// input: 7 6\n1 2\n2 3\n3 4\n5 6\n1 4\n2 6
#include <cstdio>
int fa[10];

int find(int x) {
    if (fa[x] == x) return x;
    return fa[x] = find(fa[x]);
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) fa[i] = i;
    while (m--) {
        int u, v;
        scanf("%d %d", &u, &v);
        u = find(u);
        v = find(v);
        if (u != v) fa[u] = v;
    }
    int groups = 0;
    for (int i = 1; i <= n; i++)
        if (find(i) == i) groups++;
    printf("%d\n", groups);
}
