# input: ABCE SFES ADEE\nABCESEEEFS
def exist(board, word):
    def check(i, j, k):
        if k == len(word):
            return True
        if i < 0 or j < 0 or i >= len(board) or j >= len(board[0]):
            return False
        if board[i][j] != word[k]:
            return False
        temp = board[i][j]
        board[i][j] = "*"
        found = check(i + 1, j, k + 1) or check(i - 1, j, k + 1) or check(i, j + 1, k + 1) or check(i, j - 1, k + 1)
        board[i][j] = temp  # UNDO
        return found

    for i in range(len(board)):
        for j in range(len(board[0])):
            if check(i, j, 0):
                return True
    return False

b = [list(s) for s in input().split()]
print(exist(b, input()))
