# input: 4\nS...\n.#.#\n.#..\n.##E
rows = int(input())
maze = [list(input()) for r in range(rows)]
seen = set()
route = []

def walk(r, c):
    if r < 0 or c < 0 or r >= rows or c >= len(maze[0]):
        return False
    if maze[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    route.append((r, c))
    if maze[r][c] == "E":
        return True
    if walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1):
        return True
    route.pop()  # UNDO
    return False

if walk(0, 0):
    print("Path:", route)
else:
    print("Stuck")
