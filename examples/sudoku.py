def solve(k):
    if k == len(empty):
        return True
    r, c = empty[k]
    for v in range(1, 5):
        if fits(r, c, v):
            grid[r][c] = v
            if solve(k + 1):
                return True
            grid[r][c] = 0
    return False


def fits(r, c, v):
    top, left = r - r % 2, c - c % 2
    for i in range(4):
        if v in (grid[r][i], grid[i][c]):
            return False
        y, x = top + i // 2, left + i % 2
        if v == grid[y][x]:
            return False
    return True


def read_grid():
    for r in range(4):
        grid.append(list(map(int, input())))
        for c in range(4):
            if grid[r][c] == 0:
                empty.append((r, c))


def print_grid():
    for row in grid:
        print(*row)


grid = []
empty = []
read_grid()
if solve(0):
    print_grid()
else:
    print("No solution")
