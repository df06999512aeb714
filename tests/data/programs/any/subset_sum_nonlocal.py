# input: 2 3 5 7 8\n10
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
def count_ways(numbers, target):
    total = 0
    ways = 0

    @spy("numbers", "target", "total", "ways")  # SPY
    def choose(i):
        nonlocal total, ways
        if total == target:
            ways += 1
            return
        if i == len(numbers) or total > target:
            return
        total += numbers[i]
        choose(i + 1)
        total -= numbers[i]  # UNDO
        choose(i + 1)

    choose(0)
    return ways

values = [int(word) for word in input().split()]
print(count_ways(values, int(input())))
