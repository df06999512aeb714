target = int(input())
numbers = list(map(int, input().split()))
chosen = []


def search(start, total):
    if total == target:
        return True
    for i in range(start, len(numbers)):
        chosen.append(numbers[i])
        search(i + 1, total + numbers[i])
        chosen.pop()
    return False


search(0, 0)
print(chosen)
