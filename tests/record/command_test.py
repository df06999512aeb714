#!/usr/bin/env python3
"""These tests check the options and the exit status of `curling record`. CURLING gives the path of `curling`."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent.parent / "examples"
QUEENS = EXAMPLES / "queens.py"


class RecordCommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "four").write_bytes(b"\xef\xbb\xbf4\r\n")

    def curling(self, *words, environment=None):
        return subprocess.run(
            [os.environ["CURLING"], *words], cwd=self.folder, capture_output=True, encoding="utf-8", timeout=300,
            env=environment, check=False,
        )

    def test_the_status_says_whether_the_output_is_the_expected_one(self):
        for expected, status in (("[1, 3, 0, 2] \r\n[2, 0, 3, 1]\r\n2", 0), ("[1, 3, 0, 2]\n2\n", 1), ("", 1)):
            (self.folder / "expected").write_text(expected, encoding="utf-8")
            done = self.curling("record", "--stdin", "four", "--expect", "expected", QUEENS)
            self.assertEqual(done.returncode, status, done.stderr)
            self.assertEqual("Wrong Answer" in done.stderr, status == 1)
        header = json.loads(done.stdout.split("\n")[0])
        self.assertEqual(header, {"format": "curling-record", "version": 1, "name": "queens.py", "language": "python"})

    def test_text_and_dot_have_every_call(self):
        text = self.curling("record", "--format", "text", "--stdin", "four", QUEENS).stdout
        self.assertEqual(text.count(" calls place(row = "), 17)
        dot = self.curling("record", "--format", "dot", "--stdin", "four", QUEENS).stdout
        self.assertEqual(dot.count(" -> "), 16)

    def test_out_saves_a_lesson_and_replaces_no_work(self):
        self.assertEqual(self.curling("record", "--stdin", "four", "--out", "q.curling", QUEENS).returncode, 0)
        saved = (self.folder / "q.curling").read_text(encoding="utf-8")
        self.assertEqual(json.loads(saved)["version"], 2)
        self.assertEqual(self.curling("convert", "--to", "lesson", "q.curling").stdout, saved)
        self.assertEqual(self.curling("record", "--out", "q.curling", QUEENS).returncode, 1)
        self.assertEqual(self.curling("record", "--stdin", "four", "--out", "four", "--force", QUEENS).returncode, 1)
        self.assertEqual((self.folder / "q.curling").read_text(encoding="utf-8"), saved)
        self.assertEqual((self.folder / "four").read_bytes(), b"\xef\xbb\xbf4\r\n")

    def test_an_infinite_loop_ends_at_its_line(self):
        for how, body in (("stuck", "n = 0"), ("too-long", "n += 1")):
            (self.folder / "loop.py").write_text(f"n = 0\nprint(1)\nwhile True: {body}\n", encoding="utf-8")
            done = self.curling("record", "--timeout", "1", "loop.py")
            events = [json.loads(line) for line in done.stdout.splitlines()]
            self.assertEqual((done.returncode, events[-1]["how"], events[-1]["line"]), (1, how, 3))
            self.assertIn({"event": "output", "text": "1\n"}, events[:5])

    def test_a_recorder_that_fails_shows_its_own_error(self):
        tools = self.folder / "tools"
        tools.mkdir()
        script = '#!/bin/sh\ncase "$*" in *gdb_main*) echo "ptrace: Operation not permitted." >&2; exit 1;; esac\n'
        (tools / "gdb").write_text(script, encoding="utf-8")
        (tools / "gdb").chmod(0o755)
        (self.folder / "a.c").write_text("int main(void) { return 0; }\n", encoding="utf-8")
        environment = {**os.environ, "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
        done = self.curling("record", "--no-sandbox", "a.c", environment=environment)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("ptrace: Operation not permitted.", done.stderr)
        self.assertIn("does not mean that your program has a bug", done.stderr)

    def test_another_problems_program_gets_no_diagnosis(self):
        (self.folder / "sum.py").write_text("print('sum', sum(map(int, input().split())))\n", encoding="utf-8")
        for command in ("check", "watch"):
            done = self.curling(command, "sum.py")
            self.assertEqual(done.returncode, 1)
            self.assertIn("use curling record", done.stdout + done.stderr)
            self.assertNotIn("mistake", done.stdout)


if __name__ == "__main__":
    unittest.main()
