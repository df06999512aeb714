"""This module reads the arrays of NumPy, array and bytearray, whose elements are compared by their bytes."""

from __future__ import annotations

import math
from itertools import compress, count
from operator import ne
from typing import Any

from trace_scalars import OMITTED, describe, encode_scalar

FEW_CHANGES = 32


class ArrayCopy:
    """This is a copy of the corner of an array that is shown."""

    def __init__(self, array: Any, width: int) -> None:
        self.is_numpy = type(array).__module__ == "numpy"
        self.sizes: tuple[int, ...] = array.shape if self.is_numpy else (len(array),)
        self.shown = [min(size, width) for size in self.sizes]
        self.elements = math.prod(self.shown)
        self.is_readable = not self.is_numpy or array.dtype.kind in "biufcSU"
        self.corner = array[(*(slice(size) for size in self.shown), ...)] if self.is_numpy else array[:width]
        self.kind = self.corner.dtype.str if self.is_numpy else ""
        self.data = b""

    def take(self) -> None:
        """The elements are copied only now, when the caller has seen that there are not too many."""
        if self.is_numpy and self.is_readable:
            self.corner = self.corner.flatten()
        if self.is_readable:
            self.data = self.corner.tobytes() if self.is_numpy else bytes(self.corner)

    def items(self) -> list[Any]:
        return list(self.corner.tolist() if self.is_numpy else self.corner)

    def encode(self) -> str:
        if not self.is_readable:
            return describe("<ndarray>")
        texts = [encode_scalar(item) for item in self.items()]
        for axis in reversed(range(len(self.shown))):
            step = self.shown[axis]
            rest = [OMITTED] if step < self.sizes[axis] else []
            rows = range(math.prod(self.shown[:axis]))
            texts = ["[" + ",".join(texts[row * step : (row + 1) * step] + rest) + "]" for row in rows]
        return texts[0]

    def changes_since(self, old: ArrayCopy) -> list[tuple[list[int], str]] | None:
        """This gives the path and the value of each changed element, or None if the whole must be sent again."""
        if self.sizes != old.sizes or self.kind != old.kind:
            return None
        if self.data == old.data:
            return []
        items = self.items()
        positions = list(compress(count(), map(ne, items, old.items())))
        if not 0 < len(positions) <= FEW_CHANGES:
            return None
        return [(self.path_to(position), encode_scalar(items[position])) for position in positions]

    def path_to(self, position: int) -> list[int]:
        path: list[int] = []
        for size in reversed(self.shown):
            position, index = divmod(position, size)
            path.insert(0, index)
        return path
