"""Python's `lru_cache` is written in C, so recursion through it fills the browser's stack after some hundred calls.

This module can put the library's slower version in its place, which is written in Python and has no such limit.
"""

from __future__ import annotations

import functools
import runpy
import sys
from typing import Any


def load_without_c() -> dict[str, Any]:
    modules: dict[str, Any] = sys.modules
    written_in_c = modules["_functools"]
    modules["_functools"] = None
    try:
        return runpy.run_module("functools")
    finally:
        modules["_functools"] = written_in_c


WRAPPER_IN_PYTHON = load_without_c()["_lru_cache_wrapper"]


def use_cache_in_python() -> None:
    vars(functools).update(_lru_cache_wrapper=WRAPPER_IN_PYTHON)
