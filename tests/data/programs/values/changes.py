import sys

# The input can ask for a large variable, beside which the recorder looks only at what a line can change.
ballast = [0] * int(sys.stdin.read() or 0)


def look():
    pass


def mark(row):
    row[2] = 7
    look()


def wait_for_mark():
    local = [[0, 0, 0], [0, 0, 0]]
    mark(local[1])
    return local


items = [1, 2]
items.clear()
a = [1, 0]
a[0] = True
a[0] = 1.0
a[0] = 1
same = a
same[1] = 5
grid = [[0, 0], [0, 0]]
row = grid[1]
row[0] = 9
twins = [[0]] * 2
twins[0][0] = 3
push = items.append
push(4)
order = [3, 1, 2]
order.sort(key=lambda value: -value)
wait_for_mark()
look()
