# input: 4\n0 10 15 20\n10 0 35 25\n15 35 0 30\n20 25 30 0
N = int(input())
dist = [list(map(int, input().split())) for i in range(N)]
been = [False] * N
best = 999999
bestTour = []

def travel(tour, cost):
    global best, bestTour
    here = tour[-1]
    if len(tour) == N:
        if cost + dist[here][0] < best:
            best = cost + dist[here][0]
            bestTour = tour.copy()
        return
    for city in range(N):
        if not been[city] and cost + dist[here][city] < best:
            been[city] = True
            tour.append(city)
            travel(tour, cost + dist[here][city])
            been[city] = False  # UNDO
            tour.pop()  # UNDO

been[0] = True
travel([0], 0)
print(best, bestTour)
