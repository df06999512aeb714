"""This writes each board of levels/ as a lesson of its own, and each recording's log, because small seeds fuzz faster.

Usage: write_seeds.py LESSON_FOLDER LOG_FOLDER
"""

import json
import sys
from pathlib import Path

lessons, logs = map(Path, sys.argv[1:])
for path in (Path(__file__).resolve().parent.parent.parent / "levels").glob("*.curling"):
    lesson = json.loads(path.read_text("utf-8"))
    for index, board in enumerate(lesson["boards"]):
        name = f"{path.stem}-{index}"
        (lessons / name).write_text(json.dumps({**lesson, "boards": [board]}, indent=1), "utf-8")
        if "program" in board:
            program = board["program"]
            (logs / name).write_text(program["source"] + "\0" + program["recording"]["log"], "utf-8")
