# input: 3 4
R, C = map(int, input().split())
floor = [[0] * C for _ in range(R)]

def tile(pos):
    while pos < R * C and floor[pos // C][pos % C]:
        pos += 1
    if pos == R * C:
        return 1
    r, c = divmod(pos, C)
    total = 0
    if c + 1 < C and not floor[r][c + 1]:
        floor[r][c] = floor[r][c + 1] = 1
        total += tile(pos + 1)
        floor[r][c] = floor[r][c + 1] = 0  # UNDO
    if r + 1 < R and not floor[r + 1][c]:
        floor[r][c] = 1
        floor[r + 1][c] = 1
        total += tile(pos + 1)
        floor[r][c] = 0  # UNDO
        floor[r + 1][c] = 0  # UNDO
    return total

print(tile(0), "tilings")
