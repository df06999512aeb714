# input: 4
n = int(input())
board = [["." for i in range(n)] for j in range(n)]
count = 0

def isSafe(row, col):
    for r in range(row):
        for c in range(n):
            if board[r][c] == "Q":
                if c == col or abs(r - row) == abs(c - col):
                    return False
    return True

def placeQueen(row, col):
    board[row][col] = "Q"

def removeQueen(row, col):
    board[row][col] = "."

def solve(row):
    global count
    if row == n:
        count += 1
        for line in board:
            print(" ".join(line))
        print()
        return
    for col in range(n):
        if isSafe(row, col):
            placeQueen(row, col)
            solve(row + 1)
            removeQueen(row, col)  # UNDO

solve(0)
print("Total:", count)
