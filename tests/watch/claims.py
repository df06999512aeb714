"""This module checks a fault's first sentence against the plain rules and the program's true calls."""
import collections
import re

from plain_rules import cells_of, fewest, throws
from running import DoesNotCompile

Laid = collections.namedtuple("Laid", "cell route blocks broke caller")
TWINS = [[".....#", first, "#.....", last, "..#G.."] for first, last in (("#..S.#", "......"), ("#....#", "..S..."))]


class Untrue(Exception):
    pass


def expect(holds, what):
    if not holds:
        raise Untrue(what)


def parents_of(calls):
    """An entry of a queue names its parent. The parent of a call is the latest call that is one level higher."""
    latest = {}
    for number, call in enumerate(calls, 1):
        yield call.get("parent", latest.get(call["depth"] - 1))
        latest[call["depth"]] = number


def lay(rows, calls):
    """This gives each call's state by the rules, up to the first illegal call. A `route` lists the stone's stops."""
    start = Laid(cells_of(rows, "S")[0], (), frozenset(cells_of(rows, "#")), None, None)
    laid = []
    for call, parent in zip(calls, parents_of(calls)):
        expect(parent is None or 1 <= parent <= len(laid), "a parent is not an earlier entry")
        expect(call["depth"] == (calls[parent - 1]["depth"] + 1 if parent else 1), "a depth skips a level")
        caller, cell = laid[parent - 1] if parent else start, tuple(call["cell"])
        ends = {end: block for _, end, block in throws(rows, caller.blocks, caller.cell)}
        if not parent and cell == start.cell:
            laid.append(start)
        elif cell in ends:
            laid.append(Laid(cell, (*caller.route, cell), caller.blocks - {ends[cell]}, ends[cell], caller))
        else:
            return start, laid, caller
    return start, laid, None


def is_subsequence(part, whole):
    rest = iter(whole)
    return all(each in rest for each in part)


def true_calls(events):
    return [(event.depth, event.cell) for event in events if event.begins and event.wanted]


def listed_calls(said):
    return [(call["depth"], tuple(call["cell"])) for call in said["calls"]]


def events_of_call(said, events, number):
    """These are the beginning and the end of a listed call, or of all calls at its cell if the list skips some."""
    cells = [cell for _, cell in listed_calls(said)[:number]]
    expect(0 < number == len(cells), "no such call is listed")
    if cells == [cell for _, cell in true_calls(events)[:number]]:
        return [event for event in events if event.number == number]
    return [event for event in events if event.cell == cells[-1]]


def moments_of(said, events):
    """These are the true events that the fault may be about: just one, unless calls for single cells blur which."""
    if any("parent" in call for call in said["calls"]) and said["fault"]["call"]:
        return events_of_call(said, events, said["fault"]["call"])
    if true_calls(events) == listed_calls(said) and all(event.wanted for event in events):
        return events[said["fault"]["step"] - 1:][:1]
    return events


def check_board(said, events, laid):
    fault = said["fault"]
    cell, text = tuple(fault["cell"]), fault["text"]
    if "goal" in text:
        expect(cell == cells_of(said["board"], "G")[0], "not the goal")
        return
    has_block = "missing" not in text
    at = tuple(said["calls"][fault["call"] - 1]["cell"])
    expect(any((cell in each.blocks) == has_block and each.begins == ("begins" in text) and each.cell == at
               for each in moments_of(said, events)), "its own board is otherwise")
    if fault["call"] <= len(laid):
        state = laid[fault["call"] - 1]
        expect((cell in state.blocks) != has_block or cell == state.broke, "the rules agree with its board")
    else:
        expect((said["board"][cell[0]][cell[1]] == "#") != has_block, "the board as given agrees with its own")


def is_too_high(said):
    return said["answer"] > 0 and said["printed"] not in range(said["answer"] + 1)


def check_missed(said, start, laid):
    fault, rows = said["fault"], said["board"]
    expect(is_too_high(said), "the answer is not too high")
    state = laid[fault["call"] - 1] if fault["call"] else start
    made = {end: (name, block) for name, end, block in throws(rows, state.blocks, state.cell)}
    cell = tuple(fault["cell"])
    expect(cell in made and f" {made[cell][0]} from {state.cell}" in fault["text"], "no such throw")
    to_go = fewest(rows, state.blocks - {made[cell][1]}, cell)
    expect(to_go >= 0 and len(state.route) + 1 + to_go == said["answer"], "not on a shortest route")
    expect(all(each.route != (*state.route, cell) for each in laid), "it makes that call")


def check_number(said, start, laid):
    rows, text = said["board"], said["fault"]["text"]
    if is_too_high(said) and "correct answer" not in text:
        last_stops = [each for each in [start, *laid] if len(each.route) + 1 == said["answer"]]
        expect(any(fewest(rows, each.blocks, each.cell, 1) == 1 for each in last_stops), "it misses every best route")
    state = laid[said["fault"]["call"] - 1] if said["fault"]["call"] else start
    to_go = fewest(rows, state.blocks, state.cell, 1)
    if "no legal throw" in text:
        expect(to_go < 0, "a throw wins")
    if found := re.search(r"takes (\d+) throw", text):
        expect(to_go >= 0 and len(state.route) + to_go == int(found[1]), "the route has another length")


def is_same(true, shown):
    numbers = {"true": "1", "false": "0"}
    return true is not None and numbers.get(true.lower(), true) == numbers.get(shown.lower(), shown)


def check_returned(said, events, number, value):
    expect(any(is_same(each.returned, value) for each in events_of_call(said, events, number)), "it returns otherwise")


def check_at_beginning(said, events_on, number, name, value):
    try:
        events = events_of_call(said, events_on(said["board"], said["input"], name), number)
    except DoesNotCompile as error:
        raise Untrue(f"the call cannot read {name}") from error
    expect(any(each.begins and is_same(each.best, value) for each in events), "the variable has another value")


def check(said, events_on):
    """This raises Untrue. `events_on` is spy.true_events for the program."""
    fault = {**said["fault"], "text": re.split(r"(?<=\.)\s", said["fault"]["text"])[0]}
    said, rows = {**said, "fault": fault}, said["board"]
    start, laid, last_legal = lay(rows, said["calls"])
    expect(said["answer"] == fewest(rows, start.blocks, start.cell), "wrong right answer")
    if fault["text"].startswith("The correct answer is"):
        return None  # lead_claims.py checks this against the program's output.
    if "differ only in the start" in fault["text"]:
        cells = [[each.cell for each in events_on(twin)] for twin in TWINS]
        return expect(cells[0] and cells[0] == cells[1], "the start does change its calls")
    events = events_on(rows, said["input"], with_blocks=fault["kind"] == "board")
    before = said["calls"][:fault["call"]] if fault["kind"] in ("board", "move") else said["calls"]
    true_cells = [each.cell for each in events if each.begins]
    expect(is_subsequence([tuple(call["cell"]) for call in before], true_cells), "other calls")
    if found := re.match(r"(?:Call|Entry) (\d+) returns (\S+), but ", fault["text"]):
        return check_returned(said, events, int(found[1]), found[2])
    if found := re.match(r"When (?:call|entry) (\d+) begins, (\S+) is (\S+), but ", fault["text"]):
        return check_at_beginning(said, events_on, int(found[1]), found[2], found[3])
    if found := re.search(r"(?:becomes|(?<!answer) is(?: already)?) (-?\d+)", fault["text"]):
        expect(any(is_same(each.best, found[1]) for each in moments_of(said, events)), "the variable has another value")
    if fault["kind"] == "board":
        return check_board(said, events, laid)
    if fault["kind"] == "move":
        if "stone starts" in fault["text"]:
            return expect(tuple(fault["cell"]) != start.cell and str(start.cell) in fault["text"], "it is at the start")
        expect(last_legal and fault["call"] == len(laid) + 1, "not the first illegal call")
        return expect(f"from {last_legal.cell}" in fault["text"], "another caller")
    expect(last_legal is None, "a call is illegal")
    return (check_missed if fault["kind"] == "missed" else check_number)(said, start, laid)
