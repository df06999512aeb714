#!/usr/bin/env python3
"""These tests check which changes `curling record` reports as not undone. CURLING gives the path of `curling`."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PERMUTATIONS = """\
used = [False] * 3
slots = [0] * 3
found = []
calls = 0
def fill(k):
    global calls
    calls += 1
    if k == 3:
        found.append(slots[:])
        return
    for i in range(3):
        if not used[i]:
            used[i] = True
            slots[k] = i
            fill(k + 1)
            used[i] = False
fill(0)
print(len(found))
"""

HELPERS = """\
class Board:
    def __init__(self):
        self.cells = [" "] * 2
    def put(self, i, mark):
        self.cells[i] = mark
    def games(self):
        total = 0 if " " in self.cells else 1
        for i in range(2):
            if self.cells[i] == " ":
                self.put(i, "X")
                total += self.games()
                self.put(i, " ")
        return total
board = Board()
print(board.games())
"""

MAZE = """\
doors = {0: [1, 3], 1: [2], 2: [0], 3: [4], 4: []}
seen = set()
way = []
def walk(room):
    if room in seen:
        return False
    seen.add(room)
    way.append(room)
    if room == 4:
        return True
    for other in doors[room]:
        if walk(other):
            return True
    way.pop()
    return False
walk(0)
print(way)
"""

ONE_PATH = """\
total = 0
def choose(start):
    global total
    for number in range(start, 5):
        total += number
        if total == 3:
            total -= number
            continue
        choose(number + 1)
        total -= number
choose(1)
"""

GENERATOR = """\
def words(word):
    yield "".join(word)
    for letter in "ab" if len(word) < 2 else "":
        word.append(letter)
        yield from words(word)
        word.pop()
print(list(words([])))
"""

TWO_SUMS = """\
weight = price = 0
def pack(i):
    global weight, price
    if i == 3:
        print(price)
        return
    pack(i + 1)
    if weight + i < 4:
        weight += i + 2
        price += 5
        pack(i + 1)
        price -= 5
        weight -= i + 2
pack(0)
"""

TILES = """\
free = [True] * 4
def tilings(left):
    if left == 0:
        return 1
    i = free.index(True)
    total = 0
    if left > 1:
        free[i] = free[i + 1] = False
        total += tilings(left - 2)
        free[i] = free[i + 1] = True
    if free[i]:
        free[i] = False
        total += tilings(left - 1)
        free[i] = True
    return total
print(tilings(4))
"""

COLLECTED = """\
stock = {"a": 1, "b": 1}
def words(word):
    if len(word) == 2:
        return [word]
    found = []
    for letter in "ab":
        if stock[letter] > 0:
            stock[letter] -= 1
            found.extend(words(word + letter))
            stock[letter] += 1
    return found
print(words(""))
"""

NO_SEARCHES = """\
grid = [[1, 1], [1, 0]]
def flood(r, c):
    if not (0 <= r < 2 and 0 <= c < 2) or grid[r][c] == 0:
        return 0
    grid[r][c] = 0
    return 1 + flood(r + 1, c) + flood(r - 1, c) + flood(r, c + 1) + flood(r, c - 1)
pegs = [[2, 1], [], []]
def hanoi(n, a, b, spare):
    if n > 0:
        hanoi(n - 1, a, spare, b)
        pegs[b].append(pegs[a].pop())
        print(pegs)
        hanoi(n - 1, spare, b, a)
text = "++123"
position = 0
def parse():
    global position
    letter = text[position]
    position += 1
    if letter != "+":
        return int(letter)
    return parse() + parse()
hanoi(2, 0, 1, 2)
print(flood(0, 0), parse())
"""


def findings_of(source, expected=None):
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "program.py")
        program.write_text(source, encoding="utf-8")
        command = [os.environ["CURLING"], "record", program]
        if expected is not None:
            Path(folder, "expected.txt").write_text(expected, encoding="utf-8")
            command += ["--expect", Path(folder, "expected.txt")]
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", timeout=120, check=False
        )
    end = json.loads(done.stdout.splitlines()[-1])
    if end["how"] != "finished":
        raise AssertionError(f"The program did not finish: {end}")
    return end["findings"]


def without(source, statement):
    """This removes the first line that has the statement."""
    return source.replace(statement, "pass", 1)


class MissingUndoTest(unittest.TestCase):
    def assert_found(self, source, wanted):
        self.assertEqual([(each["variable"], each["line"]) for each in findings_of(source)], wanted)

    def test_results_counters_and_overwritten_slots_are_not_noted(self):
        self.assert_found(PERMUTATIONS, [])

    def test_a_finding_names_the_first_call_that_leaves_its_mark(self):
        (finding,) = findings_of(without(PERMUTATIONS, "used[i] = False"), expected="6\n")
        facts = {key: finding[key] for key in ("kind", "variable", "line", "call", "likely_bug")}
        self.assertEqual(facts, {"kind": "not-undone", "variable": "used", "line": 13, "call": 3, "likely_bug": True})
        self.assertIn("used[2]", finding["text"])

    def test_only_a_wrong_output_makes_a_likely_bug(self):
        (finding,) = findings_of(without(PERMUTATIONS, "used[i] = False"))
        self.assertFalse(finding["likely_bug"])

    def test_a_change_in_a_helper_is_noted_once_at_the_line_that_calls_it(self):
        self.assert_found(without(HELPERS, 'self.put(i, " ")'), [("self.cells", 10)])

    def test_a_success_keeps_its_way_and_a_traversal_keeps_its_marks(self):
        self.assert_found(MAZE, [])
        self.assert_found(without(MAZE, "way.pop()"), [("way", 8)])

    def test_an_undo_that_one_path_skips(self):
        self.assert_found(without(ONE_PATH, "total -= number"), [("total", 5)])

    def test_a_generator(self):
        self.assert_found(without(GENERATOR, "word.pop()"), [("word", 4)])

    def test_a_change_beside_one_that_is_undone(self):
        self.assert_found(TWO_SUMS, [])
        self.assert_found(without(TWO_SUMS, "weight -= i + 2"), [("weight", 9)])

    def test_a_left_change_that_rules_out_every_other_branch(self):
        self.assert_found(TILES, [])
        self.assert_found(without(TILES, "free[i] = free[i + 1] = True"), [("free", 8)])

    def test_a_result_that_the_caller_collects_is_no_success(self):
        self.assert_found(COLLECTED, [])
        self.assert_found(without(COLLECTED, "stock[letter] += 1"), [("stock", 8)])

    def test_a_flood_fill_hanoi_and_a_parser_are_not_noted(self):
        self.assert_found(NO_SEARCHES, [])


if __name__ == "__main__":
    unittest.main()
