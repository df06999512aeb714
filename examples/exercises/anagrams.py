letters = input()
used = [False] * len(letters)


def build(word):
    if len(word) == len(letters):
        print(word)
        return
    for i in range(len(letters)):
        if not used[i]:
            used[i] = True
            build(word + letters[i])


build("")
