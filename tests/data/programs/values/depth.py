import sys


def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth


def endless(depth):
    return endless(depth + 1)


sys.setrecursionlimit(60)
print(sys.getrecursionlimit(), deepest(1))
endless(1)
