"""Checks what `curling watch --json` says against the plain rules and the program's true calls."""
import collections
import re

from plain_rules import cells_of, fewest, throws

Laid = collections.namedtuple("Laid", "cell route blocks broke caller")
TWINS = [[".....#", first, "#.....", last, "..#G.."] for first, last in (("#..S.#", "......"), ("#....#", "..S..."))]


class Untrue(Exception):
    pass


def expect(holds, what):
    if not holds:
        raise Untrue(what)


def lay(rows, calls):
    """Each call's state by the rules, up to the first that is not legal. `route` is the cells at which it has stopped."""
    start = Laid(cells_of(rows, "S")[0], (), frozenset(cells_of(rows, "#")), None, None)
    laid, stack = [], []
    for call in calls:
        del stack[call["depth"] - 1:]
        caller, cell = stack[-1] if stack else start, tuple(call["cell"])
        ends = {end: block for _, end, block in throws(rows, caller.blocks, caller.cell)}
        if not stack and cell == start.cell:
            stack.append(start)
        elif cell in ends:
            stack.append(Laid(cell, caller.route + (cell,), caller.blocks - {ends[cell]}, ends[cell], caller))
        else:
            return start, laid, caller
        laid.append(stack[-1])
    return start, laid, None


def is_subsequence(part, whole):
    rest = iter(whole)
    return all(each in rest for each in part)


def moments_of(said, events):
    """The true events that the fault may be about: just one, unless calls for single cells blur which."""
    wanted = [event for event in events if event.wanted]
    if [(event.depth, list(event.cell)) for event in wanted if event.begins] == [(call["depth"], call["cell"]) for call in said["calls"]] \
            and not any(not event.wanted for event in events):
        return wanted[said["fault"]["step"] - 1:][:1]
    return events


def check_board(said, events, laid):
    fault = said["fault"]
    cell, text = tuple(fault["cell"]), fault["text"]
    if "goal" in text:
        return expect(cell == cells_of(said["board"], "G")[0], "not the goal")
    has_block = "missing" not in text
    at = tuple(said["calls"][fault["call"] - 1]["cell"])
    expect(any((cell in each.blocks) == has_block and each.begins == ("begins" in text) and each.cell == at
               for each in moments_of(said, events)), "its own board is otherwise")
    if fault["call"] <= len(laid):
        state = laid[fault["call"] - 1]
        expect((cell in state.blocks) != has_block or cell == state.broke, "the rules agree with its board")
    else:
        expect((said["board"][cell[0]][cell[1]] == "#") != has_block, "the board as given agrees with its own")


def check_missed(said, start, laid):
    fault, rows = said["fault"], said["board"]
    expect(said["answer"] > 0 and not 0 <= said["printed"] <= said["answer"], "the answer is not too high")
    state = laid[fault["call"] - 1] if fault["call"] else start
    made = {end: (name, block) for name, end, block in throws(rows, state.blocks, state.cell)}
    cell = tuple(fault["cell"])
    expect(cell in made and f" {made[cell][0]} from {state.cell}" in fault["text"], "no such throw")
    expect(len(state.route) + 1 + fewest(rows, state.blocks - {made[cell][1]}, cell) == said["answer"], "not on a shortest route")
    expect(all(each.route != state.route + (cell,) for each in laid), "it makes that call")


def check_number(said, start, laid):
    rows, text = said["board"], said["fault"]["text"]
    if said["answer"] > 0 and not 0 <= said["printed"] <= said["answer"] and "correct answer" not in text:
        expect(any(len(each.route) + 1 == said["answer"] and fewest(rows, each.blocks, each.cell, 1) == 1 for each in [start] + laid),
               "it misses every shortest route")
    state = laid[said["fault"]["call"] - 1] if said["fault"]["call"] else start
    to_go = fewest(rows, state.blocks, state.cell, 1)
    if "no legal throw" in text:
        expect(to_go < 0, "a throw wins")
    if found := re.search(r"takes (\d+) throw", text):
        expect(to_go >= 0 and len(state.route) + to_go == int(found[1]), "the route has another length")


def check(said, events_on):
    """Raises Untrue. `events_on` gives the true events on a board, or on the last of an input."""
    rows, fault = said["board"], said["fault"]
    start, laid, last_legal = lay(rows, said["calls"])
    expect(said["answer"] == fewest(rows, start.blocks, start.cell), "wrong right answer")
    if "differ only in the start" in fault["text"]:
        cells = [[each.cell for each in events_on(twin)] for twin in TWINS]
        return expect(cells[0] and cells[0] == cells[1], "the start does change its calls")
    events = events_on(rows, said["input"])
    before = said["calls"][:fault["call"]] if fault["kind"] in ("board", "move") else said["calls"]
    expect(is_subsequence([tuple(call["cell"]) for call in before], [each.cell for each in events if each.begins]), "other calls")
    if found := re.search(r"(?:becomes|(?<!answer) is(?: already)?) (-?\d+)", fault["text"]):
        expect(any(each.best == int(found[1]) for each in moments_of(said, events)), "the variable has another value")
    if fault["kind"] == "board":
        return check_board(said, events, laid)
    if fault["kind"] == "move":
        if "stone starts" in fault["text"]:
            return expect(tuple(fault["cell"]) != start.cell and str(start.cell) in fault["text"], "it is at the start")
        expect(last_legal and fault["call"] == len(laid) + 1, "not the first illegal call")
        return expect(f"from {last_legal.cell}" in fault["text"], "another caller")
    expect(last_legal is None, "a call is illegal")
    (check_missed if fault["kind"] == "missed" else check_number)(said, start, laid)
