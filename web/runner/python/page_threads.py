"""The browser's Python has no threads. This module makes `Thread.start` run the thread to its end instead."""

from __future__ import annotations

import itertools
import sys
import threading
from typing import Callable

running = [threading.get_ident()]
identities = itertools.count(running[0] + 1)


class Handle:
    """This takes the place of the system's handle. A thread has always ended before another can wait for it."""

    def __init__(self) -> None:
        self.has_ended = False

    def is_done(self) -> bool:
        return self.has_ended

    def join(self, _timeout: float | None = None) -> None:
        pass


class StackSize:
    """The size is only remembered, because Python's own frames are on the heap."""

    def __init__(self) -> None:
        self.size = 0

    def __call__(self, size: int = 0) -> int:
        previous, self.size = self.size, size
        return previous


def start_thread(bootstrap: Callable[[], None], handle: Handle, **_options: bool) -> None:
    hook = sys.gettrace()
    running.append(next(identities))
    try:
        bootstrap()
    finally:
        sys.settrace(hook)
        running.pop()
        handle.has_ended = True


def run_threads_at_once() -> None:
    vars(threading).update(
        _ThreadHandle=Handle,
        _start_joinable_thread=start_thread,
        get_ident=lambda: running[-1],
        stack_size=StackSize(),
    )
