n = int(input())
maze = []
for _ in range(n):
    maze.append(list(input()))
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def paths(r, c):
    if r == n - 1 and c == n - 1:
        return 1
    maze[r][c] = "*"
    found = 0
    for dr, dc in moves:
        y, x = r + dr, c + dc
        inside = 0 <= y < n and 0 <= x < n
        if inside and maze[y][x] == ".":
            found += paths(y, x)
    maze[r][c] = "."
    return found


print(paths(0, 0))
