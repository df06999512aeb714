"""Checks `curling record` on Java programs. The environment variable CURLING holds the path of the executable."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "data" / "programs" / "values"


def record(name, text=""):
    with tempfile.TemporaryDirectory() as folder:
        given = Path(folder, "input.txt")
        given.write_text(text, encoding="utf-8")
        command = [os.environ["CURLING"], "record", "--state", "--stdin", str(given), str(PROGRAMS / name)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180, check=False)
    if not done.stdout:
        raise AssertionError(f"record exited with {done.returncode}: {done.stderr}")
    return [json.loads(line) for line in done.stdout.splitlines()][1:]


@unittest.skipUnless(shutil.which("javac"), "There is no JDK.")
class RecordingTest(unittest.TestCase):
    events = ()

    def find(self, kind, **fields):
        wanted = {"event": kind, **fields}
        return [event for event in self.events if all(event.get(key) == value for key, value in wanted.items())]

    def arguments(self, function):
        return self.find("call", function=function)[0]["arguments"]

    def changed(self, line):
        return self.find("line", line=line)[-1]["changed"]

    def output(self):
        return "".join(event["text"] for event in self.find("output"))


class KindsTest(RecordingTest):
    @classmethod
    def setUpClass(cls):
        cls.events = record("kinds.java")

    def test_runs_none_of_the_programs_methods(self):
        self.assertEqual([call["function"] for call in self.find("call")], ["plain", "containers", "Link", "objects"])
        self.assertEqual(self.events[-1]["how"], "finished")
        self.assertEqual(self.output().split(), ["done"])

    def test_plain_values(self):
        expected = {
            "big": 2**62, "third": 0.1, "letter": '"', "box": None, "text": "\u00e9\n", "built": "ab", "huge": 10,
            "colour": "GREEN",
        }
        self.assertEqual(self.arguments("plain"), expected)

    def test_containers(self):
        expected = {
            "list": [1, 2], "set": [2, 17, 33], "map": {"a": [0, 0]}, "deque": [4, 5], "stack": ["x", "y"],
            "heap": [1, 3, 9], "bits": [1, 3],
        }
        self.assertEqual(self.arguments("containers"), expected)

    def test_a_cycle_and_the_programs_own_list_are_described(self):
        expected = {"ring": {"value": 1, "next": "<Link>"}, "wrapped": "<UnmodifiableList>"}
        self.assertEqual(self.arguments("objects"), expected)

    def test_changes(self):
        self.assertEqual(self.changed(35), {"list": [1, 2, 3]})
        self.assertEqual(self.changed(37), {"list": []})
        self.assertEqual(self.changed(41), {"ring.value": 2})
        self.assertEqual(self.changed(42), {"table[1][2]": 5})


class TrapsTest(RecordingTest):
    @classmethod
    def setUpClass(cls):
        cls.events = record("traps.java", "3\n")

    def test_calls_in_a_thread_and_after_a_caught_exception(self):
        calls = [(call["function"], call["depth"]) for call in self.find("call")]
        expected = [("run", 1), ("even", 2), ("odd", 3), ("even", 4), ("odd", 5), ("lambda", 2), ("pick", 2)]
        self.assertEqual(calls, expected)
        self.assertEqual(self.output().split(), ["caught"])

    def test_a_call_sees_the_fields_of_its_object(self):
        self.assertEqual([call["sees"]["visits"] for call in self.find("call", function="odd")], [1, 2])

    def test_a_loop_on_one_line(self):
        self.assertEqual(len(self.find("line", line=30)), 4)

    def test_a_comparator_that_the_library_calls(self):
        call = self.find("call", function="lambda")[0]
        self.assertEqual(call["arguments"], {"a": 6, "b": 4})
        self.assertEqual(call["sees"]["sign"], -1)
        self.assertEqual(self.find("return", function="lambda")[0]["value"], -2)

    def test_a_crash_keeps_its_line_and_its_calls(self):
        self.assertEqual((self.events[-1]["how"], self.events[-1]["line"]), ("crashed", 17))
        self.assertEqual(self.find("return", function="pick"), [])


if __name__ == "__main__":
    unittest.main()
