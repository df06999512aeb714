n = int(input())
items = list(range(1, n + 1))
chosen = []


def subsets(i):
    if i == n:
        print(chosen)
        return
    chosen.append(items[i])  # Choose.
    subsets(i + 1)  # Explore.
    chosen.pop()  # Undo.
    subsets(i + 1)  # Leave it out.


subsets(0)
