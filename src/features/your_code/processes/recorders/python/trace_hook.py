"""This module turns the events of Python's trace hook, which differ between versions, into the steps of the log."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any

from trace_calls import Call, Stack
from trace_depth import DepthLimit
from trace_source import Function


class Paused:
    """The frame of a paused generator holds this in place of a hook, so it is freed with the generator."""

    def __init__(self, call: Call, stack: Stack) -> None:
        self.call: Call | None = call
        self.stack = stack

    def take(self) -> Call | None:
        call = self.call
        self.call = None
        return call

    def __del__(self) -> None:
        if self.call and self.call.scope:
            self.stack.abandoned.append(self.call.scope)


class Waking:
    """A generator's frame has been entered. That is not logged if Python only closes it, and no line of it runs."""

    def __init__(self, frame: FrameType, function: Function) -> None:
        self.frame = frame
        self.function = function
        self.paused = frame.f_trace
        self.is_closing = False


class Hook:
    def __init__(self, stack: Stack, depth: DepthLimit) -> None:
        self.stack = stack
        self.depth = depth
        self.log = stack.log
        self.source = stack.source
        self.waking: Waking | None = None
        self.own_modules = {id(vars(module)) for name, module in sys.modules.items() if name.startswith("trace_")}

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if code is self.source.code:
            self.depth.count_own_frames()
            self.stack.calls[0].frame = frame
            return self.on_event
        if id(frame.f_globals) in self.own_modules:
            return None
        if self.depth.exceeds(self.depth.limit):
            self.depth.refuse(frame)
        function = self.source.functions.get(id(code))
        if function is None and code.co_filename != self.source.code.co_filename:
            return None
        try:
            if self.waking:
                self.wake(self.waking)
            if function is None:
                self.run_unseen(frame)
                return None
            if function.can_pause:
                self.waking = Waking(frame, function)
            else:
                self.stack.enter(frame, function)
            self.log.flush()
        except Exception as error:
            self.log.fail(error)
        return self.on_event

    def run_unseen(self, frame: FrameType) -> None:
        """A class body, or a generator expression from another statement, may change anything."""
        call = self.stack.calls[-1]
        is_expression = frame.f_code.co_name.startswith("<")
        if not is_expression or self.source.statements.get(frame.f_code.co_firstlineno) is not call.statement:
            call.targets = call.first_targets = None

    def wake(self, waking: Waking) -> None:
        self.waking = None
        call = waking.paused.take() if isinstance(waking.paused, Paused) else None
        if call:
            self.stack.resume(waking.frame, call)
        else:
            self.stack.enter(waking.frame, waking.function)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        paused = None
        try:
            if self.waking:
                if event == "exception" and argument[0] is GeneratorExit:
                    self.waking.is_closing = True
                    return None
                if event == "return" and self.waking.is_closing:
                    self.waking = None
                    return None
                self.wake(self.waking)
            call = self.stack.calls[-1]
            if call.frame is not frame:
                self.log.end("failed", 0, "The program runs several threads at once, which cannot be recorded.")
            if event == "line":
                self.on_line(call, frame)
            elif event == "return":
                paused = self.on_return(call, frame, argument)
            elif event == "exception":
                call.raised_at = frame.f_lasti
                self.stack.log_changes(call, call.variables(), True)
                self.log.hold(argument[1])
            self.log.flush()
        except Exception as error:
            self.log.fail(error)
        return paused

    def on_line(self, call: Call, frame: FrameType) -> None:
        line = frame.f_lineno
        offset = frame.f_lasti
        is_same_line = line == call.seen_line
        call.seen_line = line
        call.raised_at = -1
        if not line or offset in call.function.comprehension_offsets:
            return
        goes_round = is_same_line or offset <= call.seen_offset
        call.seen_offset = offset
        statement = self.source.statement_at(line)
        if statement is call.statement and not goes_round:
            return
        if self.log.held_for is not None and not statement.may_pass_exception_on:
            self.release_if_caught(statement.begins_handler)
        self.stack.begin_line(call, statement)

    def release_if_caught(self, is_in_handler: bool) -> None:
        """While a `finally` block or an `__exit__` method runs, the exception is still on its way."""
        if is_in_handler or sys.exc_info()[1] is not self.log.held_for:
            self.log.release()

    def on_return(self, call: Call, frame: FrameType, value: Any) -> Paused | None:
        if call.scope is None:
            self.stack.finish()
            return None
        offset = frame.f_lasti
        if offset in call.function.return_offsets:
            how = "return"
        elif offset in call.function.yield_offsets and offset != call.raised_at:
            how = "yield"
        else:
            how = "throw"
        if how != "throw" and self.log.held_for is not None:
            self.release_if_caught(False)
        self.stack.leave(how, value)
        return Paused(call, self.stack) if how == "yield" else None
