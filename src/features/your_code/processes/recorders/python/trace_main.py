"""This program records a learner's Python program. It is run as `python3 trace_main.py SOURCE`."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import sys
import threading
import warnings
from contextlib import suppress
from types import ModuleType
from typing import Any, NoReturn

from trace_calls import Stack
from trace_depth import DepthLimit
from trace_hook import Hook
from trace_log import Log
from trace_scalars import exception_text
from trace_source import Source
from trace_threads import run_threads_in_turn


class Run:
    def __init__(self, log: Log, source: Source) -> None:
        self.log = log
        self.source = source
        self.module = ModuleType("__main__")
        vars(self.module).update(__file__=source.code.co_filename, __builtins__=builtins)
        self.stack = Stack(log, source, vars(self.module))
        self.depth = DepthLimit()
        self.hook = Hook(self.stack, self.depth)
        self.hook.own_modules.add(id(globals()))

    def run(self) -> NoReturn:
        sys.argv[:] = [self.source.code.co_filename]
        sys.modules["__main__"] = self.module
        vars(os).update(_exit=self.exit_at_once)
        run_threads_in_turn(self.log)
        threading.excepthook = self.end_thread
        threading.settrace(self.hook.on_call)
        sys.settrace(self.hook.on_call)
        try:
            exec(self.source.code, vars(self.module))
        except BaseException as error:
            self.stop_tracing()
            self.end_with(error)
        self.stop_tracing()
        self.end("finished")

    def stop_tracing(self) -> None:
        hook = sys.gettrace()
        sys.settrace(None)
        threading.settrace(None)  # type: ignore[arg-type, unused-ignore]
        if hook != self.hook.on_call:
            self.log.end("failed", 0, "Python's trace hook was turned off or replaced while the program ran.")

    def end_thread(self, failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value is not None and not issubclass(failure.exc_type, SystemExit):
            self.stop_tracing()
            self.end_with(failure.exc_value)

    def exit_at_once(self, _status: int) -> NoReturn:
        self.stop_tracing()
        self.stack.finish()
        self.log.end("finished")

    def end_with(self, error: BaseException) -> NoReturn:
        self.log.forget_unwinding(error)
        if isinstance(error, SystemExit):
            if type(error.code) is str:
                self.log.channels[1].stream.write(error.code + "\n")
            self.end("finished")
        how = "too-deep" if isinstance(error, RecursionError) else "crashed"
        self.end(how, self.innermost_line(error), exception_text(error))

    def innermost_line(self, error: BaseException) -> int:
        line = 0
        trace = error.__traceback__
        while trace is not None and trace.tb_frame is not self.depth.refused:
            if trace.tb_frame.f_code.co_filename == self.source.code.co_filename:
                line = trace.tb_lineno or line
            trace = trace.tb_next
        return line

    def end(self, how: str, line: int = 0, cause: str = "") -> NoReturn:
        """Python would now run the exit functions and flush the streams, and either can write output."""
        atexit._run_exitfuncs()
        streams: list[Any] = [sys.stdout, sys.stderr]
        streams += [each for each in vars(self.module).values() if type(each) in (io.TextIOWrapper, io.BufferedWriter)]
        for stream in streams:
            with suppress(Exception):
                stream.flush()
        self.log.end(how, line, cause)


def read_source(log: Log, file_name: str) -> Source:
    with open(file_name, "rb") as file:
        text = file.read()
    try:
        # The source is parsed twice, which would give each warning twice.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return Source(text, file_name)
    except SyntaxError as error:
        log.end("crashed", error.lineno or 0, f"{type(error).__name__}: {error.msg}")


def main() -> None:
    log = Log()
    try:
        source = read_source(log, sys.argv[1])
        log.capture_output()
        Run(log, source).run()
    except Exception as error:
        log.fail(error)


if __name__ == "__main__":
    main()
