# input: 4
import inspect, json, sys  # SPY
def plain(v): return sorted(v) if isinstance(v, set) else list(v)  # SPY
def say(event): print(json.dumps(event, default=plain), file=sys.stderr)  # SPY
def spy(*sees, name=None):  # SPY
    def wrap(f):  # SPY
        def spied(*values, **named):  # SPY
            given = inspect.signature(f).bind(*values, **named); given.apply_defaults()  # SPY
            scope = {**f.__globals__, **inspect.getclosurevars(f).nonlocals, **given.arguments}  # SPY
            shown = {k: v for k, v in given.arguments.items() if k != "self" and not callable(v)}  # SPY
            say({"call": name or f.__name__, "arguments": shown, "sees": {k: eval(k, scope) for k in sees}})  # SPY
            value = f(*values, **named)  # SPY
            say({"return": name or f.__name__, "value": value})  # SPY
            return value  # SPY
        return spied  # SPY
    return wrap  # SPY
class Board:
    @spy()  # SPY
    def __init__(self, size):
        self.size = size
        self.board = [["."] * size for _ in range(size)]

    @spy("self.board", "self.size")  # SPY
    def attacked(self, row, col):
        for r in range(row):
            d = row - r
            for c in (col - d, col, col + d):
                if 0 <= c < self.size and self.board[r][c] == "Q":
                    return True
        return False

    @spy("self.board", "self.size")  # SPY
    def solve(self, row):
        if row == self.size:
            return True
        for col in range(self.size):
            if not self.attacked(row, col):
                self.board[row][col] = "Q"
                if self.solve(row + 1):
                    return True
                self.board[row][col] = "."  # UNDO
        return False

    @spy("self.board")  # SPY
    def show(self):
        for line in self.board:
            print("".join(line))


if __name__ == "__main__":
    b = Board(int(input()))
    if b.solve(0):
        b.show()
    else:
        print("No solution")
