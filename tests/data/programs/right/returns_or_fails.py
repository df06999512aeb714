# The search is given the board, and returns the total number of throws, or -1.
DX = [1, -1, 0, 0]
DY = [0, 0, 1, -1]


def search(field, x, y, turn):
    #spy True, y, x, field[R][C] == 1, 0
    if turn > 10:
        return -1
    best = -1
    for i in range(4):
        nx = x
        ny = y
        while True:
            tx = nx + DX[i]
            ty = ny + DY[i]
            if tx < 0 or tx >= w or ty < 0 or ty >= h:
                break
            if field[ty][tx] == 3:
                return turn
            if field[ty][tx] == 1:
                if nx != x or ny != y:
                    field[ty][tx] = 0
                    result = search(field, nx, ny, turn + 1)
                    field[ty][tx] = 1
                    if result != -1 and (best == -1 or result < best):
                        best = result
                break
            nx = tx
            ny = ty
    return best


while True:
    w, h = map(int, input().split())
    if w == 0 and h == 0:
        break
    data = []
    for row in range(h):
        data.append(list(map(int, input().split())))
    for row in range(h):
        for col in range(w):
            if data[row][col] == 2:
                sx = col
                sy = row
    print(search(data, sx, sy, 1))
