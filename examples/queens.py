n = int(input())
queen = [None] * n
cols, up, down = set(), set(), set()


def place(row):
    if row == n:
        print(queen)
        return 1
    found = 0
    for c in range(n):
        if c in cols or row + c in up or row - c in down:
            continue
        queen[row] = c
        cols.add(c)
        up.add(row + c)
        down.add(row - c)
        found += place(row + 1)
        down.remove(row - c)
        up.remove(row + c)
        cols.remove(c)
        queen[row] = None
    return found


print(place(0))
