"""This module turns the stops of the program into records."""

from __future__ import annotations

from typing import NamedTuple

from gdb_calls import Call
from gdb_functions import Function
from gdb_log import Log
from gdb_names import Names
from gdb_registers import Result, register
from gdb_shapes import Pointer
from gdb_slots import Slots
from gdb_stops import Action, Stop
from gdb_variables import Variable


class Request(NamedTuple):
    """A request is a call of an allocator that has not returned yet."""

    size: int
    is_zeroed: bool = False
    old_start: int = 0


class Tracer:
    def __init__(self, log: Log, global_variables: list[Variable]) -> None:
        self.is_over = False
        self.calls: list[Call] = []
        self._log = log
        self._slots = Slots(log)
        self._global_variables = global_variables
        self._globals = Names("global", self._slots, log)
        self._results: dict[Function, Result] = {}
        self._request: Request | None = None

    def stop_at(self, stop: Stop) -> None:
        base = register("rbp")
        self._drop_calls_below(base)
        if self._request is not None:
            self._receive_block(self._request, stop)
        self.log_changes()
        is_current = bool(self.calls) and self.calls[-1].base == base
        if stop.is_entry and not is_current:
            self._enter(stop, base)
        elif not is_current and not (self.calls and stop.function.is_deleter()):
            return
        call = self.calls[-1]
        call.arrive(stop)
        if stop.action is not None:
            self._act(call, stop)

    def begin_last_line(self, stop: Stop) -> None:
        """The program has crashed just before a stop, so the stop's action does not happen."""
        if self.calls and not self.is_over and self.calls[-1].base == register("rbp"):
            self.calls[-1].arrive(stop)

    def log_changes(self) -> None:
        self._log.add_output()
        self._slots.log_changes()
        self._globals.follow_pointers()
        if self.calls:
            self.calls[-1].names.follow_pointers()

    def _drop_calls_below(self, base: int) -> None:
        """An exception or a longjmp has left the calls whose frames lie below the current one."""
        while len(self.calls) > 1 and self.calls[-1].base < base:
            self._log.add_output()
            self._log.add("throw")
            self.calls.pop().names.close()

    def _enter(self, stop: Stop, base: int) -> None:
        call = Call(stop.function, base, self._slots, self._log)
        scope = stop.scopes[0]
        if self.calls:
            self.calls[-1].show_declared()
            count = sum(variable.is_argument for variable in scope.variables)
            self._log.add("call", stop.function.name, stop.function.line, count)
        else:
            self._bind_globals()
        self.calls.append(call)
        call.bind_arguments(scope)
        call.bind_object(scope)
        if stop.function not in self._results:
            self._results[stop.function] = Result(stop.function, scope)

    def _bind_globals(self) -> None:
        """The pointers come last, so that they find the slots of their targets."""
        for variable in sorted(self._global_variables, key=lambda each: isinstance(each.shape, Pointer)):
            place = None if variable.is_constant else variable.place(0)
            if place is None:
                self._globals.add_constant(variable.name, variable.value_without_place())
            else:
                self._globals.add(variable.name, place, variable.usage)

    def _act(self, call: Call, stop: Stop) -> None:
        if stop.action is Action.RETURN:
            self._leave(call)
        elif stop.action is Action.ALLOCATE:
            self._request = request_for(stop.instruction.callee)
        elif stop.action is Action.RELEASE:
            self._slots.free(register("rdi"))
        elif stop.action is Action.DESTROY:
            address = register("rdi")
            call.show_declared()
            self._slots.retire_between(address, address + 1)
        elif stop.action is Action.MOVE_STACK:
            self._move_stack(stop)
        elif stop.action is Action.EXIT:
            call.show_declared()
            self.is_over = True

    def _leave(self, call: Call) -> None:
        call.show_declared()
        if len(self.calls) == 1:
            self.is_over = True
            return
        values = self._results[call.function].values(call.base, self._slots)
        self._log.add("return", call.line or call.function.line, *values)
        self.calls.pop().names.close()

    def _move_stack(self, stop: Stop) -> None:
        """The stack grows for an array of variable length, and shrinks at the end of its scope."""
        top = register("rsp")
        operand = register(stop.instruction.operands[1:].split(",")[0])
        new_top = top - operand if stop.instruction.operation == "sub" else operand
        if new_top < top:
            self._slots.pages.mark_unset(new_top, top - new_top)
        elif new_top > top:
            self._slots.retire_between(top, new_top)

    def _receive_block(self, request: Request, stop: Stop) -> None:
        self._request = None
        start = register("rax")
        if not stop.follows_allocation or not start:
            return
        old = self._slots.heap.block_at(request.old_start)
        kept = len(old) if old else request.size if request.old_start else 0
        if old:
            self._slots.free(old.start)
        self._slots.heap.add(start, request.size)
        if not request.is_zeroed:
            self._slots.pages.mark_unset(start + kept, request.size - kept)


def request_for(allocator: str) -> Request:
    if allocator == "calloc":
        return Request(register("rdi") * register("rsi"), is_zeroed=True)
    if allocator == "realloc":
        return Request(register("rsi"), old_start=register("rdi"))
    return Request(register("rdi"))
