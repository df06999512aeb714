# input: TO GO OUT
w1, w2, w3 = input().split()
letters = ["O", "T", "U", "G"]
digit_of = {}
taken = [False] * 10

def value(word):
    return int("".join([str(digit_of[ch]) for ch in word]))

def assign(k):
    if k == len(letters):
        return value(w1) + value(w2) == value(w3)
    # check the last column early
    if k == 2 and (digit_of[w1[-1]] + digit_of[w2[-1]]) % 10 != digit_of[w3[-1]]:
        return False
    letter = letters[k]
    for d in range(9, -1, -1) if letter == "G" else range(10):
        if taken[d] or (d == 0 and letter in (w1[0], w2[0], w3[0])):
            continue
        taken[d] = True
        digit_of[letter] = d
        if assign(k + 1) == True:
            return True
        del digit_of[letter]  # UNDO
        taken[d] = False  # UNDO
    return False

if assign(0):
    print(value(w1), "+", value(w2), "=", value(w3))
else:
    print("no solution")
