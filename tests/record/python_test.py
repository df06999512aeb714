#!/usr/bin/env python3
"""These tests record the Python programs in tests/data/programs/values. CURLING gives the path of `curling`."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "data" / "programs" / "values"


class Recording:
    def __init__(self, name, text=""):
        self.lines = (PROGRAMS / name).read_text(encoding="utf-8").split("\n")
        with tempfile.TemporaryDirectory() as folder:
            given = Path(folder, "input.txt")
            given.write_text(text, encoding="utf-8")
            command = [os.environ["CURLING"], "record", "--state", "--stdin", given, PROGRAMS / name]
            done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)
        self.status = done.returncode
        self.events = [json.loads(line) for line in done.stdout.split("\n")[1:] if line]
        if not self.events:
            raise AssertionError(f"Nothing was recorded: {done.stderr}")
        self.end = self.events[-1]
        self.output = "".join(event["text"] for event in self.of_kind("output"))

    def of_kind(self, kind, function=None):
        return [each for each in self.events if each["event"] == kind and function in (None, each.get("function"))]

    def number_of(self, code):
        return [line.strip() for line in self.lines].index(code) + 1

    def changes_at(self, code):
        """This gives what each run of the line changed."""
        number = self.number_of(code)
        return [event.get("changed", {}) for event in self.of_kind("line") if event["line"] == number]

    def last_seen(self):
        return self.of_kind("call", "look")[-1]["sees"]


class PythonRecorderTest(unittest.TestCase):
    def assert_same(self, found, wanted):
        """Unlike Python's own comparison, this tells 1 from True and from 1.0."""
        self.assertEqual(json.dumps(found, sort_keys=True), json.dumps(wanted, sort_keys=True))

    def test_every_kind_of_value(self):
        seen = Recording("kinds.py").last_seen()
        wanted = {
            "small": -7,
            "ratio": 0.5,
            "flag": True,
            "nothing": None,
            "word": 'é"\n',
            "mixed": [1, "a", [2.5]],
            "both": [1, 2],
            "cell": {"row": 3, "col": 4},
            "seen": [1, 30, 200],
            "frozen": ["a", "b"],
            "ages": {"a": 1},
            "groups": {"k": [1]},
            "letters": {"a": 2, "b": 1},
            "recent": {"b": 2, "a": 1},
            "line": [0, 1, 2],
            "waiting": [5],
            "point": {"x": 1, "y": 0},
            "pair": {"left": 1},
        }
        as_text = {"huge": str(2**70), "endless": "inf", "data": "b'ab'", "steps": "range(0, 3)"}
        self.assertEqual(seen.keys(), wanted.keys() | as_text.keys())
        self.assert_same({name: seen[name] for name in wanted}, wanted)
        for name, text in as_text.items():
            self.assertIn(text, str(seen[name]))

    def test_changes_show_through_every_name(self):
        for ballast in ("0", "5000"):
            with self.subTest(ballast=ballast):
                run = Recording("changes.py", ballast)
                self.assert_same(run.changes_at("items.clear()"), [{"items": []}])
                self.assert_same(run.changes_at("a[0] = True"), [{"a[0]": True}])
                self.assert_same(run.changes_at("a[0] = 1.0"), [{"a[0]": 1.0}])
                self.assert_same(run.changes_at("a[0] = 1"), [{"a[0]": 1}])
                self.assert_same(run.changes_at("row[0] = 9"), [{"grid[1][0]": 9, "row[0]": 9}])
                self.assert_same(run.changes_at("push(4)"), [{"items": [4]}])
                self.assertEqual(run.of_kind("return", "wait_for_mark")[0]["value"], [[0, 0, 0], [0, 0, 7]])
                self.assertEqual([call["sees"]["order"] for call in run.of_kind("call", "lambda")], [[3, 1, 2]] * 3)
                seen = run.last_seen()
                self.assertEqual([seen["a"], seen["same"]], [[1, 5], [1, 5]])
                self.assertEqual([seen["twins"], seen["order"]], [[[3], [3]], [3, 2, 1]])

    def test_objects_are_read_without_running_their_code(self):
        run = Recording("objects.py")
        self.assertEqual(run.output, "3\n")
        self.assertEqual(run.changes_at("p.value = 2"), [{"p.value": 2}])
        walks = run.of_kind("call", "walk")
        self.assertEqual([call["arguments"] for call in walks], [{"left": 2}, {"left": 1}, {"left": 0}])
        self.assertEqual([call["sees"]["self.steps"] for call in walks], [0, 1, 2])
        seen = run.last_seen()
        self.assertEqual(seen["chain"]["after"]["after"]["value"], 37)
        self.assertEqual(seen["ring"], {"value": 0, "after": "<Node>"})
        self.assertEqual(seen["knot"], ["<list>", "<list>"])
        self.assertEqual(seen["Node.made"], 41)

    def test_every_kind_of_function(self):
        run = Recording("functions.py")
        self.assertEqual(run.output, "6 2 [2, 1] 2 8\n")
        names = "logged wrapper total fib fib fib fib countdown outer bump bump double countdown"
        self.assertEqual(" ".join(call["function"] for call in run.of_kind("call")), names)
        arguments = {"first": 1, "second": 2, "rest": [3], "scale": 1, "named": {}}
        self.assertEqual(run.of_kind("call", "total")[0]["arguments"], arguments)
        self.assertEqual([call["sees"]["count"] for call in run.of_kind("call", "bump")], [0, 1])
        self.assertEqual(run.changes_at("n -= 1"), [{"n": 1}, {"n": 0}])
        self.assertEqual(run.changes_at("squares = [k * k for k in range(4)]"), [{"squares": [0, 1, 4, 9]}])
        self.assertEqual(run.changes_at("added = sum(k for k in squares)"), [{"added": 14}])
        self.assertEqual(len(run.changes_at("for k in range(2): added += k")), 3)

    def test_only_a_caught_exception_closes_calls(self):
        run = Recording("exceptions.py")
        self.assertEqual((run.end["how"], run.end["line"]), ("crashed", run.number_of("return path[10]")))
        self.assertEqual((run.output, run.status), ("caught\n", 1))
        self.assertEqual([call["depth"] for call in run.of_kind("call")], [1, 2, 3, 1, 2, 3])
        self.assertEqual(len(run.changes_at("path.pop()")), 3)

    def test_the_stack_overflows_where_it_would_without_the_recorder(self):
        run = Recording("depth.py")
        limit, deepest = map(int, run.output.split())
        self.assertEqual(limit, 60)
        # Python itself reaches 59. Before Python 3.10 the recorder may allow four more calls.
        self.assertIn(deepest, range(59, 64))
        self.assertEqual((run.end["how"], run.end["line"]), ("too-deep", run.number_of("return endless(depth + 1)")))
        self.assertEqual(len(run.of_kind("call", "endless")), deepest)

    def test_a_thread_with_input_and_output(self):
        run = Recording("streams.py", "Ada\nsecond\n")
        self.assertEqual((run.output, run.end["how"]), ("Name? Ada\nsecond\n", "finished"))
        self.assertEqual(len(run.of_kind("call", "leave")), 1)

    def test_exit_ends_the_program(self):
        run = Recording("raw_input.py", "1 2 3\n")
        self.assertEqual((run.output, run.end["how"], run.status), ("6\n", "finished", 0))

    def test_large_values_keep_their_corner(self):
        seen = Recording("large.py").last_seen()
        self.assertEqual([seen["table"][at][at] for at in range(90)], list(range(1, 91)))
        self.assertLess(len(seen["table"]), 110)
        self.assertEqual(seen["memo"]["3"], -1)

    def test_numpy_arrays_are_lists(self):
        run = Recording("arrays.py")
        self.assertEqual(run.end["how"], "finished", "The python3 on PATH needs NumPy.")
        self.assertEqual(run.changes_at("row[2] = 5"), [{"grid[1][2]": 5, "row[2]": 5}])
        self.assertEqual(run.changes_at("total = grid.sum()"), [{"total": 5}])


if __name__ == "__main__":
    unittest.main()
