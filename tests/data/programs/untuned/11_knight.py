# input: 3 4
class Tour:
    MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]

    def __init__(self, h, w):
        self.h = h
        self.w = w
        self.board = [[-1] * w for _ in range(h)]

    def free(self, r, c):
        return 0 <= r < self.h and 0 <= c < self.w and self.board[r][c] == -1

    def jump(self, r, c, num):
        if num == self.h * self.w:
            return True
        for dr, dc in self.MOVES:
            if self.free(r + dr, c + dc):
                self.board[r + dr][c + dc] = num
                if self.jump(r + dr, c + dc, num + 1):
                    return True
                self.board[r + dr][c + dc] = -1  # UNDO
        return False

h, w = map(int, input().split())
t = Tour(h, w)
t.board[0][0] = 0
if t.jump(0, 0, 1):
    for row in t.board:
        print(row)
else:
    print("no tour")
