"""This module chooses the stops for an outline, which has the calls of a search but few of its lines."""

from __future__ import annotations

import re

from gdb_code import TARGET, Instruction
from gdb_functions import Function
from gdb_stops import Action, Planner, Stop

THROUGH_STD_FUNCTION = re.compile(r"_ZNKSt8function|std::function")
LARGEST_SCALAR = 8


def may_call(instruction: Instruction, starts: set[int]) -> bool:
    """A call through a pointer may lead to any function."""
    if instruction.operation != "call":
        return False
    target = TARGET.match(instruction.operands)
    return target is None or int(target[0], 16) in starts or THROUGH_STD_FUNCTION.match(instruction.callee) is not None


def starts_of_followed(plans: dict[Function, list[Stop]]) -> set[int]:
    """A function is left out if it cannot lead to a recursion, and neither takes nor frees memory."""
    followed = {function.block.start for function in plans}
    while helpers := {
        function.block.start
        for function, stops in plans.items()
        if function.block.start in followed
        and function.name != "main"
        and not any(stop.action in (Action.ALLOCATE, Action.RELEASE) for stop in stops)
        and not any(may_call(each, followed) for each in function.code.instructions)
    }:
        followed -= helpers
    return followed


def is_essential(stop: Stop) -> bool:
    return stop.is_entry or stop.action is not None or stop.follows_allocation


def outline_of(plans: dict[Function, list[Stop]], planners: dict[Function, Planner]) -> list[Stop]:
    """The lines that remain make a call, or declare a variable that may hold a board."""
    followed = starts_of_followed(plans)
    kept: list[Stop] = []
    for function, stops in plans.items():
        if function.block.start not in followed:
            continue
        # Changes that come before a call's first line would count as part of its beginning.
        for stop in stops:
            if stop.is_entry and not stop.line:
                stop.line = function.line
        calls = [each for each in function.code.instructions if may_call(each, followed)]
        lines = {planners[function].line_of(each) for each in calls if function in planners}
        variables = [variable for stop in stops for scope in stop.scopes for variable in scope.variables]
        lines |= {each.line for each in variables if each.is_sized_late or each.shape.size > LARGEST_SCALAR}
        kept += [stop for stop in stops if is_essential(stop) or stop.line in lines]
    return kept
