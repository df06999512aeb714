n = int(input())
coins = []


def toss(i):
    if i == n:
        print(*coins)
        return
    for side in "HT":
        coins.append(side)
        toss(i + 1)


toss(0)
