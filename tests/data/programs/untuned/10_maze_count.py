# input: 3 3\n0 0 0\n0 0 0\n1 0 0
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

def ways(g, vis, x, y):
    if x == n - 1 and y == m - 1:
        return 1
    vis[x][y] = True
    res = 0
    for d in range(4):
        nx = x + dx[d]
        ny = y + dy[d]
        if 0 <= nx < n and 0 <= ny < m and g[nx][ny] == 0 and not vis[nx][ny]:
            res += ways(g, vis, nx, ny)
    vis[x][y] = False  # UNDO
    return res

n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
print(ways(g, [[False] * m for _ in range(n)], 0, 0))
