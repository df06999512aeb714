"""This module keeps the program's recursion limit, while the real limit leaves room for the recorder's own frames."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any, NoReturn

HEADROOM = 200
GREATEST_LIMIT = 2**31 - 1

set_real_limit = sys.setrecursionlimit


def refuses_limits_early(frames: int = 40) -> bool:
    """Python 3.8 and some releases of 3.9 refuse a limit 50 frames early, and a small one a quarter early."""
    if frames > 0:
        return refuses_limits_early(frames - 1)
    try:
        set_real_limit(52)
    except RecursionError:
        return True
    return False


class Reviver:
    """Python turns off a trace hook that raises, and then drops the frame's hook. That turns it on again."""

    def __init__(self, hook: Any) -> None:
        self.hook = hook

    def __del__(self) -> None:
        sys.settrace(self.hook)


class DepthLimit:
    def __init__(self) -> None:
        self.limit = sys.getrecursionlimit()
        self.is_exact = sys.version_info >= (3, 10) or not refuses_limits_early()
        self.own_frames = 0
        self.refused: FrameType | None = None
        self.set_limit(self.limit)
        vars(sys).update(getrecursionlimit=self.get_limit, setrecursionlimit=self.set_limit)

    def get_limit(self) -> int:
        return self.limit

    def set_limit(self, limit: int) -> None:
        set_real_limit(limit + HEADROOM if 0 < limit < GREATEST_LIMIT - HEADROOM else limit)
        self.limit = limit

    def exceeds(self, limit: int) -> bool:
        """Python refuses a limit that the stack has reached, and so tells its own count of the depth."""
        if limit >= GREATEST_LIMIT - 2 * HEADROOM:
            return False
        limit += self.own_frames
        if not self.is_exact:
            limit = limit + 50 if limit > 150 else (limit + 2) // 3 * 4
        try:
            set_real_limit(limit)
        except RecursionError:
            return True
        set_real_limit(self.limit + HEADROOM)
        return False

    def count_own_frames(self) -> None:
        """The hook calls this as the top level is entered, where the program's own depth is 1."""
        while self.exceeds(1):
            self.own_frames += 1
        # This method's frame has been counted too. An inexact count is rounded in the program's favour.
        self.own_frames += -1 if self.is_exact else 1

    def refuse(self, frame: FrameType) -> NoReturn:
        """The hook calls this in place of entering a frame that Python itself would not have entered."""
        self.refused = frame
        reviver: Any = Reviver(sys.gettrace())
        frame.f_trace = reviver
        del reviver
        raise RecursionError("maximum recursion depth exceeded")
