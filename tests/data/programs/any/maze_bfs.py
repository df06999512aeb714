# input: 3 4\n..#.\n.#..\n....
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
from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
dist = [[-1] * cols for _ in range(rows)]
queue = deque()

@spy("grid", "dist", "queue")  # SPY
def visit(r, c, d):
    if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "." and dist[r][c] == -1:
        dist[r][c] = d
        queue.append((r, c))

@spy("grid", "dist", "queue")  # SPY
def bfs(start):
    visit(start[0], start[1], 0)
    while queue:
        r, c = queue.popleft()
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            visit(r + dr, c + dc, dist[r][c] + 1)

bfs((0, 0))
print(dist[0][cols - 1])
