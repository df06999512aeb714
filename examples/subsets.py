items = list(map(int, input().split()))
chosen = []


def subsets(i):
    if i == len(items):
        print(chosen)
        return
    chosen.append(items[i])  # Choose.
    subsets(i + 1)  # Explore.
    chosen.pop()  # Undo.
    subsets(i + 1)


subsets(0)
