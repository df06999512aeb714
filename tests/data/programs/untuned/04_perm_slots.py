# input: 3
n = int(input())
a = [0] * 10
book = [0] * 10

def dfs(step):
    if step == n + 1:
        print(*a[1:n + 1])
        return
    for i in range(1, n + 1):
        if book[i] == 0:
            a[step] = i
            book[i] = 1
            dfs(step + 1)
            book[i] = 0  # UNDO

dfs(1)
