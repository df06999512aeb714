"""A program's true calls, from a copy in which its `spy` comment has become code that prints them.

The comment gives: whether the call stands for a throw's end (2 if it is given the block's cell), its row, its column, whether the program has a block at
(R, C), and its best answer so far.
"""
import collections
import re
import subprocess
import sys

Event = collections.namedtuple("Event", "begins wanted depth cell blocks best")

C_SPY = r"""
#include <stdio.h>
static int spyDepth;
#define SPY_SAY(begins, wanted, row, col, block, best) { \
  fprintf(stderr, "spy %d %d %d %d ", begins, wanted, row, col); \
  for (int R = 0; R < SPY_H; R++) for (int C = 0; C < SPY_W; C++) SPY_TRY(fputc((block) ? '1' : '0', stderr)); \
  fprintf(stderr, " %d\n", (int)(best)); }
#ifdef __cplusplus
#define SPY_TRY(act) try { act; } catch (...) { fputc('?', stderr); }
template <class F> struct SpyAtExit { F f; ~SpyAtExit() { f(); } };
#define SPY_AT_EXIT(act) auto spyLast = [&] act; SpyAtExit<decltype(spyLast)> spyGuard{spyLast};
#else
#define SPY_TRY(act) act
#define SPY_AT_EXIT(act) void spyLast(int* unused) act int spyGuard __attribute__((cleanup(spyLast)));
#endif
#define SPY(wanted, row, col, block, best) const int spyWanted = (wanted), spyRow = (row), spyCol = (col); \
  SPY_SAY(1, spyWanted, spyRow, spyCol, block, best) SPY_AT_EXIT(SPY_SAY(0, spyWanted, spyRow, spyCol, block, best))
"""

PYTHON_SPY = """
import sys
def spy_look(block, R, C):
    try:
        return str(int(block(R, C)))
    except IndexError:
        return "?"
class Spy:
    def __init__(self, wanted, row, col, block, best):
        self.say = lambda begins: print("spy", begins, int(wanted), row, col, "".join(
            spy_look(block, R, C) for R in range(SPY_H) for C in range(SPY_W)), best(), file=sys.stderr)
        self.say(1)
    def __del__(self):
        self.say(0)
"""


def spying_command(source, text, height, width):
    copy = source.with_name("spied" + source.suffix)
    if source.suffix == ".py":
        text = re.sub(r"#spy (\w+, [^,]+, [^,]+), (.*), ([\w.]+)\n", r"spy = Spy(\1, lambda R, C: \2, lambda: \3)\n", text)
        copy.write_text(f"SPY_H, SPY_W = {height}, {width}\n{PYTHON_SPY}{text}")
        return [sys.executable, copy]
    copy.write_text(C_SPY + re.sub(r"/\*spy (.*)\*/", r"SPY(\1)", text))
    program = source.with_name("spied")
    subprocess.run(["cc" if source.suffix == ".c" else "c++", "-w", f"-DSPY_H={height}", f"-DSPY_W={width}", copy, "-o", program],
                   check=True)
    return [program]


def stepped_back(block, caller):
    in_line = block[0] == caller[0] or block[1] == caller[1]
    return tuple(a - (a > b) + (a < b) for a, b in zip(block, caller)) if in_line else block


def true_events(source, rows, contest_text=None):
    """Those of the input's last board, which is `rows`."""
    digits = [" ".join(str(".#SG".index(cell)) for cell in row) for row in rows]
    contest_text = contest_text or "\n".join([f"{len(rows[0])} {len(rows)}", *digits, "0 0\n"])
    command = spying_command(source, source.read_text(), len(rows), len(rows[0]))

    def lines(text):
        errors = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60).stderr
        return [line.split()[1:] for line in errors.splitlines() if line.startswith("spy ")]
    earlier = contest_text.splitlines()[:-len(rows) - 2]
    events, stack = [], []
    start = next((r, row.index("S")) for r, row in enumerate(rows) if "S" in row)
    whole = lines(contest_text)
    first = min(len(whole), len(lines("\n".join(earlier + ["0 0\n"]))))
    # A wrong program may go on past "0 0", and a board's calls begin where none is open.
    while sum(1 if line[0] == "1" else -1 for line in whole[:first]):
        first -= 1
    for begins, wanted, row, col, cells, best in whole[first:]:
        if begins == "1":
            cell = int(row), int(col)
            stack.append((wanted != "0", stepped_back(cell, stack[-1][1] if stack else start) if wanted == "2" else cell))
        blocks = {divmod(index, len(rows[0])) for index, each in enumerate(cells) if each == "1"}
        events.append(Event(begins == "1", wanted != "0", sum(each for each, _ in stack), stack[-1][1], blocks, int(best)))
        if begins == "0":
            stack.pop()
    return events
