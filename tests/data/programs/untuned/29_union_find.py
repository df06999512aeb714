# input: 7\n0-1 1-2 2-3 4-5 0-4
n = int(input())
boss = list(range(n))

def find(x):
    if boss[x] != x:
        boss[x] = find(boss[x])
    return boss[x]

for pair in input().split():
    a, b = map(int, pair.split("-"))
    ra = find(a)
    rb = find(b)
    boss[ra] = rb
print([find(i) for i in range(n)])
