"""This module follows the decoding of one variable: which memory it takes, and how many elements it may still show."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from gdb_heap import Heap
from gdb_pages import UNSET_BYTE, Pages, Unreadable

if TYPE_CHECKING:
    from gdb_shapes import Shape

Value = Any

UNSET = {"unset": 0}
OMITTED = {"omitted": 0}
UNREADABLE = {"text": "<unreadable>"}
FREED = {"text": "<freed>"}
UNSET_WORD = int.from_bytes(UNSET_BYTE * 8, "little")

MOST_ELEMENTS = 10_000
MOST_ELEMENTS_OF_CORNER = 9_900
MOST_CONTAINERS = 2_000
DEEPEST_NESTING = 8


class Reading:
    """A reading of a corner limits the inner containers, so that there is room for more of them.

    The grids are the addresses of the arrays whose rows of characters are not texts. They outlast the reading.
    """

    def __init__(self, pages: Pages[Any], heap: Heap, may_be_unset: bool, is_corner: bool, grids: set[int]) -> None:
        self.pages = pages
        self.heap = heap
        self.may_be_unset = may_be_unset
        self.is_corner = is_corner
        self.grids = grids
        self.rows_of_cells = 0
        self.is_cut = False
        self.left = MOST_ELEMENTS_OF_CORNER if is_corner else MOST_ELEMENTS
        self.ranges: list[tuple[int, int]] = []
        self.extents: list[tuple[int, int, Shape]] = []
        self._width = MOST_ELEMENTS
        self._depth = 0

    def read(self, address: int, size: int) -> bytes:
        if not size:
            return b""
        data = self.pages.read(address, size)
        self.ranges.append((address, address + size))
        return data

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 8), "little")

    def value(self, shape: Shape, address: int) -> Value:
        try:
            return shape.decode(self, address)
        except Unreadable:
            self.left -= 1
            return UNREADABLE

    def room_for(self, count: int) -> int:
        """This says how many of a container's items can be shown."""
        room = min(self.left, self._width) if self._depth else self.left
        if count <= room and self._depth < DEEPEST_NESTING:
            return count
        self.is_cut = True
        return max(room - 1, 0) if self._depth < DEEPEST_NESTING else 0

    def array(self, item: Shape, address: int, count: int) -> list[Value]:
        if not count:
            return []
        if item.is_scalar:
            shown = self.room_for(count)
            self.left -= shown
            return self.closed(item.decode_many(self, address, shown), count)
        if item.is_empty_when_zero and not self._depth:
            return self._mostly_empty(item, address, count)
        return self.items(item, range(address, address + count * item.size, item.size or 1), count)

    def _mostly_empty(self, item: Shape, address: int, count: int) -> list[Value]:
        """An array such as `vector<int> adjacent[100005]` is read quickly beyond the part that is in use."""
        shown = min(count, MOST_CONTAINERS)
        used = -(-len(self.read(address, shown * item.size).rstrip(b"\0")) // item.size)
        values = self.items(item, range(address, address + used * item.size, item.size), used)
        if OMITTED in values[-1:]:
            return values
        empty = max(min(shown - used, self.left), 0)
        self.left -= empty
        return self.closed(values + [[]] * empty, count)

    def buffer(self, item: Shape, address: int, count: int) -> list[Value]:
        """A buffer is an array that lies outside the variable's own bytes."""
        self.extents.append((address, count, item))
        return self.array(item, address, count)

    def nodes(self, item: Shape, addresses: Iterable[int], count: int) -> list[Value]:
        def noted(address: int) -> int:
            self.extents.append((address, 1, item))
            return address

        return self.items(item, map(noted, addresses), count)

    def items(self, item: Shape, addresses: Iterable[int], count: int) -> list[Value]:
        if self.is_corner and not self._depth and item.rank and count:
            even = MOST_ELEMENTS_OF_CORNER ** (1 / (item.rank + 1))
            self._width = round(max(even, (MOST_ELEMENTS_OF_CORNER / count) ** (1 / item.rank) - 1))
        shown = self.room_for(count)
        if item.rank and not self._depth and shown > MOST_CONTAINERS:
            shown = MOST_CONTAINERS
        values = []
        self._depth += 1
        try:
            for _, address in zip(range(shown), addresses):
                if self.left <= 0:
                    break
                values.append(self.value(item, address))
        finally:
            self._depth -= 1
        return self.closed(values, count)

    def closed(self, values: list[Value], count: int) -> list[Value]:
        if len(values) < count:
            self.is_cut = True
            self.left -= 1
            values.append(OMITTED)
        return values
