memo = {}


def ways(n):
    if n < 0:
        return 0
    if n == 0:
        return 1
    result = ways(n - 1) + ways(n - 2)
    return result


print(ways(int(input())))
