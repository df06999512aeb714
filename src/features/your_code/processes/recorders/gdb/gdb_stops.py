"""This module chooses the few instructions of a function at which the program must stop to be recorded."""

from __future__ import annotations

import re
from enum import Enum, auto

from gdb_code import DESTRUCTOR, LEAVES, STACK_MOVE, THROWS, Instruction, reach
from gdb_functions import Function
from gdb_lines import Lines
from gdb_variables import Scope

ALLOCATORS = ("malloc", "calloc", "realloc", "_Znwm", "_Znam")
RELEASERS = ("free", "_ZdlPv", "_ZdlPvm", "_ZdaPv", "_ZdaPvm")
ALLOCATOR_DESTRUCTOR = re.compile(r"_ZNSaI|_ZNSt15__new_allocator|_ZN9__gnu_cxx13new_allocator")
LOOP_WITHOUT_CODE = re.compile(r"\bwhile \( (?:true|1) \)|; ;|\bgoto\b")
SETJMP = re.compile(r"_*(?:sig)?setjmp")


class Action(Enum):
    """An action is what the instruction at a stop is about to do."""

    RETURN = auto()
    ALLOCATE = auto()
    RELEASE = auto()
    DESTROY = auto()
    MOVE_STACK = auto()
    EXIT = auto()
    THROW = auto()


class Stop:
    def __init__(self, function: Function, instruction: Instruction) -> None:
        self.function = function
        self.instruction = instruction
        self.is_entry = False
        self.action: Action | None = None
        self.line = 0
        self.group = 0
        self.scopes: tuple[Scope, ...] = ()
        self.opens: set[Scope] = set()
        self.is_loop_head = False
        self.follows_allocation = False


class Planner:
    def __init__(self, function: Function) -> None:
        self._function = function
        self._code = function.code
        self._entry = function.entry
        lines = Lines(function)
        self._lines = lines.of
        self._lines_with_loads = lines.with_loads
        self._scopes = {each: function.scopes_at(each.address) for each in self._lines}
        self._next = {each: self._with_lines(each.successors) for each in self._lines}
        self._stops: dict[Instruction, Stop] = {}

    def stops(self) -> list[Stop]:
        self._add_beginnings()
        self._add_loop_heads()
        self._add_actions()
        self._mark_openings()
        entry = self._add(self._entry)
        entry.is_entry = True
        entry.scopes = entry.scopes or self._function.scopes_at(self._entry.address)[:1]
        lines = set(self._lines.values())
        for scope in {scope for stop in self._stops.values() for scope in stop.scopes}:
            for variable in scope.variables:
                variable.has_code = variable.line in lines
        return list(self._stops.values())

    def missed_stop(self, fault: Instruction) -> Stop | None:
        """A line has not begun while it only loads. This gives the stop that begins it, if such a load crashes."""
        if fault in self._lines or not fault.is_load() or fault.address < self._entry.address:
            return None
        following = next(iter(self._with_lines([fault])), None)
        line = self._lines_with_loads.get(fault, 0)
        if following is not None and line in (0, self._lines[following]):
            return self._stops.get(following)
        if not line:
            return None
        stop = Stop(self._function, fault)
        stop.line = line
        stop.group = self._function.source.group(line)
        stop.scopes = self._function.scopes_at(fault.address)
        return stop

    def line_of(self, fault: Instruction) -> int:
        """This is the line on which an instruction is written. It is 0 where the line table cannot be trusted."""
        written = self._function.written_line(fault.address)
        is_brace = self._function.source.code(written, written) in ("}", "} ;")
        return written if is_brace or (fault in self._lines_with_loads and not fault.cleans_up()) else 0

    def _with_lines(self, roots: list[Instruction]) -> list[Instruction]:
        """These are the first instructions with a line on each way from the roots."""
        return [each for each in reach(roots, lambda each: each not in self._lines) if each in self._lines]

    def _group(self, instruction: Instruction) -> int:
        return self._function.source.group(self._lines[instruction])

    def _add(self, instruction: Instruction) -> Stop:
        if instruction not in self._stops:
            stop = Stop(self._function, instruction)
            if instruction in self._lines:
                stop.line = self._lines[instruction]
                stop.group = self._group(instruction)
                stop.scopes = self._scopes[instruction]
            self._stops[instruction] = stop
        return self._stops[instruction]

    def _add_beginnings(self) -> None:
        for each in self._with_lines([self._entry, *self._code.handlers]):
            self._add(each)
        for each, successors in self._next.items():
            for after in successors:
                if self._lines[after] != self._lines[each] or self._scopes[after] != self._scopes[each]:
                    self._add(after)
        if any(each.is_switch() for each in self._code.instructions):
            in_order = sorted(self._lines, key=lambda each: each.address)
            for before, each in zip(in_order, in_order[1:]):
                if self._lines[before] != self._lines[each]:
                    self._add(each)

    def _add_loop_heads(self) -> None:
        """A loop that can go round without leaving its lines needs a stop at its test."""
        visited: set[Instruction] = set()
        for root in self._lines:
            if root in visited:
                continue
            visited.add(root)
            path = {root}
            stack = [(root, iter(self._next[root]))]
            while stack:
                each, successors = stack[-1]
                after = next(successors, None)
                if after is None:
                    stack.pop()
                    path.remove(each)
                elif after in path:
                    if not self._is_made_up_loop(after):
                        self._add(after).is_loop_head = True
                elif after not in visited and self._group(after) == self._group(each):
                    visited.add(after)
                    path.add(after)
                    stack.append((after, iter(self._next[after])))

    def _is_made_up_loop(self, head: Instruction) -> bool:
        """The compiler makes loops of its own to construct and destroy the elements of arrays.

        A learner's loop shows its keyword on the line of its test, unless it has no test.
        """
        line = self._lines[head]
        source = self._function.source
        if source.has_jump(line):
            return False
        variables = [variable for scope in self._scopes[head] for variable in scope.variables]
        declares = any(each.line == line and (each.is_sized_late or each.shape.rank) for each in variables)
        return declares or not LOOP_WITHOUT_CODE.search(self._function.text)

    def _add_actions(self) -> None:
        for each in self._code.landings:
            self._add(each)
        for each in self._code.instructions:
            action = action_of(each) if each.address >= self._entry.address else None
            if action is not None:
                self._add(each).action = action
            if action is Action.ALLOCATE or SETJMP.fullmatch(each.callee):
                self._add(each.successors[0]).follows_allocation = action is Action.ALLOCATE
        for each in self._code.exits():
            self._add(each).action = Action.RETURN

    def _mark_openings(self) -> None:
        """A scope is opened where control first reaches it. None of its variables has a value there."""
        opened: set[Scope] = set()
        for each, scopes in self._scopes.items():
            new = set(scopes) - opened
            if new:
                self._add(each).opens = new
                opened |= new


def stops_of_deleter(function: Function) -> list[Stop]:
    """A deleter is no call of the learner's, so it stops only where memory loses its meaning."""
    stops = [Stop(function, each) for each in function.code.instructions]
    for stop in stops:
        stop.action = action_of(stop.instruction)
    return [stop for stop in stops if stop.action is not None]


def action_of(instruction: Instruction) -> Action | None:
    callee = instruction.callee
    if callee in ALLOCATORS:
        return Action.ALLOCATE
    if callee in RELEASERS:
        return Action.RELEASE
    if callee in LEAVES:
        return Action.EXIT
    if callee in THROWS:
        return Action.THROW
    if DESTRUCTOR.search(callee) and not ALLOCATOR_DESTRUCTOR.match(callee):
        return Action.DESTROY
    if instruction.operation in ("sub", "mov") and STACK_MOVE.fullmatch(instruction.operands):
        return Action.MOVE_STACK
    return None
