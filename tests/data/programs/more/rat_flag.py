# input:
class Rat:
    def __init__(self, rows):
        self.maze = [list(r) for r in rows]
        self.moves = []
        self.escaped = False

    def run(self, r, c):
        if self.maze[r][c] == "E":
            self.escaped = True
            return
        self.maze[r][c] = "*"
        for name, dr, dc in [("D", 1, 0), ("R", 0, 1), ("U", -1, 0), ("L", 0, -1)]:
            if self.maze[r + dr][c + dc] in " E":
                self.moves.append(name)
                self.run(r + dr, c + dc)
                if self.escaped:
                    break
                self.moves.pop()  # UNDO
        if not self.escaped:
            self.maze[r][c] = " "  # UNDO

rat = Rat(["#######",
           "#     #",
           "# # # #",
           "# # # #",
           "#  ##E#",
           "#######"])
rat.run(1, 1)
print("".join(rat.moves))
for line in rat.maze:
    print("".join(line))
