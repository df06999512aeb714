# input: 9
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
memo = {}

@spy("memo")  # SPY
def ways(n):
    if n < 0:
        return 0
    if n == 0:
        return 1
    if n not in memo:
        memo[n] = ways(n - 1) + ways(n - 2) + ways(n - 3)
    return memo[n]

steps = int(input("How many steps? "))
print(f"There are {ways(steps)} ways.")
