coins = [5, 2, 1]


def ways(first, amount):
    if amount == 0:
        return 1
    found = 0
    for i in range(first, len(coins)):
        left = amount - coins[i]
        if left >= 0:
            return ways(i, left)
    return found


print(ways(0, int(input())))
