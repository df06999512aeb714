# input: aab\ncad\nbaac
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
class Solution:
    @spy()  # SPY
    def exist(self, board, word):
        self.board = board
        self.word = word
        for r in range(len(board)):
            for c in range(len(board[0])):
                if self.search(r, c, 0):
                    return True
        return False

    @spy("self.board", "self.word")  # SPY
    def search(self, r, c, k):
        if k == len(self.word):
            return True
        if r < 0 or c < 0 or r >= len(self.board) or c >= len(self.board[0]):
            return False
        if self.board[r][c] != self.word[k]:
            return False
        letter = self.board[r][c]
        self.board[r][c] = "*"
        found = (self.search(r + 1, c, k + 1) or self.search(r - 1, c, k + 1)
                 or self.search(r, c + 1, k + 1) or self.search(r, c - 1, k + 1))
        self.board[r][c] = letter  # UNDO
        return found

letters = [list(input()), list(input())]
wanted = input()
print(Solution().exist(letters, wanted[::-1]), Solution().exist(letters, wanted), letters)
