# input: catsandogs
words = ["cat", "cats", "and", "sand", "an", "dog", "do"]

def can_split(text):
    tried = set()
    steps = 0

    def go(i):
        nonlocal steps
        steps += 1
        if i == len(text):
            return True
        if i in tried:
            return False
        tried.add(i)
        for w in words:
            if text.startswith(w, i) and go(i + len(w)):
                return True
        return False

    return go(0), steps

print(can_split(input()))
