# A breadth-first search with a deque. Each entry has the set of the blocks that remain.
from collections import deque

dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]


def bfs(sr, sc, walls):
    queue = deque()
    queue.append((sr, sc, walls, 0))
    while queue:
        r, c, blocks, steps = queue.popleft()
        #spy True, r, c, (R, C) in blocks, 0, steps
        if steps >= 10:
            continue
        for d in range(4):
            nr = r + dr[d]
            nc = c + dc[d]
            if (nr, nc) in blocks:
                continue
            while 0 <= nr < h and 0 <= nc < w:
                if grid[nr][nc] == 3:
                    return steps + 1
                if (nr, nc) in blocks:
                    remaining = blocks - {(nr, nc)}
                    queue.append((nr - dr[d], nc - dc[d], remaining, steps + 1))
                    break
                nr += dr[d]
                nc += dc[d]
    return -1


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    grid = [list(map(int, input().split())) for _ in range(h)]
    stones = set()
    for i in range(h):
        for j in range(w):
            if grid[i][j] == 1:
                stones.add((i, j))
            if grid[i][j] == 2:
                si = i
                sj = j
    print(bfs(si, sj, stones))
