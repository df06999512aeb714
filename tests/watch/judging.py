"""This module judges what `curling watch --json` says about one slip."""
import collections
import functools
import re

import claims
import lead_claims
from claims import expect
from recording import UNKNOWN, agrees, recorded_steps, value_of
from running import build, run, written
from screening import CPU_SECONDS, breakdown_of
from source_text import changed_variables, holds_statement, without_subscripts
from spy import true_events

Judgement = collections.namedtuple("Judgement", "outcome reason")
BY_LINE, BY_VALUE, ELSEWHERE, NO_FAULT, UNTRUE = "by line", "by value", "elsewhere", "no fault", "UNTRUE"
BREAKS_DOWN = "breaks down on the input that watch chose"
LOCATED = (BY_LINE, BY_VALUE)
NEAR = 2


def check_line(slip, number):
    lines = slip.text.split("\n")
    expect(1 <= number <= len(lines) and holds_statement(lines[number - 1]), f"line {number} holds no statement")


def agreement_at(step, shown):
    """This tells for each side of the step whether the shown value holds there, or None if that is unknown."""
    return {side: agrees(value_of(getattr(step, side), shown["name"]), shown["value"]) for side in ("before", "after")}


def check_values(fault, steps):
    number = fault.get("recordedStep")
    expect(number is not None and 0 <= number < len(steps), "the recording has no such step")
    for shown in fault["values"]:
        found = agreement_at(steps[number], shown).values()
        expect(True in found or False not in found, f"{shown['name']} is not {shown['value']} at that step")


def is_one_of(name, variables):
    """A struct counts if one of its fields is among the variables."""
    shown, *others = (re.sub(r"^(self|this)\.", "", each) for each in [without_subscripts(name), *variables])
    return any(each == shown or each.startswith(shown + ".") for each in others)


def is_wrong(shown, steps, number, right_steps):
    """A value is wrong if the right program holds another at the same run of the step's line.

    If the right program runs that line less often, the value must be one that it never holds there. If it does not
    run that line at all, the value must be one that it never holds anywhere.
    """
    place = steps[number].place
    earlier = sum(step.place == place for step in steps[:number])
    runs = [step for step in right_steps if step.place == place]
    rivals = runs[earlier:earlier + 1] or runs or right_steps
    sides = [side for side, holds in agreement_at(steps[number], shown).items() if holds]
    held = [value_of(getattr(step, side), shown["name"]) for step in rivals for side in sides]
    found = {agrees(value, shown["value"]) for value in held if value is not None and value is not UNKNOWN}
    return False in found and True not in found


def shows_wrong_value(curling, slip, said, steps):
    right_text, fault = slip.program.read_text(), said["fault"]
    variables = changed_variables(right_text.split("\n"), slip.number, slip.changed)
    candidates = [shown for shown in fault["values"] if is_one_of(shown["name"], variables)]
    if not candidates:
        return False
    with written(slip.program.name, right_text) as right:
        right_steps = recorded_steps(curling, right, said["input"])
    return any(is_wrong(shown, steps, fault["recordedStep"], right_steps) for shown in candidates)


def outcome_of_fault(curling, slip, said, source):
    fault = said["fault"]
    if fault["line"] is not None:
        check_line(slip, fault["line"])
    if said["followed"]:
        claims.check(said, functools.partial(true_events, source))
    lead_claims.check(said, slip, source)
    steps = recorded_steps(curling, source, said["input"]) if fault.get("values") else None
    if steps:
        check_values(fault, steps)
    if fault["line"] is not None and abs(fault["line"] - slip.number) <= NEAR:
        return BY_LINE
    return BY_VALUE if steps and shows_wrong_value(curling, slip, said, steps) else ELSEWHERE


def judge(curling, slip, said):
    """`said` is the JSON of `watch`, or None if it printed none. A slip that BREAKS_DOWN is not to be counted."""
    if not said:
        return Judgement(NO_FAULT, "watch printed no result")
    with written(slip.program.name, slip.text) as source:
        if not said["fault"]:
            broke = said["printed"] is None and breakdown_of(run(build(source), said["input"], CPU_SECONDS))
            return Judgement(BREAKS_DOWN if broke else NO_FAULT, said["trouble"]["text"] if said["trouble"] else "")
        try:
            return Judgement(outcome_of_fault(curling, slip, said, source), "")
        except claims.Untrue as why:
            return Judgement(UNTRUE, str(why))
