# input: 4
n = int(input())
pos = [-1] * n
answers = []

def ok(row, col):
    for r in range(row):
        if pos[r] == col or abs(pos[r] - col) == row - r:
            return False
    return True

def queen(row):
    if row == n:
        answers.append(tuple(pos))
        return
    for col in range(n):
        if ok(row, col):
            pos[row] = col
            queen(row + 1)

queen(0)
print(answers)
