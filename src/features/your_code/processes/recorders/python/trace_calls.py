"""This module keeps the stack of the learner's calls, and logs each step with the changes that came before it."""

from __future__ import annotations

from types import FrameType
from typing import Any, Mapping

from trace_effects import Effects
from trace_heap import Heap, Target
from trace_log import Log, quote
from trace_scopes import CallScope, GlobalScope, Storage
from trace_shapes import is_variable
from trace_slots import encode_once
from trace_source import Function, Source, Statement

STEPS_BETWEEN_FULL_CHECKS = 5000
NO_STATEMENT = Statement(0)


class Call:
    def __init__(self, function: Function, scope: CallScope | None, index: int) -> None:
        self.function = function
        self.scope = scope
        self.index = index
        self.frame: FrameType | None = None
        self.statement = NO_STATEMENT
        self.line = function.line
        self.seen_line = 0
        self.seen_offset = -1
        self.raised_at = -1
        # These are the objects that the statement can change, or None if that is not known.
        self.targets: list[Target] | None = []
        self.first_targets: list[Target] | None = []
        self.sorted_lists: set[int] = set()

    def variables(self) -> Mapping[str, Any]:
        return self.frame.f_locals if self.frame and self.scope else {}


class Stack:
    def __init__(self, log: Log, source: Source, global_variables: dict[str, Any]) -> None:
        self.log = log
        self.source = source
        self.heap = Heap(log)
        self.storage = Storage(self.heap, source)
        self.globals = GlobalScope(self.storage, global_variables)
        self.effects = Effects(source, global_variables)
        self.calls = [Call(source.top_level, None, -1)]
        self.abandoned: list[CallScope] = []
        self.calls_made = 0
        self.steps_to_full_check = STEPS_BETWEEN_FULL_CHECKS

    def log_changes(self, call: Call, variables: Mapping[str, Any], is_in_mid_line: bool = False) -> None:
        while self.abandoned:
            self.abandoned.pop().close()
        targets = call.targets
        if targets and len(targets) > 1:
            # One change can decide where the next one goes, as in `a[0], a[0][1] = row, 5`.
            targets = merged(targets, self.effects.targets(call.statement, call.function, variables))
        self.steps_to_full_check -= 1
        if targets is None or self.steps_to_full_check <= 0:
            self.steps_to_full_check = STEPS_BETWEEN_FULL_CHECKS
            self.heap.check_all()
        else:
            self.heap.check_targets(targets)
        if call.scope:
            call.scope.refresh(variables, call.statement.comprehension_names if is_in_mid_line else ())
        self.globals.refresh()
        self.log.copy_output()

    def finish_line(self, call: Call, variables: Mapping[str, Any]) -> None:
        if call.sorted_lists:
            self.heap.being_sorted -= call.sorted_lists
            call.sorted_lists = set()
        self.log_changes(call, variables)

    def find_targets(self, call: Call, variables: Mapping[str, Any]) -> list[Target] | None:
        return None if self.heap.is_small() else self.effects.targets(call.statement, call.function, variables)

    def begin_line(self, call: Call, statement: Statement) -> None:
        variables = call.variables()
        self.finish_line(call, variables)
        call.statement = statement
        call.line = max(statement.line, call.function.line)
        call.targets = call.first_targets = self.find_targets(call, variables)
        self.log.add(f'["line",{call.line}]')

    def continue_line(self, call: Call) -> None:
        """The calls that the line has made may have changed what its names stand for."""
        if call.first_targets is not None:
            call.targets = merged(call.first_targets, self.find_targets(call, call.variables()))

    def suspend_caller(self) -> None:
        caller = self.calls[-1]
        if caller.statement.sorts and not caller.sorted_lists:
            caller.sorted_lists = self.heap.begin_sort()
        self.log_changes(caller, caller.variables(), True)
        # A later line of a long statement is a step only if it makes a call.
        line = caller.frame.f_lineno if caller.frame else 0
        line = self.source.comprehension_starts.get(line, line)
        statement = caller.statement
        if line != caller.line and line >= statement.line and self.source.statements.get(line) is statement:
            caller.line = line
            self.log.add(f'["line",{line}]')

    def enter(self, frame: FrameType, function: Function) -> None:
        self.suspend_caller()
        scope = CallScope(self.storage, function)
        call = Call(function, scope, self.calls_made)
        self.calls_made += 1
        variables = frame.f_locals
        arguments = {name: variables[name] for name in function.arguments if is_variable(variables[name])}
        self.log.add(f'["call",{quote(function.name)},{function.line},{len(arguments)}]')
        scope.update(arguments)
        scope.refresh(variables)
        self.push(call, frame)

    def resume(self, frame: FrameType, call: Call) -> None:
        self.suspend_caller()
        self.log.add(f'["resume",{call.index}]')
        self.push(call, frame)
        self.continue_line(call)

    def push(self, call: Call, frame: FrameType) -> None:
        call.frame = frame
        call.raised_at = -1
        self.calls.append(call)
        if call.scope:
            self.storage.open_scopes.append(call.scope)

    def leave(self, how: str, value: Any) -> None:
        """`how` is the name of the record: "return", "yield" or "throw"."""
        call = self.calls[-1]
        self.finish_line(call, call.variables())
        if how == "throw":
            self.log.add('["throw"]')
        elif how == "return" and value is None and not call.function.returns_value:
            self.log.add(f'["return",{call.line}]')
        else:
            self.log.add(f'["{how}",{call.line},{encode_once(self.heap, value)}]')
        call.frame = None
        self.calls.pop()
        scope = self.storage.open_scopes.pop()
        if how != "yield":
            scope.close()
        self.continue_line(self.calls[-1])

    def finish(self) -> None:
        call = self.calls[-1]
        call.targets = None
        self.finish_line(call, call.variables())


def merged(first: list[Target] | None, second: list[Target] | None) -> list[Target] | None:
    if first is None or second is None:
        return None
    if len(first) == len(second) == 1 and first[0].value is second[0].value and has_same_key(first[0], second[0]):
        return second
    return list({id(target.value): Target(target.value) for target in first + second}.values())


def has_same_key(first: Target, second: Target) -> bool:
    return first.how == second.how and bool(first.key == second.key)
