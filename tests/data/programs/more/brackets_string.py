# input: 3
current = ""
opened = 0
closed = 0

def generate(n):
    global current, opened, closed
    if len(current) == 2 * n:
        print(current)
        return
    if opened < n:
        current += "("
        opened += 1
        generate(n)
        opened -= 1  # UNDO
        current = current[:-1]  # UNDO
    if closed < opened:
        current += ")"
        closed += 1
        generate(n)
        closed -= 1  # UNDO
        current = current[:-1]  # UNDO

generate(int(input()))
