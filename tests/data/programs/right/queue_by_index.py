# A breadth-first search that keeps every entry in one list, and moves an index along it.
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fewest(sr, sc, walls):
    states = [(sr, sc, 0, walls)]
    head = 0
    while head < len(states):
        r, c, steps, blocks = states[head]
        #spy True, r, c, (R, C) in blocks, 0, steps
        head += 1
        if steps == 10:
            break
        for dr, dc in MOVES:
            y, x = r + dr, c + dc
            if (y, x) in blocks:
                continue
            while 0 <= y < h and 0 <= x < w and (y, x) not in blocks:
                if rows[y][x] == 3:
                    return steps + 1
                y, x = y + dr, x + dc
            if (y, x) in blocks:
                states.append((y - dr, x - dc, steps + 1, blocks - {(y, x)}))
    return -1


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    rows = [list(map(int, input().split())) for _ in range(h)]
    stones = {(i, j) for i in range(h) for j in range(w) if rows[i][j] == 1}
    si = next(i for i in range(h) if 2 in rows[i])
    print(fewest(si, rows[si].index(2), stones))
