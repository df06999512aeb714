#!/usr/bin/env python3
"""These tests check the programs that ship with their recordings. CURLING gives the path of `curling`."""

import itertools
import json
import math
import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent.parent / "scripts"))
import record_levels

EXAMPLES, COURSE = (json.loads(path.read_text("utf-8")) for path in record_levels.LEVELS)


def numbers_by_line(text):
    return [[int(number) for number in re.findall(r"\d+", line)] for line in text.split("\n")]


def subsets_of(items):
    return [list(itertools.compress(items, taken)) for taken in itertools.product([1, 0], repeat=len(items))]


def fibonacci(n):
    return round(((1 + math.sqrt(5)) / 2) ** n / math.sqrt(5))


def queens(n):
    orders = itertools.permutations(range(n))
    return [list(q) for q in orders if len({r + q[r] for r in range(n)}) == len({r - q[r] for r in range(n)}) == n]


def climbs(n, steps):
    return sum(sum(way) == n for length in range(n + 1) for way in itertools.product(steps, repeat=length))


def payments(amount):
    counts = itertools.product(range(amount + 1), repeat=3)
    return sum(5 * fives + 2 * twos + ones == amount for fives, twos, ones in counts)


def route_lengths(text):
    """This lengthens all routes together, and so has no recursion, no marks and no undo."""
    rows = text.split("\n")[1:]
    cells = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]
    routes, lengths = [[cells[0]]], []
    while routes:
        routes = [[*way, cell] for way in routes for cell in cells if cell not in way and math.dist(way[-1], cell) == 1]
        lengths += [len(way) - 1 for way in routes if way[-1] == cells[-1]]
    return lengths


def sudoku_solutions(text):
    digits = text.replace("\n", "")
    groups = [[4 * r + c for c in range(4)] for r in range(4)] + [list(range(c, 16, 4)) for c in range(4)]
    groups += [[top, top + 1, top + 4, top + 5] for top in (0, 2, 8, 10)]
    grids = itertools.product(*([int(digit)] if digit != "0" else range(1, 5) for digit in digits))
    solved = [grid for grid in grids if all(len({grid[at] for at in group}) == 4 for group in groups)]
    return [list(grid[at : at + 4]) for grid in solved for at in range(0, 16, 4)]


def subset_sums(text):
    (target,), items = numbers_by_line(text)
    return [subset for subset in subsets_of(items) if sum(subset) == target]


# Each reference gives the numbers on each line of the correct output.
REFERENCES = {
    "factorial": lambda text: [[math.factorial(int(text))]],
    "fibonacci": lambda text: [[fibonacci(int(text))]],
    "fibonacci_memo": lambda text: [[fibonacci(int(text))]],
    "subsets": lambda text: subsets_of(range(1, int(text) + 1)),
    "permutations": lambda text: [list(order) for order in itertools.permutations(range(1, int(text) + 1))],
    "queens": lambda text: [*queens(int(text)), [len(queens(int(text)))]],
    "subset_sum": subset_sums,
    "subset_sum_pruned": subset_sums,
    "subset_sum_bug": subset_sums,
    "maze": lambda text: [[len(route_lengths(text))]],
    "sudoku": sudoku_solutions,
    "list_sum": lambda text: [[sum(numbers_by_line(text)[0])]],
    "stairs": lambda text: [[climbs(int(text), [1, 2, 3])]],
    "slow_stairs": lambda text: [[climbs(int(text), [1, 2])]],
    "change": lambda text: [[payments(int(text))]],
    "first_subset": lambda text: subset_sums(text)[:1],
    "shortest_path": lambda text: [[min(route_lengths(text))]],
}
TEXT_REFERENCES = {
    "coins": lambda text: [" ".join(sides) for sides in itertools.product("HT", repeat=int(text))],
    "anagrams": lambda text: ["".join(letters) for letters in itertools.permutations(text)],
}

# The code on the slide after an exercise takes the place of this many lines, from the line with this text.
REPLACED = {
    "list_sum.py": ("def total", 2),
    "stairs.py": ("return ways(n - 1)", 1),
    "coins.py": ("for side", 3),
    "anagrams.py": ("used[i] = True", 2),
    "change.py": ("if left", 2),
    "first_subset.py": ("chosen.append", 3),
    "shortest_path.py": ("if r == n", 3),
    "subset_sum.py": ("def search", 1),
    "slow_stairs.py": ("result = ways", 2),
}

COUNT_CALLS = """
import collections, sys
calls = collections.Counter()
def count(frame, event, _):
    if event == "call" and frame.f_code.co_filename == "student":
        calls[frame.f_code.co_name] += 1
sys.setprofile(count)
exec(compile(sys.argv[1], "student", "exec"), {})
print(max(calls.values()), file=sys.stderr)
"""


def solved(exercise, slide):
    first, count = REPLACED[exercise["name"]]
    lines = exercise["source"].split("\n")
    at = next(index for index, line in enumerate(lines) if first in line)
    indentation = re.match(" *", lines[at])[0]
    lines[at : at + count] = [indentation + line for line in slide["caption"].split("```")[1].strip().split("\n")]
    return "\n".join(lines)


def run(source, text):
    command = [sys.executable, "-c", COUNT_CALLS, source]
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=300, check=False)
    return done.stdout.rstrip(), int(done.stderr) if done.returncode == 0 else None


class ExamplesTest(unittest.TestCase):
    programs = (*record_levels.programs_in(EXAMPLES), *record_levels.programs_in(COURSE))

    def test_each_recording_is_what_the_source_gives_now(self):
        distinct = {json.dumps(program["recording"]) + program["source"]: program for program in self.programs}
        for program in distinct.values():
            with self.subTest(program["name"]):
                again = record_levels.recorded_again(os.environ["CURLING"], program)
                self.assertTrue(again == program, "Run scripts/record_levels.py, and check the lesson's stops.")

    def test_each_source_is_shipped(self):
        sources = {path.name for path in (record_levels.CHECKOUT / "examples").rglob("*.*")}
        self.assertEqual({program["name"] for program in self.programs}, sources)

    def test_each_expected_output_is_that_of_a_plain_reference(self):
        for program in self.programs:
            stem, text, expected = Path(program["name"]).stem, program["input"], program["expected"]
            with self.subTest(program["name"]):
                if stem in TEXT_REFERENCES:
                    self.assertEqual(expected.split("\n"), TEXT_REFERENCES[stem](text))
                else:
                    self.assertEqual(numbers_by_line(expected), REFERENCES[stem](text))

    def test_each_exercise_begins_unsolved_and_the_slide_after_it_solves_it(self):
        pairs = [pair for board in COURSE["boards"] for pair in zip(board["stops"], board["stops"][1:])]
        exercises = [(stop["exercise"], slide) for stop, slide in pairs if "exercise" in stop]
        self.assertEqual({exercise["name"] for exercise, _ in exercises}, set(REPLACED))
        for exercise, slide in exercises:
            with self.subTest(exercise["name"]):
                most = exercise.get("mostCalls", math.inf)
                output, calls = run(exercise["source"], exercise["input"])
                self.assertFalse(output == exercise["expected"] and calls <= most)
                output, calls = run(solved(exercise, slide), exercise["input"])
                self.assertEqual(output, exercise["expected"])
                self.assertLessEqual(calls, most)


if __name__ == "__main__":
    unittest.main()
