"""This module checks a source's syntax, and finds the modules that it needs and that the browser's Python lacks."""

from __future__ import annotations

import ast
import importlib
from typing import Iterator

from page_run import compile_source


def is_for_type_checkers(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING")


def needed_modules(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
        yield node.module
    is_guard = bool(getattr(node, "handlers", None)) or is_for_type_checkers(node)
    # Only the body of a `try` is guarded. Its handlers run only if something has failed, so they may not be needed.
    for part in ("orelse", "finalbody") if is_guard else ("body", "orelse", "finalbody", "cases"):
        for child in getattr(node, part, ()):
            yield from needed_modules(child)


def is_missing(name: str) -> bool:
    try:
        importlib.import_module(name)
    except ImportError as error:
        # A wrong name inside a package that exists, as in `import collections.deque`, fails everywhere.
        lacking = error.name or ""
        return not ("." in lacking and f"{name}.".startswith(f"{lacking}."))
    except Exception:
        return True
    return False


def check(name: str) -> str:
    """The result has the names of the missing modules, with spaces between them."""
    compile_source(name)
    with open(name, "rb") as file:
        tree = ast.parse(file.read(), name)
    # Importing the program itself would run it.
    own_name = name.rpartition(".")[0]
    modules = [module for module in needed_modules(tree) if module.partition(".")[0] != own_name]
    return " ".join(dict.fromkeys(module.partition(".")[0] for module in modules if is_missing(module)))
