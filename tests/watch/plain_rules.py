"""These are the rules on rows of characters. They share nothing with the product."""
DIRECTIONS = {"left": (0, -1), "up": (-1, 0), "right": (0, 1), "down": (1, 0)}


def cells_of(rows, mark):
    return [(r, c) for r, row in enumerate(rows) for c, each in enumerate(row) if each == mark]


def throws(rows, blocks, stone):
    """This yields (direction, end, the broken block or None for the goal) for each throw that does not lose."""
    if rows[stone[0]][stone[1]] == "G":
        return
    for name, (down, right) in DIRECTIONS.items():
        r, c = stone
        while 0 <= r + down < len(rows) and 0 <= c + right < len(rows[0]):
            if (r + down, c + right) in blocks:
                if (r, c) != stone:
                    yield name, (r, c), (r + down, c + right)
                break
            r, c = r + down, c + right
            if rows[r][c] == "G":
                yield name, (r, c), None
                break


def fewest(rows, blocks, stone, limit=10):
    """This gives the fewest throws from this state to the goal, or -1."""
    states = {(stone, frozenset(blocks))}
    for count in range(limit + 1):
        if any(rows[r][c] == "G" for (r, c), _ in states):
            return count
        states = {(end, left - {block}) for at, left in states for _, end, block in throws(rows, left, at)}
    return -1


def answer_of(rows):
    return fewest(rows, cells_of(rows, "#"), cells_of(rows, "S")[0])


def contest_text(boards):
    lines = []
    for rows in boards:
        lines.append(f"{len(rows[0])} {len(rows)}")
        lines += [" ".join(str(".#SG".index(cell)) for cell in row) for row in rows]
    return "\n".join([*lines, "0 0\n"])
