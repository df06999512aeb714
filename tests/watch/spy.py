"""This module gets a program's true calls from a copy in which its `spy` comment has become code that prints them.

The comment gives: whether the call stands for a throw's end (2 if it is given the block's cell), its row, its column,
whether the program has a block at (R, C), and its best answer so far. In a breadth-first search, the comment follows
the line that takes an entry from the queue, and it also gives that entry's number of throws.
"""
import collections
import re

from plain_rules import cells_of, contest_text
from running import build, run, written
from source_text import end_of_block, indent_of, items_of

Comment = collections.namedtuple("Comment", "wanted row col block best throws", defaults=["-1"])
# An event's `number` counts the wanted calls from 1, and its `returned` is None unless the call ends with a value.
Event = collections.namedtuple("Event", "begins wanted number depth cell blocks best returned")
SPY_FIELDS = 8

C_SPY = r"""
#include <stdio.h>
#define SPY_SAY(begins, block, best) { \
  fprintf(stderr, "spy %d %d %d %d %d ", begins, spyWanted, spyRow, spyCol, spyThrows); \
  for (int R = 0; R < SPY_H; R++) for (int C = 0; C < SPY_W; C++) SPY_TRY(fputc((block) ? '1' : '0', stderr)); \
  fprintf(stderr, spyReturns ? " %d %d\n" : " %d None\n", (int)(best), spyValue); }
#ifdef __cplusplus
#define SPY_TRY(act) try { act; } catch (...) { fputc('?', stderr); }
template <class F> struct SpyAtExit { F f; ~SpyAtExit() { f(); } };
#define SPY_AT_EXIT(act) auto spyLast = [&] act; SpyAtExit<decltype(spyLast)> spyGuard{spyLast};
#else
#define SPY_TRY(act) act
#define SPY_AT_EXIT(act) void spyLast(int* unused) act int spyGuard __attribute__((cleanup(spyLast)));
#endif
#define SPY(wanted, row, col, block, best, throws) int spyReturns = 0, spyValue = 0; \
  const int spyWanted = (wanted), spyRow = (row), spyCol = (col), spyThrows = (throws); \
  SPY_SAY(1, block, best) SPY_AT_EXIT(SPY_SAY(0, block, best))
"""

PYTHON_SPY = """
import sys
def spy_look(block, R, C):
    try:
        return str(int(block(R, C)))
    except IndexError:
        return "?"
class Spy:
    def __init__(self, wanted, row, col, block, best, throws):
        self.value = None
        self.say = lambda begins: print("spy", begins, int(wanted), row, col, throws, "".join(
            spy_look(block, R, C) for R in range(SPY_H) for C in range(SPY_W)), best(), self.value, file=sys.stderr)
    def returns(self, value):
        self.value = value
        return value
    def __enter__(self):
        self.say(1)
        return self
    def __exit__(self, *error):
        self.say(0)
"""

JAVA_SAY = """
System.err.print("spy {begins} " + spyPlace + " ");
for (int R = 0; R < {height}; R++) for (int C = 0; C < {width}; C++) {{
  try {{ System.err.print(({block}) ? 1 : 0); }} catch (IndexOutOfBoundsException spyError) {{ System.err.print("?"); }}
}}
System.err.println(" " + ({best}) + " " + (spyValue == null ? "None" : spyValue));
"""


def comment_in(lines):
    """This gives the index of the `spy` comment, and what it says."""
    for index, line in enumerate(lines):
        if found := re.fullmatch(r"\s*(?:#|/\*)spy (.*?)(?:\*/)?", line):
            return index, Comment(*items_of(found[1]))
    raise ValueError("The program has no spy comment.")


def spied_c(comment, body, height, width):
    # A call that is returned as it stands may have no value, so it is left alone.
    with_value = r"\breturn (?!\w+\(.*\);)([^;]+);"
    body = [re.sub(with_value, r"return spyReturns = 1, spyValue = (\1);", line) for line in body]
    return f"#define SPY_H {height}\n#define SPY_W {width}{C_SPY}", [f"SPY({', '.join(comment)})", *body]


def spied_python(comment, body, height, width):
    wanted, row, col, block, best, throws = comment
    opening = f"with Spy({wanted}, {row}, {col}, lambda R, C: {block}, lambda: {best}, {throws}) as spy:"
    inner = [" " + re.sub(r"\breturn (.+)", r"return spy.returns(\1)", line) for line in body]
    return f"SPY_H, SPY_W = {height}, {width}{PYTHON_SPY}", [" " * indent_of(body[0]) + opening, *inner]


def spied_java(comment, body, height, width):
    first, last = (JAVA_SAY.format(begins=begins, height=height, width=width, **comment._asdict()) for begins in (1, 0))
    place = f'(({comment.wanted}) ? 1 : 0) + " " + ({comment.row}) + " " + ({comment.col}) + " " + ({comment.throws})'
    body = [re.sub(r"\breturn ([^;]+);", r"return spyValue = (\1);", line) for line in body]
    return "", [f"Integer spyValue = null; String spyPlace = {place};", first, "try {", *body, "} finally {", last, "}"]


def spied_text(source, rows, variable, with_blocks):
    lines = source.read_text().split("\n")
    index, comment = comment_in(lines)
    end = end_of_block(lines, index)
    spied = {".py": spied_python, ".java": spied_java}.get(source.suffix, spied_c)
    comment = comment._replace(best=variable or comment.best, block=comment.block if with_blocks else "0 == 1")
    prelude, block = spied(comment, lines[index + 1:end], len(rows), len(rows[0]))
    return "\n".join([prelude, *lines[:index], *block, *lines[end:]])


def stepped_back(block, caller):
    in_line = block[0] == caller[0] or block[1] == caller[1]
    return tuple(a - (a > b) + (a < b) for a, b in zip(block, caller)) if in_line else block


def spied_lines(command, text):
    return [line.split()[1:] for line in run(command, text, 60).stderr.splitlines() if line.startswith("spy ")]


def lines_of_last_board(command, rows, text):
    whole = spied_lines(command, text)
    earlier = text.splitlines()[:-len(rows) - 2]
    first = min(len(whole), len(spied_lines(command, "\n".join([*earlier, "0 0\n"]))))
    # A wrong program may go on past "0 0", and a board's calls begin where none is open.
    while sum(1 if line[0] == "1" else -1 for line in whole[:first]):
        first -= 1
    return whole[first:]


def true_events(source, rows, text=None, variable=None, with_blocks=False):
    """This gives the events of the input's last board, which is `rows`. A `variable` is read in place of the best.

    The blocks are read only on request, since a look at a row that the program never made would crash it.
    """
    with written(source.name, spied_text(source, rows, variable, with_blocks)) as copy:
        lines = lines_of_last_board(build(copy), rows, text or contest_text([rows]))
    events, stack, count = [], [], 0
    # A program may crash in the middle of a line.
    for begins, wanted, row, col, throws, cells, best, returned in (line for line in lines if len(line) == SPY_FIELDS):
        is_wanted = wanted != "0"
        if begins == "1":
            cell = int(row), int(col)
            if wanted == "2":
                cell = stepped_back(cell, stack[-1].cell if stack else cells_of(rows, "S")[0])
            count += is_wanted
            depth = sum(each.wanted for each in stack) + is_wanted if throws == "-1" else int(throws) + 1
            stack.append(Event(True, is_wanted, count if is_wanted else None, depth, cell, None, None, None))
        call = stack[-1] if begins == "1" else stack.pop()._replace(begins=False)
        blocks = {divmod(index, len(rows[0])) for index, each in enumerate(cells) if each == "1"}
        events.append(call._replace(blocks=blocks, best=best, returned=None if returned == "None" else returned))
    return events
