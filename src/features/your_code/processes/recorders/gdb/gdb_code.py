"""This module reads the x86-64 machine code of a function, and works out how control flows through it."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable

import gdb

PREFIX = re.compile(r"^(?:(?:bnd|notrack|repz?|addr32|data16|cs)\s+)+")
TARGET = re.compile(r"0x[0-9a-f]+")
CALLEE = re.compile(r"<(.*?)(?:@[\w.@]+)?>$")
DESTRUCTOR = re.compile(r"D[012]Ev$|::~|^~")
STACK_MOVE = re.compile(r"%r\w+,%rsp")
LEAVES = ("exit", "_exit", "_Exit", "quick_exit")
THROWS = ("__cxa_throw", "__cxa_rethrow")
UNWINDS = ("_Unwind_Resume", "__clang_call_terminate", "_ZSt9terminatev", "__cxa_call_terminate")
CATCHES = "__cxa_begin_catch"
NEVER_RETURN = (*LEAVES, *THROWS, *UNWINDS, "abort", "__assert_fail", "__stack_chk_fail", "longjmp")


class Instruction:
    def __init__(self, address: int, text: str) -> None:
        self.address = address
        operation, _, operands = PREFIX.sub("", text).partition(" ")
        self.operation = re.sub(r"^(call|jmp|ret|leave)q$", r"\1", operation)
        self.operands = operands.partition("#")[0].strip()
        callee = CALLEE.search(operands.strip()) if self.operation == "call" else None
        self.callee = callee[1] if callee else ""
        self.successors: list[Instruction] = []

    def is_idle(self) -> bool:
        return self.operation == "jmp" or self.operation.startswith("nop")

    def is_jump(self) -> bool:
        return self.operation.startswith("j")

    def is_switch(self) -> bool:
        return self.operation == "jmp" and self.operands.startswith("*")

    def is_quiet(self) -> bool:
        """A quiet instruction changes no memory."""
        return self.operation != "call" and (self.operation.startswith("cmp") or not self.operands.endswith(")"))

    def is_load(self) -> bool:
        return self.operation.startswith(("mov", "lea", "xor", "clt")) and self.operation != "leave" and self.is_quiet()

    def cleans_up(self) -> bool:
        frees_stack = self.operation == "mov" and STACK_MOVE.fullmatch(self.operands)
        return bool(frees_stack or DESTRUCTOR.search(self.callee))

    def falls_through(self) -> bool:
        return self.operation not in ("jmp", "ret", "ud2") and self.callee not in NEVER_RETURN


def reach(roots: Iterable[Instruction], passes: Callable[[Instruction], bool] = lambda _: True) -> list[Instruction]:
    """This lists what can be reached from the roots, nearest first. It goes on only from instructions that pass."""
    found = dict.fromkeys(roots)
    waiting = deque(found)
    while waiting:
        instruction = waiting.popleft()
        if not passes(instruction):
            continue
        for successor in instruction.successors:
            if successor not in found:
                found[successor] = None
                waiting.append(successor)
    return list(found)


class Code:
    """The code of one function. `ordinary` leaves out the code that only cleans up while an exception passes."""

    def __init__(self, start: int, end: int) -> None:
        listing = gdb.selected_inferior().architecture().disassemble(start, end - 1)
        self.instructions = [Instruction(each["addr"], each["asm"]) for each in listing]
        self._link()
        self.landings = self._find_landings()
        self.handlers = [after for each in self.instructions if each.callee == CATCHES for after in each.successors]
        self.ordinary = self._find_ordinary()
        self._link_switches()

    def exits(self) -> list[Instruction]:
        """These are the last instructions at which the frame is whole. The returned value is ready there."""
        pairs = zip(self.instructions, self.instructions[1:])
        return [before for before, each in pairs if each.operation == "ret"]

    def _link(self) -> None:
        by_address = {each.address: each for each in self.instructions}
        for each, following in zip(self.instructions, self.instructions[1:]):
            if each.falls_through():
                each.successors.append(following)
        for each in self.instructions:
            target = TARGET.match(each.operands) if each.is_jump() else None
            if target and int(target[0], 16) in by_address:
                each.successors.append(by_address[int(target[0], 16)])

    def _find_ordinary(self) -> list[Instruction]:
        """The code that is reached without an exception comes first."""
        return list(dict.fromkeys([*reach(self.instructions[:1]), *reach(self.handlers)]))

    def _orphans(self) -> list[Instruction]:
        reached = {successor for each in self.instructions for successor in each.successors}
        return [each for each in self.instructions[1:] if each not in reached]

    def _find_landings(self) -> list[Instruction]:
        """An exception enters a function at code that nothing jumps to, and that catches it or passes it on."""
        ends = (*UNWINDS, CATCHES)
        return [orphan for orphan in self._orphans() if any(each.callee in ends for each in reach([orphan]))]

    def _link_switches(self) -> None:
        """A jump through a table is taken to lead to all the code that nothing else accounts for."""
        switches = [each for each in self.instructions if each.is_switch()]
        if not switches:
            return
        known = {*self.ordinary, *reach(self.landings)}
        for each in self.instructions:
            earlier = [switch for switch in switches if switch.address < each.address]
            if each not in known and earlier:
                earlier[-1].successors.append(each)
                known.update(reach([each]))
        self.ordinary = self._find_ordinary()
