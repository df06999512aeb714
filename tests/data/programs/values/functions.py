from functools import lru_cache, wraps


def logged(function):
    @wraps(function)
    def wrapper(*values):
        return function(*values)

    return wrapper


@logged
def total(first, second=2, *rest, scale=1, **named):
    return (first + second + sum(rest)) * scale


@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def countdown(n):
    while n:
        yield n
        n -= 1


def outer():
    count = 0

    def bump():
        nonlocal count
        count += 1

    bump()
    bump()
    return count


class Settings:
    sizes = [size * 2 for size in range(3)]


if __name__ == "__main__":
    squares = [k * k for k in range(4)]
    added = sum(k for k in squares)
    for k in range(2): added += k
    double = lambda x: 2 * x
    print(total(1, 2, 3), fib(3), list(countdown(2)), outer(), double(4))
    first = next(countdown(9))
