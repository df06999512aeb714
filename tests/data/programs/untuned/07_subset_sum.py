# input: 8 6 7 5 3\n15
numbers = list(map(int, input().split()))
target = int(input())
total = 0
chosen = []

def search(pos):
    global total
    if total == target:
        print(chosen)
        return
    if total > target:
        return
    i = pos
    while i < len(numbers):
        total = total + numbers[i]
        chosen.append(numbers[i])
        search(i + 1)
        chosen.remove(numbers[i])  # UNDO
        total = total - numbers[i]  # UNDO
        i += 1

search(0)
