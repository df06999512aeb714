"""This module makes a thread run to its end as soon as it is started, because the log has only one stack of calls."""

from __future__ import annotations

import os
import sys
import threading

from trace_log import Log

PAUSE_SECONDS = 0.05
MOST_PAUSES = 20
WAITING_PLACES = {("threading.py", "wait"), ("thread.py", "_worker")}


def run_threads_in_turn(log: Log) -> None:
    real_start = threading.Thread.start

    def start(thread: threading.Thread) -> None:
        hook = sys.gettrace()
        sys.settrace(None)
        try:
            real_start(thread)
            wait_for(thread, log)
        finally:
            sys.settrace(hook)

    threading.Thread.start = start  # type: ignore[method-assign, assignment]


def wait_for(thread: threading.Thread, log: Log) -> None:
    pauses = 0
    while thread.is_alive():
        threading.Thread.join(thread, PAUSE_SECONDS)
        pauses = pauses + 1 if is_waiting(thread) else 0
        if pauses > MOST_PAUSES:
            log.end("failed", 0, "A thread waits for another, and only one thread at a time can be recorded.")


def is_waiting(thread: threading.Thread) -> bool:
    frame = sys._current_frames().get(thread.ident or 0)
    return frame is not None and (os.path.basename(frame.f_code.co_filename), frame.f_code.co_name) in WAITING_PLACES
