def paths(r, c):
    if r == n - 1 and c == n - 1:
        return 1
    maze[r][c] = "*"
    found = 0
    for y, x in free_cells(r, c):
        found += paths(y, x)
    maze[r][c] = "."
    return found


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
print(paths(0, 0))
