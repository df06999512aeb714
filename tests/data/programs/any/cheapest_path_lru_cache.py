# input: 1 3 1\n1 5 1\n4 2 1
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
import sys
from functools import lru_cache

cost = [list(map(int, line.split())) for line in sys.stdin if line.strip()]

@lru_cache(maxsize=None)
@spy("cost")  # SPY
def cheapest(r, c):
    if r == 0 and c == 0:
        return cost[0][0]
    options = []
    if r > 0:
        options.append(cheapest(r - 1, c))
    if c > 0:
        options.append(cheapest(r, c - 1))
    return cost[r][c] + min(options)

print(cheapest(len(cost) - 1, len(cost[0]) - 1))
