# input: 3
n = int(input())
A = list(range(n, 0, -1))
B = []
C = []
moves = 0

def move(k, source, target, spare):
    global moves
    if k > 0:
        move(k - 1, source, spare, target)
        disk = source.pop()
        target.append(disk)
        moves = moves + 1
        print(A, B, C)
        move(k - 1, spare, target, source)

move(n, A, C, B)
print("done in", moves, "moves")
