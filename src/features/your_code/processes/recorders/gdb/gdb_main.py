"""This module records a C or C++ program line by line. gdb runs it, and docs/recorders.md describes its log."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterator

import gdb
from gdb_functions import Function, own_functions
from gdb_log import Log
from gdb_outline import outline_of
from gdb_pages import is_readable
from gdb_registers import register
from gdb_source import Source
from gdb_stops import Planner, Stop, stops_of_deleter
from gdb_tracer import Tracer
from gdb_variables import own_globals

SETTINGS = (
    "breakpoint always-inserted on",
    "displaced-stepping off",
    "disassembly-flavor att",
    "print asm-demangle off",
    "max-value-size unlimited",
    "width 0",
    "height 0",
    "confirm off",
)
STACK_GUARD = 1 << 16
STANDARD_ERROR = 2
LONGEST_CAUSE = 1000
MOST_FRAMES = 500


class Failure(Exception):
    """The program cannot be recorded, through no fault of its own."""


class Breakpoint(gdb.Breakpoint):  # type: ignore[misc]
    """A breakpoint logs and lets the program go on, which is much quicker than stepping."""

    def __init__(self, recorder: Recorder, place: Stop) -> None:
        super().__init__(f"*{place.instruction.address:#x}", internal=True)
        self._recorder = recorder
        self._place = place

    def stop(self) -> bool:
        return self._recorder.visit(self._place)


class Recorder:
    def __init__(self, path: str, log: Log, is_outline: bool) -> None:
        self._log = log
        self._error: Exception | None = None
        self._signal = ""
        self._main = self._start()
        source = Source(path)
        self._tracer = Tracer(log, own_globals(self._main.symtab, source))
        self._planners: dict[Function, Planner] = {}
        plans = {function: self._plan(function) for function in own_functions(self._main.symtab, source)}
        stops = outline_of(plans, self._planners) if is_outline else [stop for plan in plans.values() for stop in plan]
        self._breakpoints = [Breakpoint(self, stop) for stop in stops]

    def _plan(self, function: Function) -> list[Stop]:
        if function.is_deleter():
            return stops_of_deleter(function)
        self._planners[function] = Planner(function)
        return self._planners[function].stops()

    def _start(self) -> gdb.Symbol:
        """This runs the program up to the first instruction of `main`."""
        for setting in SETTINGS:
            gdb.execute("set " + setting)
        if not gdb.selected_inferior().architecture().name().startswith("i386:x86-64") or os.name != "posix":
            raise Failure("C and C++ can be recorded only on Linux with an x86-64 processor")
        main = gdb.lookup_global_symbol("main")
        if main is None:
            raise Failure("the program has no debug information for main")
        gdb.events.stop.connect(self._note_stop)
        gdb.events.new_thread.connect(self._note_thread)
        gdb.execute("tbreak *main", to_string=True)
        launch()
        return main

    def visit(self, stop: Stop) -> bool:
        """This says whether the program must stay stopped."""
        try:
            if self._error is None:
                self._tracer.stop_at(stop)
                self._log.flush()
        except Exception as error:
            self._error = error
        return self._error is not None or self._tracer.is_over

    def _note_stop(self, event: gdb.StopEvent) -> None:
        if isinstance(event, gdb.SignalEvent):
            self._signal = event.stop_signal

    def _note_thread(self, event: gdb.NewThreadEvent) -> None:
        if event.inferior_thread.num > 1:
            self._error = Failure("a program with threads cannot be recorded")

    def run(self) -> tuple[str, int, str]:
        """This gives how the program ended, the line, and the cause."""
        while gdb.selected_inferior().pid and not self._signal:
            if self._tracer.is_over:
                self._remove_breakpoints()
            gdb.execute("continue", to_string=True)
            if self._error is not None:
                raise self._error
        if self._signal:
            if self._tracer.calls and not self._tracer.is_over:
                self._tracer.log_changes()
            if self._has_overflowed():
                return "too-deep", self._current_line(), self._signal
            return "crashed", self._reach_crash() or self._current_line(), self._signal
        line = self._current_line()
        fatal = gdb.convenience_variable("_exitsignal")
        return ("finished", 0, "") if fatal is None else ("crashed", line, signal.Signals(int(fatal)).name)

    def _current_line(self) -> int:
        calls = self._tracer.calls
        return calls[-1].line or calls[-1].function.line if calls else int(self._main.line)

    def _reach_crash(self) -> int:
        """This gives the line of the crash in the learner's innermost frame, or 0 if it is not known."""
        for address in addresses_of_frames():
            for function in self._planners:
                if function.block.start <= address < function.block.end:
                    return self._reach_crash_in(function, address)
        return 0

    def _reach_crash_in(self, function: Function, address: int) -> int:
        """The line of a crash may not have begun yet, so this begins it."""
        planner = self._planners[function]
        fault = [each for each in function.code.instructions if each.address <= address][-1]
        missed = planner.missed_stop(fault)
        if missed is not None:
            self._tracer.begin_last_line(missed)
        return planner.line_of(fault) or (missed.line if missed is not None else 0)

    def _remove_breakpoints(self) -> None:
        while self._breakpoints:
            self._breakpoints.pop().delete()

    def _has_overflowed(self) -> bool:
        """The stack has overflowed if the address that could not be reached lies in the newest frame."""
        if self._signal != "SIGSEGV":
            return False
        address = int(gdb.parse_and_eval("(unsigned long) $_siginfo._sifields._sigfault.si_addr"))
        top = register("rsp")
        calls = self._tracer.calls
        bottom = calls[-1].base if calls else register("rbp")
        return top - STACK_GUARD <= address < bottom and not is_readable(top - 8)


def addresses_of_frames() -> Iterator[int]:
    """This yields an address in the current instruction of each frame, innermost first, while the stack makes sense."""
    newest = register("rip")
    yield newest
    try:
        gdb.execute("sharedlibrary", to_string=True)  # gdb needs the tables of a library to get past its frames.
        frame = gdb.newest_frame()
        for _ in range(MOST_FRAMES):
            frame = frame.older()
            if frame is None:
                return
            if frame.pc() != newest:
                yield frame.pc() - 1
    except gdb.error:
        return


def launch() -> None:
    """When the program cannot start, gdb's error says little. Its child prints the reason, such as a denied ptrace."""
    reader, writer = os.pipe()
    usual = os.dup(STANDARD_ERROR)
    os.dup2(writer, STANDARD_ERROR)
    try:
        gdb.execute("run < input >> output 2>> errors")
    except gdb.error as error:
        os.write(writer, b" ")
        with open("errors", "rb") as file:
            printed = os.read(reader, LONGEST_CAUSE) + file.read(LONGEST_CAUSE)
        raise Failure(" ".join([*printed.decode(errors="replace").split(), str(error)])) from error
    finally:
        os.dup2(usual, STANDARD_ERROR)


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, (Failure, gdb.error)) else f"{type(error).__name__}: {error}"


def record(path: str, is_outline: bool = False) -> None:
    log = Log()
    try:
        ending = Recorder(path, log, is_outline).run()
        log.add_output()
    except Exception as error:
        ending = ("failed", 0, cause_of(error))
    log.add("end", *ending)
    log.flush()
