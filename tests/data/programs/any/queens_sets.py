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
n = int(input())
cols = set()
down = set()
up = set()
queen = []
count = 0

@spy("n", "cols", "down", "up", "queen", "count")  # SPY
def place(row):
    global count
    if row == n:
        count += 1
        print(queen)
        return
    for col in range(n):
        if col in cols or row - col in down or row + col in up:
            continue
        cols.add(col)
        down.add(row - col)
        up.add(row + col)
        queen.append(col)
        place(row + 1)
        queen.pop()  # UNDO
        up.remove(row + col)  # UNDO
        down.remove(row - col)  # UNDO
        cols.discard(col)  # UNDO

place(0)
print(count, "solutions")
