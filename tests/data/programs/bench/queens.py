n = int(input())
queen = [None] * n
cols, up, down = set(), set(), set()

def place(row):
    if row == n:
        return 1
    found = 0
    for c in range(n):
        if c in cols or row + c in up or row - c in down:
            continue
        queen[row] = c
        cols.add(c); up.add(row + c); down.add(row - c)
        found += place(row + 1)
        cols.remove(c); up.remove(row + c); down.remove(row - c)
        queen[row] = None
    return found

print(place(0))
