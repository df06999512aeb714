#!/usr/bin/env python3
"""These tests record small C and C++ programs with the `curling` that the environment variable CURLING names."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).resolve().parent.parent / "data" / "programs" / "values"
SECONDS = 120


class Recording:
    """A line is named by a piece of its text, so that a program can change without its line numbers mattering."""

    def __init__(self, name: str, text: str = "") -> None:
        source = PROGRAMS / name
        self._lines = source.read_text(encoding="utf-8").split("\n")
        with tempfile.TemporaryDirectory() as folder:
            given = Path(folder, "input.txt")
            given.write_text(text, encoding="utf-8")
            command = [os.environ["CURLING"], "record", "--state", "--stdin", str(given), str(source)]
            done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=SECONDS, check=False)
        self.events: list[dict[str, Any]] = [json.loads(line) for line in done.stdout.splitlines()][1:]
        if not self.events:
            raise AssertionError(f"{name} was not recorded: {done.stderr}")

    def line(self, piece: str) -> int:
        (number,) = [number for number, line in enumerate(self._lines, 1) if piece in line]
        return number

    def of_kind(self, kind: str) -> list[dict[str, Any]]:
        return [event for event in self.events if event["event"] == kind]

    def calls(self, function: str) -> list[dict[str, Any]]:
        return [event for event in self.of_kind("call") if event["function"] == function]

    def arguments(self, function: str) -> list[Any]:
        return [event["arguments"] for event in self.calls(function)]

    def results(self, function: str) -> list[Any]:
        return [event.get("value") for event in self.of_kind("return") if event["function"] == function]

    def changes(self, piece: str) -> list[Any]:
        return [event.get("changed", {}) for event in self.of_kind("line") if event["line"] == self.line(piece)]

    def change(self, piece: str) -> Any:
        (changed,) = self.changes(piece)
        return changed

    def output(self) -> list[str]:
        return [event["text"] for event in self.of_kind("output")]

    def ending(self) -> tuple[str, int | None]:
        return self.events[-1]["how"], self.events[-1]["line"]


class Containers(unittest.TestCase):
    recording: Recording

    @classmethod
    def setUpClass(cls) -> None:
        cls.recording = Recording("containers.cpp")

    def test_each_kind_is_read(self) -> None:
        expected = {
            "word": "cat",
            "entry": [1, "one"],
            "triple": [1, "b", 2.5],
            "three": [1, 2, 3],
            "flags": [index == 65 for index in range(70)],
            "bits": [True, False, True, False],
            "chain": [4, 5],
            "sorted_set": [1, 3],
            "bag": ["a", "b", "b"],
            "lists": {"a": [1], "b": [2]},
            "hashed": [10, 20, 30],
            "places": {"7": {"x": 1, "y": 2}},
            "pile": [1, 2],
            "line": [[3, 4], [5, 6]],
            "heap": [8, 1],
            "both_ends": [-1] + [7] * 100,
            "tree": {"label": "root", "children": [{"label": "leaf", "children": []}]},
            "colour": "Green",
        }
        sees = self.recording.calls("look")[0]["sees"]
        self.assertEqual({name: sees.get(name) for name in expected}, expected)
        self.assertEqual(sees["adjacent"][:3], [[], [], [9]])

    def test_objects_are_passed_and_returned(self) -> None:
        self.assertEqual(self.recording.results("mixed"), [[1, 0.5]])
        self.assertEqual(self.recording.results("both"), [[3, 4]])
        self.assertEqual(self.recording.arguments("origin"), [{"from": {"x": 5, "y": 6}}])
        self.assertEqual(self.recording.results("origin"), [{"x": 4, "y": 5}])
        self.assertEqual(self.recording.arguments("doubled"), [{"values": [1, 2]}])
        self.assertEqual(self.recording.results("doubled"), [[2, 4]])

    def test_a_reference_follows_its_element(self) -> None:
        self.assertEqual(self.recording.change("last = 5"), {"twice[1]": 5, "last": 5})
        self.assertEqual(self.recording.change("twice.pop_back"), {"twice": [2], "last": "<no longer exists>"})

    def test_a_large_table_keeps_its_corner(self) -> None:
        self.assertEqual(self.recording.change("table[1][2] = 3"), {"table[1][2]": 3})

    def test_output_is_not_held_back(self) -> None:
        self.assertEqual(self.recording.output(), ["first ", "second\n"])


class Calls(unittest.TestCase):
    recording: Recording

    @classmethod
    def setUpClass(cls) -> None:
        cls.recording = Recording("calls.cpp")

    def test_each_function_is_named(self) -> None:
        names = [event["function"] for event in self.recording.of_kind("call")]
        expected = "Counter add bump operator< larger sum lambda fall ticket ~Counter"
        self.assertEqual(list(dict.fromkeys(names)), expected.split())
        self.assertCountEqual(self.recording.results("larger"), [2, 1.5])

    def test_members_captures_and_statics_are_seen(self) -> None:
        self.assertIsNone(self.recording.calls("Counter")[0]["sees"]["name"])
        self.assertEqual(self.recording.calls("bump")[0]["sees"]["count"], 1)
        self.assertEqual([call["sees"]["total"] for call in self.recording.calls("sum")], [3, 4])
        self.assertEqual([call["sees"]["next"] for call in self.recording.calls("ticket")], [10, 11])
        self.assertEqual([call["sees"]["Counter::made"] for call in self.recording.calls("~Counter")], [2, 1])

    def test_an_exception_ends_the_calls_that_it_leaves(self) -> None:
        self.assertEqual([call["depth"] for call in self.recording.calls("fall")], [1, 2])
        self.assertEqual(self.recording.change("total = thrown")["total"], 7)
        self.assertEqual(self.recording.calls("ticket")[0]["depth"], 1)
        self.assertEqual(self.recording.ending(), ("finished", None))

    def test_a_loop_begins_once_for_each_test(self) -> None:
        first = self.recording.line("i++) ticket()")
        finished = [event for event in self.recording.of_kind("line") if not event.get("unfinished")]
        lines = [event["line"] - first for event in finished if event["line"] >= first]
        self.assertEqual(lines, [0, 0, 0, 1, 4, 5, 1, 4, 5, 1, 7])


class Pointers(unittest.TestCase):
    recording: Recording

    @classmethod
    def setUpClass(cls) -> None:
        cls.recording = Recording("pointers.c", "2\n")

    def test_nothing_has_a_value_before_it_is_given_one(self) -> None:
        self.assertEqual(self.recording.change("int size;"), {"size": None})
        self.assertEqual(self.recording.change("int row[3]"), {"row": [None] * 3})
        self.assertEqual(self.recording.change("int square[size][size];"), {"square": [[None] * 2] * 2})
        self.assertEqual(self.recording.change("realloc"), {"grown": [1, None, None]})

    def test_pointers_show_their_targets(self) -> None:
        self.assertEqual(self.recording.arguments("swap"), [{"*a": 7, "*b": 8}])
        self.assertEqual(self.recording.arguments("mark")[0]["grid"], [[0, 0], [0, 0]])
        self.assertEqual(self.recording.change("grid[1][0] = 5"), {"grid[1][0]": 5})
        self.assertEqual(self.recording.change("walker->value = 3"), {"last.value": 3, "walker.value": 3})
        self.assertEqual(self.recording.change("walker = walker->next"), {"walker": None})
        self.assertEqual(self.recording.change("free(grown)"), {"grown": "<freed>"})

    def test_simple_values_are_exact(self) -> None:
        self.assertEqual(self.recording.arguments("third"), [{"text": "cat", "byte": 249, "side": "RIGHT"}])
        self.assertEqual(self.recording.results("third"), [0.1])
        self.assertEqual(self.recording.calls("third")[0]["sees"]["greeting"], "hello")
        self.assertEqual(self.recording.change("table[2][3] = 4"), {"table[2][3]": 4})


class Rows(unittest.TestCase):
    def test_a_grid_stays_a_grid_and_texts_stay_texts(self) -> None:
        recording = Recording("rows.c")
        self.assertEqual(list(recording.change("cells[0][1] = 0")), ["cells[0][1]"])
        self.assertEqual([len(row) for row in recording.calls("look")[0]["sees"]["cells"]], [3, 3])
        self.assertEqual(recording.change("strcpy(names[1]"), {"names[1]": "cd"})


class Endings(unittest.TestCase):
    def test_a_crash_in_a_library_has_the_learners_line(self) -> None:
        recording = Recording("endings.c", "c")
        self.assertEqual(recording.ending(), ("crashed", recording.line("puts")))
        self.assertEqual(recording.output(), ["ending"])

    def test_a_crash_in_a_load_has_its_own_line(self) -> None:
        for how, before, piece in (("i", "int value;", "value = *pointer"), ("l", "rounds = 0", "pointer[1]")):
            with self.subTest(piece):
                recording = Recording("endings.c", how)
                self.assertEqual(recording.ending(), ("crashed", recording.line(piece)))
                lines = [event["line"] for event in recording.of_kind("line")]
                self.assertEqual(lines[-1], recording.line(before))

    def test_a_division_by_zero_and_an_abort_have_their_lines(self) -> None:
        for how, piece in (("f", "how / rounds"), ("g", "abort()")):
            with self.subTest(piece):
                recording = Recording("endings.c", how)
                self.assertEqual(recording.ending(), ("crashed", recording.line(piece)))

    def test_an_overflow_is_too_deep(self) -> None:
        recording = Recording("endings.c", "d")
        self.assertEqual(recording.ending()[0], "too-deep")
        self.assertEqual(recording.arguments("descend")[:2], [{"depth": 0}, {"depth": 1}])

    def test_exit_finishes(self) -> None:
        self.assertEqual(Recording("endings.c", "e").ending(), ("finished", None))

    def test_main_may_call_itself(self) -> None:
        recording = Recording("endings.c", "m")
        self.assertEqual(len(recording.changes("if (rounds)")), 2)
        self.assertEqual(recording.ending(), ("finished", None))


if __name__ == "__main__":
    unittest.main()
