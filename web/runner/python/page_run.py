"""This module does what `python3 SOURCE` does before and after the program, without the slow end of the interpreter."""

from __future__ import annotations

import atexit
import gc
import io
import os
import random
import sys
from contextlib import suppress
from os import _exit as leave_process
from types import CodeType
from typing import NoReturn

import trace_main


def compile_source(name: str) -> CodeType:
    """A source that is not sound ends the process."""
    with open(name, "rb") as file:
        text = file.read()
    try:
        return compile(text, name, "exec", dont_inherit=True)
    except Exception as error:
        end(error.with_traceback(None))


def begin(name: str) -> CodeType:
    random.seed()
    sys.argv[:] = [name]
    vars(sys.modules["__main__"]).update(__file__=os.path.abspath(name))
    return compile_source(name)


def record(name: str) -> None:
    random.seed()
    sys.argv[:] = ["trace_main.py", name]
    trace_main.main()


def end(error: BaseException | None = None) -> NoReturn:
    status = 1
    try:
        status = report(error)
        atexit._run_exitfuncs()
        flush_files()
    finally:
        leave_process(status)


def report(error: BaseException | None) -> int:
    """The result is the status of the process."""
    if error is None:
        return 0
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def flush_files() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    # Python would flush the files that the program has opened as it frees them. Each object refers to its type.
    for file in gc.get_referrers(io.TextIOWrapper, io.BufferedWriter):
        if isinstance(file, io.IOBase):
            with suppress(Exception):
                file.flush()
