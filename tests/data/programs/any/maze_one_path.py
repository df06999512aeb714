# input: 4\nS..#\n.#..\n.##.\n.#E.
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
maze = [input() for _ in range(int(input()))]
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]

@spy("maze", "MOVES")  # SPY
def walk(r, c, path, seen):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
        return False
    if maze[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    path.append((r, c))
    if maze[r][c] == "E":
        return True
    for dr, dc in MOVES:
        if walk(r + dr, c + dc, path, seen):
            return True
    path.pop()  # UNDO
    return False

route = []
print(route if walk(0, 0, route, set()) else "no way out")
