# input: cat
def permute(letters, k):
    if k == len(letters) - 1:
        print("".join(letters))
    else:
        for i in range(k, len(letters)):
            letters[k], letters[i] = letters[i], letters[k]
            permute(letters, k + 1)
            letters[k], letters[i] = letters[i], letters[k]  # UNDO

permute(list(input()), 0)
