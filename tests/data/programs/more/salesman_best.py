# input:
dist = [[0, 10, 15, 20],
        [10, 0, 35, 25],
        [15, 35, 0, 30],
        [20, 25, 30, 0]]
best = {"cost": 999999, "tour": None}

def travel(city, tour, seen, cost):
    if cost >= best["cost"]:
        return
    seen.add(city)
    tour.append(city)
    if len(tour) == len(dist):
        total = cost + dist[city][0]
        if total < best["cost"]:
            best["cost"] = total
            best["tour"] = tour + [0]
    else:
        for nxt in range(len(dist)):
            if nxt not in seen:
                travel(nxt, tour, seen, cost + dist[city][nxt])
    tour.pop()  # UNDO
    seen.remove(city)  # UNDO

travel(0, [], set(), 0)
print("Shortest tour", best["tour"], "costs", best["cost"])
