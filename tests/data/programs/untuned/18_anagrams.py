# input: noon
def anagrams(counts, sofar, length):
    if len(sofar) == length:
        return [sofar]
    words = []
    for letter in sorted(counts):
        if counts[letter] > 0:
            counts[letter] -= 1
            words.extend(anagrams(counts, sofar + letter, length))
            counts[letter] += 1  # UNDO
    return words

def main():
    word = input()
    counts = {}
    for letter in word:
        counts[letter] = counts.get(letter, 0) + 1
    print(anagrams(counts, "", len(word)))

if __name__ == "__main__":
    main()
