"""This module checks the sentences that lead to a line: against the plain rules, the program's output, and the slip."""
import re

from claims import expect, lay
from plain_rules import cells_of, contest_text
from running import build, run
from screening import CPU_SECONDS
from source_text import changed_variables

STEPS = {"left": (0, -1), "up": (-1, 0), "right": (0, 1), "down": (1, 0)}
WAY = r"(?P<way>left|up|right|down)"
CELL = r"\((?P<row>-?\d+), (?P<col>-?\d+)\)"
# Each sentence says what a throw meets at a cell.
MEETINGS = {
    rf"ends the throw {WAY} at {CELL}, although": {"ice", "stone"},
    rf"so the throw {WAY} ends at {CELL}": {"ice", "stone"},
    rf"The throw {WAY} gets as far as {CELL}": {"block", "goal"},
    rf"the throw {WAY} goes on past the block at {CELL}": {"block", "adjacent block"},
    rf"the throw {WAY} does not end at the goal, {CELL}": {"goal"},
    rf"lets the throw {WAY} use {CELL}": {"outside"},
    rf"The block at {CELL} is next to the stone, but line \d+ lets the throw {WAY}": {"adjacent block"},
    rf"tests for what is at {CELL}, but the throw {WAY} goes on": {"block", "adjacent block", "goal"},
}
# Each of these sentences says that its lines are wrong in themselves.
ACCUSATIONS = ["are not the four directions", r"not add and subtract", "cells as inside the board",
               r"But the loop on line \d+ makes", "the input gives the width first", "subscripts in the other order"]


def cells_met(rows, state, way):
    """This maps each cell of the throw to what it meets there."""
    met, cell, kind = {}, state.cell, "stone"
    while kind in ("stone", "ice"):
        met[cell] = kind
        cell = tuple(at + step for at, step in zip(cell, STEPS[way]))
        if not (0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0])):
            kind = "outside"
        elif cell in state.blocks:
            kind = "adjacent block" if kind == "stone" else "block"
        else:
            kind = "goal" if cell in cells_of(rows, "G") else "ice"
    return {**met, cell: kind}


def check_meetings(said):
    start, laid, _ = lay(said["board"], said["calls"])
    for pattern, kinds in MEETINGS.items():
        if found := re.search(pattern, said["fault"]["text"]):
            cell = int(found["row"]), int(found["col"])
            expect(any(cells_met(said["board"], state, found["way"]).get(cell) in kinds for state in [start, *laid]),
                   "no throw meets that there")


def check_accusations(text, slip):
    """The slip must be on an accused line, or change a variable that such a line uses."""
    changed = changed_variables(slip.program.read_text().split("\n"), slip.number, slip.changed)
    for sentence in re.split(r"(?<=\.)\s", text):
        if not any(re.search(pattern, sentence) for pattern in ACCUSATIONS):
            continue
        pairs = re.findall(r"[Ll]ines? (\d+)(?: and (\d+))?", sentence)
        numbers = [int(each) for pair in pairs for each in pair if each]
        words = {word for number in numbers for word in re.findall(r"\w+", slip.text.split("\n")[number - 1])}
        expect(slip.number in numbers or words & set(changed), "it accuses a line that is right")


def boards_in(text):
    lines, count = text.splitlines(), 0
    while height := int(lines[0].split()[1]):
        lines, count = lines[height + 1:], count + 1
    return count


def check_output(said, source):
    text = said["fault"]["text"]
    if not re.search("^The correct answer is|an earlier board has left", text):
        return
    command = build(source)
    printed = run(command, said["input"], CPU_SECONDS).stdout.splitlines()
    if "prints None" in text:
        expect("None" in printed, "it does not print None")
    boards = boards_in(said["input"])
    if "does not print one number for each board" in text:
        expect(len(printed) != boards or not all(re.fullmatch(r"-?\d+", each) for each in printed), "it does")
    if found := re.match(r"The correct answer is -?\d+, but the program prints (-?\d+)", text):
        expect(printed[-1:] == [found[1]], "it prints another number")
    if "an earlier board has left" in text:
        alone = run(command, contest_text([said["board"]]), CPU_SECONDS).stdout.splitlines()
        expect(alone[-1:] != printed[-1:], "the earlier boards change nothing")


def check(said, slip, source):
    """This raises claims.Untrue."""
    check_meetings(said)
    check_accusations(said["fault"]["text"], slip)
    check_output(said, source)
