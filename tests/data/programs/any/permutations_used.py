# input: 1 2 3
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
def permute(nums):
    res, cur = [], []
    used = [False] * len(nums)

    @spy("nums", "res", "cur", "used")  # SPY
    def go():
        if len(cur) == len(nums): res.append(cur[:]); return
        for i, x in enumerate(nums):
            if used[i]: continue
            used[i] = True; cur.append(x)
            go(); cur.pop()  # UNDO: ; cur.pop()
            used[i] = False  # UNDO

    go()
    return res

for p in permute(list(map(int, input().split()))): print(p)
