numbers = list(map(int, input().split()))


def total(i):
    return numbers[i] + total(i + 1)


print(total(0))
