# input: 3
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
disks = int(input())
pegs = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
moves = 0

@spy("pegs", "moves")  # SPY
def move(source, target):
    global moves
    pegs[target].append(pegs[source].pop())
    moves += 1
    print(source, "->", target)

@spy("pegs", "moves")  # SPY
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, spare, target, source)

hanoi(disks, source="A", target="C", spare="B")
print(moves, "moves", pegs["C"])
