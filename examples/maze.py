n = int(input())
maze = [list(input()) for _ in range(n)]
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def paths(r, c):
    if r == n - 1 and c == n - 1:
        return 1
    maze[r][c] = "*"
    found = 0
    for dr, dc in moves:
        nr, nc = r + dr, c + dc
        inside = 0 <= nr < n and 0 <= nc < n
        if inside and maze[nr][nc] == ".":
            found += paths(nr, nc)
    maze[r][c] = "."
    return found


print(paths(0, 0))
