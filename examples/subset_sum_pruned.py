target = int(input())
numbers = list(map(int, input().split()))
chosen = []


def search(i, total):
    # With no negative number, the total only grows.
    if total > target:
        return
    if i == len(numbers):
        if total == target:
            print(chosen)
        return
    chosen.append(numbers[i])
    search(i + 1, total + numbers[i])
    chosen.pop()
    search(i + 1, total)


search(0, 0)
