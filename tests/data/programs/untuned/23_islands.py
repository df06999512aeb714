# input: 1100 1001 0011 1000
world = [list(r) for r in input().split()]

def sink(r, c):
    if r < 0 or r >= len(world) or c < 0 or c >= len(world[0]) or world[r][c] != "1":
        return 0
    world[r][c] = "0"
    return 1 + sink(r + 1, c) + sink(r - 1, c) + sink(r, c + 1) + sink(r, c - 1)

sizes = []
for r in range(len(world)):
    for c in range(len(world[0])):
        if world[r][c] == "1":
            sizes.append(sink(r, c))
print(len(sizes), sizes)
