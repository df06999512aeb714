# input: 3
n = int(input())
s = ""

def gen(opened, closed):
    global s
    if len(s) == 2 * n:
        print(s)
        return
    if opened < n:
        s += "("
        gen(opened + 1, closed)
        s = s[:-1]  # UNDO
    if closed < opened:
        s += ")"
        gen(opened, closed + 1)
        s = s[:-1]  # UNDO

gen(0, 0)
