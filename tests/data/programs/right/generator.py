# A recursive generator yields the length of every route to the goal.
import sys

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def routes(r, c, throws):
    #spy True, r, c, rink[R][C] == 1, 0
    if throws == 10:
        return
    for dr, dc in MOVES:
        nr = r + dr
        nc = c + dc
        distance = 0
        while 0 <= nr < height and 0 <= nc < width and rink[nr][nc] in (0, 2):
            nr += dr
            nc += dc
            distance += 1
        if nr < 0 or nr >= height or nc < 0 or nc >= width:
            continue
        if rink[nr][nc] == 3:
            yield throws + 1
        elif distance > 0:
            rink[nr][nc] = 0
            yield from routes(nr - dr, nc - dc, throws + 1)
            rink[nr][nc] = 1


while True:
    width, height = map(int, sys.stdin.readline().split())
    if width == 0:
        break
    rink = []
    for i in range(height):
        rink.append([int(word) for word in sys.stdin.readline().split()])
        if 2 in rink[i]:
            sr = i
            sc = rink[i].index(2)
    answer = min(routes(sr, sc, 0), default=-1)
    print(answer)
