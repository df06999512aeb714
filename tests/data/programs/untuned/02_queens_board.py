# input: 4
def isSafe(board, row, col):
    for i in range(row):
        for j in range(len(board)):
            if board[i][j] == "Q":
                if j == col or abs(i - row) == abs(j - col):
                    return False
    return True

def solveQueens(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if isSafe(board, row, col):
            board[row][col] = "Q"
            if solveQueens(board, row + 1) == True:
                return True
            else:
                board[row][col] = "."  # UNDO
    return False

size = int(input())
myBoard = [["."] * size for i in range(size)]
if solveQueens(myBoard, 0):
    for line in myBoard:
        print(" ".join(line))
else:
    print("No solution")
