# input: a e
roads = {"a": ["b", "c"], "b": ["a", "c", "e"], "c": ["a", "b", "d"], "d": ["c", "e"], "e": ["b", "d"]}

def routes(town, end, path):
    path.append(town)
    if town == end:
        print("->".join(path))
        path.pop()  # UNDO
        return
    for nxt in roads[town]:
        if nxt not in path:
            routes(nxt, end, path)
    path.pop()  # UNDO

start, finish = input().split()
routes(start, finish, [])
