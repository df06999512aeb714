# input: 1 3 4\n10
coins = list(map(int, input().split()))
memo = {}
calls = 0

def fewest(amount):
    global calls
    calls += 1
    if amount == 0:
        return 0
    if amount in memo:
        return memo[amount]
    memo[amount] = 1000
    for c in coins:
        if c <= amount:
            memo[amount] = min(memo[amount], fewest(amount - c) + 1)
    return memo[amount]

print(fewest(int(input())), "coins,", calls, "calls")
