# input: 0004\n0000\n2003\n4012
grid = []
for _ in range(4):
    grid.append([int(ch) for ch in input()])

def possible(y, x, n):
    for i in range(4):
        if grid[y][i] == n or grid[i][x] == n:
            return False
    y0 = y // 2 * 2
    x0 = x // 2 * 2
    for i in range(2):
        for j in range(2):
            if grid[y0 + i][x0 + j] == n:
                return False
    return True

def solve():
    for y in range(4):
        for x in range(4):
            if grid[y][x] == 0:
                for n in range(1, 5):
                    if possible(y, x, n):
                        grid[y][x] = n
                        solve()
                        grid[y][x] = 0  # UNDO
                return
    print(grid)

solve()
