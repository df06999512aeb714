"""This module draws slips, and keeps those that give a Wrong Answer. It does not use the product."""
import collections
import functools
import pathlib
import random
import signal

from mutations import slips_of
from plain_rules import answer_of, contest_text
from running import DoesNotCompile, build, run, written

DATA = pathlib.Path(__file__).resolve().parent.parent / "data"
PROGRAMS = sorted((DATA / "programs" / "right").iterdir())
WRONG, HARMLESS, CRASH, HANG, NOT_COMPILED = "wrong answer", "harmless", "crash", "hang", "does not compile"
CPU_SECONDS = 2


def random_board(chance):
    width, height = chance.randint(2, 6), chance.randint(1, 6)
    density = chance.choice([0.2, 0.4, 0.55])
    cells = ["S", "G"] + ["#" if chance.random() < density else "." for _ in range(width * height - 2)]
    chance.shuffle(cells)
    return ["".join(cells[row * width:(row + 1) * width]) for row in range(height)]


@functools.lru_cache(maxsize=None)
def screening_test():
    """This gives an input and its answers. Most random boards are dull, so no answer has more than a few of them."""
    chance = random.Random(0)
    by_answer = collections.defaultdict(list)
    for _ in range(2000):
        rows = random_board(chance)
        by_answer[answer_of(rows)].append(rows)
    boards = [rows for same in by_answer.values() for rows in same[:20]]
    # These corridors need 9, 10 and 11 throws.
    boards += [["S." + "#" * blocks + "G"] for blocks in (8, 9, 10)]
    chance.shuffle(boards)
    return contest_text(boards), [str(answer_of(rows)) for rows in boards]


def breakdown_of(done):
    """This gives HANG, CRASH or None for a finished process. An exception on a thread shows only in its errors."""
    if done.returncode == -signal.SIGXCPU:
        return HANG
    return CRASH if done.returncode != 0 or done.stderr else None


def screen(name, text):
    """This tells how the program with this file name and text fares on the screening test."""
    boards, answers = screening_test()
    with written(name, text) as source:
        try:
            done = run(build(source), boards, CPU_SECONDS)
        except DoesNotCompile:
            return NOT_COMPILED
    return breakdown_of(done) or (HARMLESS if done.stdout.split() == answers else WRONG)


def wrong_slips(seed, set_aside=None, programs=PROGRAMS):
    """This yields slips that answer wrongly, evenly over kinds and programs. The Counter `set_aside` gets the rest."""
    chance = random.Random(seed)
    slips = [slip for program in programs for slip in slips_of(program)]
    chance.shuffle(slips)
    waiting = collections.defaultdict(list)
    for slip in slips:
        waiting[slip.kind, slip.program].append(slip)
    groups = list(waiting)
    chance.shuffle(groups)
    drawn = collections.Counter()
    while groups:
        group = min(groups, key=lambda each: (drawn[each[0]], drawn[each[1]], drawn[each]))
        slip = waiting[group].pop()
        if not waiting[group]:
            groups.remove(group)
        verdict = screen(slip.program.name, slip.text)
        if verdict == WRONG:
            drawn.update([slip.kind, slip.program, group])
            yield slip
        elif set_aside is not None:
            set_aside[verdict] += 1
