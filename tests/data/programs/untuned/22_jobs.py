# input: 3\n9 2 7\n6 4 3\n5 8 1
def cheapest(table):
    n = len(table)
    free = set(range(n))
    spent = 0
    lowest = float("inf")

    def assign(worker):
        nonlocal spent, lowest
        if spent >= lowest:
            return
        if worker == n:
            lowest = spent
            return
        for job in sorted(free):
            before = spent
            free.discard(job)
            spent += table[worker][job]
            assign(worker + 1)
            spent = before  # UNDO
            free.add(job)  # UNDO

    assign(0)
    return lowest

k = int(input())
print("Minimum cost is", cheapest([list(map(int, input().split())) for _ in range(k)]))
