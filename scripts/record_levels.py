"""Run this after a change to a program in examples/. It puts the source and a new recording into each file of levels/
that holds the program.

Usage: record_levels.py CURLING
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Dict, Iterator

CHECKOUT = Path(__file__).resolve().parent.parent
LEVELS = [CHECKOUT / "levels/examples.curling", CHECKOUT / "levels/course.curling"]
Json = Dict[str, Any]


def programs_in(lesson: Json) -> Iterator[Json]:
    for board in lesson["boards"]:
        if "program" in board:
            yield board["program"]
        yield from (stop["exercise"] for stop in board.get("stops", []) if "exercise" in stop)


def source_of(name: str) -> Path:
    (path,) = CHECKOUT.glob(f"examples/**/{name}")
    return path


def recorded_again(curling: str, program: Json) -> Json:
    """This returns the program with its present source, and with a recording of that source on the same input."""
    with tempfile.TemporaryDirectory() as folder:
        lesson = Path(folder) / "recorded.curling"
        command = [curling, "record", "--stdin", "-", "--out", str(lesson), str(source_of(program["name"]))]
        # The status is not checked, because an exercise may begin with a program that crashes.
        # The window also ends each input with a line break.
        subprocess.run(command, input=program["input"].encode() + b"\n", stdout=subprocess.DEVNULL, check=False)
        fresh = json.loads(lesson.read_text("utf-8"))["boards"][0]["program"]
    return {**program, "source": fresh["source"], "recording": fresh["recording"]}


def main(curling: str) -> None:
    for path in LEVELS:
        lesson = json.loads(path.read_text("utf-8"))
        for program in programs_in(lesson):
            program.update(recorded_again(curling, program))
        path.write_text(json.dumps(lesson, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
