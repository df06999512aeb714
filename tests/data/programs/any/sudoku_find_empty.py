# input: 0 0 0 0\n0 2 4 1\n1 4 0 3\n2 0 1 0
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
@spy()  # SPY
def find_empty(grid):
    for r, row in enumerate(grid):
        if 0 in row:
            return (r, row.index(0))
    return None

@spy()  # SPY
def valid(grid, r, c, digit):
    if digit in grid[r] or digit in [row[c] for row in grid]:
        return False
    top, left = r // 2 * 2, c // 2 * 2
    return digit not in grid[top][left:left + 2] + grid[top + 1][left:left + 2]

@spy()  # SPY
def solve(grid):
    cell = find_empty(grid)
    if cell is None:
        return True
    r, c = cell
    for digit in range(4, 0, -1):
        if valid(grid, r, c, digit):
            grid[r][c] = digit
            if solve(grid):
                return True
            grid[r][c] = 0  # UNDO
    return False

def main():
    puzzle = [[int(x) for x in input().split()] for _ in range(4)]
    if solve(puzzle):
        for row in puzzle:
            print(*row)
    else:
        print("impossible")

main()
