# input: a b c
import json, sys  # SPY
def say(event): print(json.dumps(event), file=sys.stderr)  # SPY
def permutations(items, start=0):
    say({"call": "permutations", "arguments": {"items": items, "start": start}, "sees": {}})  # SPY
    if start == len(items):
        yield tuple(items)
    else:
        for i in range(start, len(items)):
            items[start], items[i] = items[i], items[start]
            yield from permutations(items, start + 1)
            items[start], items[i] = items[i], items[start]  # UNDO
    say({"return": "permutations", "value": None})  # SPY


for p in permutations(input().split()):
    print("".join(p))
