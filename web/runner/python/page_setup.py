"""This module brings the interpreter into the state in which every job finds it. It runs when the pack is made."""

from __future__ import annotations

import gc
import importlib
import io
import linecache
import os
import sys
import traceback

from page_threads import run_threads_at_once

# Any other module is compiled from its source in each run that imports it.
USUAL_MODULES = """
    array ast bisect cmath collections collections.abc contextlib copy dataclasses datetime decimal encodings.ascii
    encodings.latin_1 encodings.utf_8_sig enum fileinput fractions functools graphlib heapq itertools json math operator
    pathlib pprint queue random re signal statistics string struct textwrap threading time timeit typing unicodedata
    page_cache page_check page_run
"""

# These lead to JavaScript.
HIDDEN_MODULES = ("_ctypes", "_pyodide", "pyodide")


def import_what_tracebacks_need() -> None:
    """An unknown name also loads the code that suggests another."""
    try:
        exec("prnt(1)")
    except NameError:
        traceback.print_exc(file=io.StringIO())
    linecache.clearcache()


def linking_types() -> list[type]:
    """Programs make long chains of these. The objects of all classes are freed by one function."""
    return [tuple, list, dict, type("AnyClass", (), {})]


def set_up() -> None:
    for name in USUAL_MODULES.split():
        importlib.import_module(name)
    import_what_tracebacks_need()
    vars(sys)["modules"].update(dict.fromkeys(HIDDEN_MODULES))
    run_threads_at_once()
    # Programs use this as infinity, and expect the value of a judge's 64-bit machine.
    sys.maxsize = 2**63 - 1
    sys.path.insert(0, os.getcwd())
    sys.path_importer_cache.pop(os.getcwd(), None)
    # The collector then looks only at what a program has made.
    gc.collect()
    gc.freeze()
