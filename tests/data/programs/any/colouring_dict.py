# input:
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
borders = {"A": ["B", "C"], "B": ["A", "C", "D"], "C": ["A", "B", "D"], "D": ["B", "C"]}
regions = list(borders)
colour = {}
answers = []

@spy("colour", "borders")  # SPY
def allowed(region, paint):
    for other in borders[region]:
        if colour.get(other) == paint:
            return False
    return True

@spy("colour", "answers", "regions")  # SPY
def fill(i):
    if i == len(regions):
        answers.append(dict(colour))
        return
    for paint in ("red", "green", "blue"):
        if allowed(regions[i], paint):
            colour[regions[i]] = paint
            fill(i + 1)
            del colour[regions[i]]  # UNDO

fill(0)
print(len(answers))
print(answers[0])
