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
N = int(input())
queen = [-1] * N
safe = lambda r, c: all(queen[i] != c and abs(queen[i] - c) != r - i for i in range(r))
safe = spy("queen", name="safe")(safe)  # SPY

@spy("queen", "N")  # SPY
def solve(row=0):
    if row == N:
        print(*queen)
        return 1
    total = 0
    for col in range(N):
        if safe(row, col):
            queen[row] = col
            total += solve(row + 1)
    return total

print("total:", solve())
