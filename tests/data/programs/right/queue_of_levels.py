# A breadth-first search that has one list for each number of throws.
def fewest(w, h, first):
    level = [first]
    for throws in range(10):
        following = []
        for r, c, grid in level:
            #spy True, r, c, grid[R][C] == 1, 0, throws
            for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                y, x = r + dr, c + dc
                while 0 <= y < h and 0 <= x < w and grid[y][x] in (0, 2):
                    y += dr
                    x += dc
                if not (0 <= y < h and 0 <= x < w):
                    continue
                if grid[y][x] == 3:
                    return throws + 1
                if (y - dr, x - dc) != (r, c):
                    rest = [row[:] for row in grid]
                    rest[y][x] = 0
                    following.append((y - dr, x - dc, rest))
        level = following
    return -1


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    rows = [list(map(int, input().split())) for _ in range(h)]
    for i in range(h):
        if 2 in rows[i]:
            print(fewest(w, h, (i, rows[i].index(2), rows)))
