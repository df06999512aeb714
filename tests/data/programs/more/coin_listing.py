# input: 7\n2 3 5 1
def ways(coins, start, amount, purse, answers):
    if amount == 0:
        answers.append(list(purse))
    elif amount > 0:
        i = start
        while i < len(coins):
            purse.append(coins[i])
            ways(coins, i, amount - coins[i], purse, answers)
            del purse[-1]  # UNDO
            i = i + 1
    return answers

amount = int(input())
coins = [int(x) for x in input().split()]
for w in ways(coins, 0, amount, [], []):
    print(w)
