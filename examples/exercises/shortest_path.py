n = int(input())
maze = []
for _ in range(n):
    maze.append(list(input()))
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
best = n * n


def search(r, c, steps):
    global best
    if r == n - 1 and c == n - 1:
        best = steps
        return
    maze[r][c] = "*"
    for dr, dc in moves:
        y, x = r + dr, c + dc
        inside = 0 <= y < n and 0 <= x < n
        if inside and maze[y][x] == ".":
            search(y, x, steps + 1)
    maze[r][c] = "."


search(0, 0, 0)
print(best)
