# input: ( + 1 ( * 2 3 4 ) ( + 5 ( * 6 7 ) ) )
def evaluate(tokens):
    tok = tokens.pop(0)
    if tok != "(":
        return int(tok)
    op = tokens.pop(0)
    result = 0 if op == "+" else 1
    while tokens[0] != ")":
        v = evaluate(tokens)
        if op == "+":
            result += v
        else:
            result *= v
    tokens.pop(0)
    return result

print(evaluate(input().split()))
