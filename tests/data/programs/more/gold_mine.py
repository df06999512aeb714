# input: 3\n0 6 0\n5 8 7\n0 9 1
rows = int(input())
mine = []
for i in range(rows):
    mine.append(list(map(int, input().split())))

def dig(x, y):
    if x < 0 or y < 0 or x >= rows or y >= len(mine[0]) or mine[x][y] == 0:
        return 0
    gold = mine[x][y]
    mine[x][y] = 0
    most = max(dig(x + 1, y), dig(x - 1, y), dig(x, y + 1), dig(x, y - 1))
    mine[x][y] = gold  # UNDO
    return gold + most

answer = 0
for i in range(rows):
    for j in range(len(mine[0])):
        answer = max(answer, dig(i, j))
print(answer)
