def search(r, c, steps):
    global best
    if r == n - 1 and c == n - 1:
        best = steps
        return
    maze[r][c] = "*"
    for y, x in free_cells(r, c):
        search(y, x, steps + 1)
    maze[r][c] = "."


def free_cells(r, c):
    cells = []
    moves = (0, 1), (1, 0), (0, -1), (-1, 0)
    for dr, dc in moves:
        y, x = r + dr, c + dc
        inside = 0 <= y < n and 0 <= x < n
        if inside and maze[y][x] == ".":
            cells.append((y, x))
    return cells


def read_maze():
    rows = []
    for _ in range(int(input())):
        rows.append(list(input()))
    return rows


maze = read_maze()
n = len(maze)
best = n * n  # No route is this long.
search(0, 0, 0)
print(best if best < n * n else -1)
