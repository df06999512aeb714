# input: noon
from collections import Counter

def arrangements(left, word, size):
    if len(word) == size:
        return [word]
    found = []
    for ch in sorted(left):
        if left[ch] > 0:
            left[ch] -= 1
            found.extend(arrangements(left, word + ch, size))
            left[ch] += 1  # UNDO
    return found

def main():
    text = input().strip()
    words = arrangements(Counter(text), "", len(text))
    print(len(words), words)

if __name__ == "__main__":
    main()
