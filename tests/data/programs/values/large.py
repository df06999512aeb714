def look():
    pass


table = [[0] * 1000 for _ in range(1000)]
memo = {key: key for key in range(50000)}
for i in range(1000):
    table[i][i] = i + 1
    memo[50000 + i] = i
memo[3] = -1
look()
