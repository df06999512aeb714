path = []


def descend(depth):
    path.append(depth)
    try:
        if depth == 2:
            return path[10]
        return descend(depth + 1)
    finally:
        path.pop()


try:
    descend(0)
except IndexError:
    print("caught")
descend(0)
