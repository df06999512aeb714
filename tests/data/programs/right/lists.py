# Global lists, with x before y.
def dfs(x, y, count):
    #spy True, y, x, board[R][C] == 1, best
    global best
    if count + 1 >= best:
        return
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        nx, ny = x + dx, y + dy
        while 0 <= nx < w and 0 <= ny < h and board[ny][nx] % 2 == 0:
            nx += dx
            ny += dy
        if not (0 <= nx < w and 0 <= ny < h):
            continue
        if board[ny][nx] == 3:
            best = count + 1
            return
        if (nx - dx, ny - dy) != (x, y):
            board[ny][nx] = 0
            dfs(nx - dx, ny - dy, count + 1)
            board[ny][nx] = 1


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    board = [list(map(int, input().split())) for _ in range(h)]
    best = 11
    for sy, row in enumerate(board):
        if 2 in row:
            dfs(row.index(2), sy, 0)
    print(best if best <= 10 else -1)
