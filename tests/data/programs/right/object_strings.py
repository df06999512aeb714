# An object that holds a padded board of one-letter strings, and counts from 1.
class Game:
    def __init__(self, w, rows):
        edge = [["x"] * (w + 2)]
        self.map = edge + [["x"] + row + ["x"] for row in rows] + edge
        self.record = 11

    def play(self, i, j, turn=1):
        #spy True, i - 1, j - 1, self.map[R + 1][C + 1] == "1", self.record
        for di, dj in (-1, 0), (1, 0), (0, -1), (0, 1):
            k = 1
            while self.map[i + k * di][j + k * dj] in "02":
                k += 1
            met = self.map[i + k * di][j + k * dj]
            if met == "3":
                self.record = min(self.record, turn)
            elif met == "1" and k > 1 and turn + 1 < self.record:
                self.map[i + k * di][j + k * dj] = "0"
                self.play(i + (k - 1) * di, j + (k - 1) * dj, turn + 1)
                self.map[i + k * di][j + k * dj] = "1"


for line in iter(input, "0 0"):
    w, h = map(int, line.split())
    game = Game(w, [input().split() for _ in range(h)])
    game.play(*next((i, row.index("2")) for i, row in enumerate(game.map) if "2" in row))
    print(game.record if game.record < 11 else -1)
