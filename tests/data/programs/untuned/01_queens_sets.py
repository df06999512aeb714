# input: 5
n = int(input())
cols = set()
d1 = set()
d2 = set()
count = 0

def place(r):
    global count
    if r == n:
        count += 1
        return
    for c in range(n):
        if c in cols or r - c in d1 or r + c in d2:
            continue
        cols.add(c)
        d1.add(r - c)
        d2.add(r + c)
        place(r + 1)
        cols.remove(c)  # UNDO
        d1.remove(r - c)  # UNDO
        d2.remove(r + c)  # UNDO

place(0)
print(count)
