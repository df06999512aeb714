# input: 3 3 2 2 2\n2
def can_share(sweets, k):
    if sum(sweets) % k != 0:
        return None
    goal = sum(sweets) // k
    piles = [0] * k
    owner = [None] * len(sweets)

    def give(i):
        if i == len(sweets):
            return True
        for p in range(k):
            piles[p] += sweets[i]
            owner[i] = p
            if piles[p] <= goal and give(i + 1):
                return True
            piles[p] -= sweets[i]  # UNDO
        return False

    return owner if give(0) else None

data = [int(x) for x in input().split()]
data.sort()
data[1], data[-1] = data[-1], data[1]
print(data, can_share(data, int(input())))
