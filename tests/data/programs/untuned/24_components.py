# input: 7 5\n0 1\n0 2\n1 2\n0 3\n4 5
n, m = map(int, input().split())
adj = [[] for i in range(n)]
for i in range(m):
    u, v = map(int, input().split())
    adj[u].append(v)
    adj[v].append(u)
visited = [False] * n

def dfs(u, group):
    for v in adj[u]:
        if not visited[v]:
            visited[v] = True
            group.append(v)
            dfs(v, group)

for i in range(n):
    if not visited[i]:
        visited[i] = True
        group = [i]
        dfs(i, group)
        print(group)
