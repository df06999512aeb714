n = int(input())
queen = [None] * n


def is_safe(row, c):
    for r in range(row):
        apart = abs(queen[r] - c)
        if apart == 0 or apart == row - r:
            return False
    return True


def place(row):
    if row == n:
        print(queen)
        return 1
    found = 0
    for c in range(n):
        if is_safe(row, c):
            queen[row] = c
            found += place(row + 1)
            queen[row] = None
    return found


print(place(0))
