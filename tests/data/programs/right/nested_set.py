# A nested function that is given a tuple and a fresh set of blocks, returns its answer, and runs on a thread.
import sys
import threading


def solve(w, h, cells):
    goal = divmod(cells.index("3"), w)

    def fewest(stone, blocks, allowed):
        #spy True, stone[0], stone[1], (R, C) in blocks, 0
        result = 99
        for dr, dc in [(0, -1), (0, 1), (-1, 0), (1, 0)] if allowed > 0 else []:
            r, c = stone
            while 0 <= r < h and 0 <= c < w and (r + dr, c + dc) not in blocks and (r, c) != goal:
                r, c = r + dr, c + dc
            if (r, c) == goal:
                return 1
            if 0 <= r < h and 0 <= c < w and (r, c) != stone:
                result = min(result, 1 + fewest((r, c), blocks - {(r + dr, c + dc)}, min(allowed, result - 1) - 1))
        return result

    answer = fewest(divmod(cells.index("2"), w), frozenset(divmod(i, w) for i, v in enumerate(cells) if v == "1"), 10)
    return answer if answer < 99 else -1


def main():
    words = iter(sys.stdin.read().split())
    for w in map(int, words):
        h = int(next(words))
        if w > 0:
            print(solve(w, h, [next(words) for _ in range(w * h)]))


threading.Thread(target=main).start()
