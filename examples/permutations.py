n = int(input())
order = []
used = [False] * (n + 1)


def fill(place):
    if place == n:
        print(order)
        return
    for v in range(1, n + 1):
        if not used[v]:
            used[v] = True
            order.append(v)
            fill(place + 1)
            order.pop()
            used[v] = False


fill(0)
