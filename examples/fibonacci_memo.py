memo = {}


def fib(n):
    if n < 2:
        return n
    if n in memo:
        return memo[n]
    a = fib(n - 1)
    b = fib(n - 2)
    memo[n] = a + b
    return memo[n]


print(fib(int(input())))
