n = int(input())
queen = []


def safe(row, c):
    for r in range(row):
        apart = abs(queen[r] - c)
        if apart == 0:
            return False
    return True


def place(row):
    if row == n:
        return 1
    found = 0
    for c in range(n):
        if safe(row, c):
            queen.append(c)
            found += place(row + 1)
            queen.pop()
    return found


print(place(0))
