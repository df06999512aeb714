# input: 4
def split_up(x, n, groups):
    if x > n:
        print(groups)
        return 1
    how_many = 0
    for i in range(len(groups)):
        groups[i].append(x)
        how_many += split_up(x + 1, n, groups)
        groups[i].pop()  # UNDO
    groups.append([x])
    how_many += split_up(x + 1, n, groups)
    groups.pop()  # UNDO
    return how_many

print("total", split_up(1, int(input()), []))
