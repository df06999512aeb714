"""This module has the shapes of C's types. A shape is made once for a type, and turns raw memory into a value."""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from gdb_pages import PAGE, UNSET_BYTE, Unreadable
from gdb_reading import FREED, MOST_ELEMENTS, UNSET, UNSET_WORD, Reading, Value

CONTROL = re.compile(rb"[\x01-\x08\x0e-\x1a\x1c-\x1f]")


class Shape:
    """The rank counts how deeply containers nest in it. A hidden shape, such as a stream's, is no variable."""

    is_scalar = False
    is_hidden = False
    is_empty_when_zero = False
    rank = 0

    def __init__(self, size: int) -> None:
        self.size = size

    def decode(self, reading: Reading, address: int) -> Value:
        raise NotImplementedError

    def decode_many(self, reading: Reading, address: int, count: int) -> list[Value]:
        raise NotImplementedError

    def count_within(self, offset: int, item: Shape) -> int:
        """This counts the items that lie in a row from an offset in this shape. It is 0 if no item is there."""
        return 0


class Place(NamedTuple):
    address: int
    shape: Shape


def count_in_row(offset: int, count: int, element: Shape, item: Shape) -> int:
    if not 0 <= offset < count * element.size:
        return 0
    index, inside = divmod(offset, element.size)
    return count - index if element is item and not inside else element.count_within(inside, item)


class Opaque(Shape):
    def __init__(self, size: int, name: str, is_hidden: bool = False) -> None:
        super().__init__(size)
        self.name = name
        self.is_hidden = is_hidden

    def decode(self, reading: Reading, address: int) -> Value:
        reading.left -= 1
        return {"text": f"<{self.name}>"}


class Scalar(Shape):
    """The code is that of the `struct` module, or empty for a type that it lacks."""

    is_scalar = True

    def __init__(self, size: int, code: str, present: Callable[[Value], Value] | None = None) -> None:
        super().__init__(size)
        self._code = code
        self._present = present
        self._unset = UNSET_BYTE * size
        # A small number may equal the mark by chance, so it is taken for the mark only where one was written.
        self._is_mark_sure = size >= 4 or code == "?"

    def present(self, raw: Value) -> Value:
        return raw if self._present is None else self._present(raw)

    def decode(self, reading: Reading, address: int) -> Value:
        reading.left -= 1
        return self.decode_many(reading, address, 1)[0]

    def decode_many(self, reading: Reading, address: int, count: int) -> list[Value]:
        size = self.size
        data = reading.read(address, count * size)
        if self._code:
            values = list(struct.unpack(f"<{count}{self._code}", data))
        else:
            values = [data[at : at + size] for at in range(0, len(data), size)]
        if self._present is not None:
            values = list(map(self._present, values))
        if (self._is_mark_sure or reading.may_be_unset) and self._unset in data:
            starts = range(0, len(data), size)
            return [UNSET if data.startswith(self._unset, at) else value for at, value in zip(starts, values)]
        return values


def real(number: float) -> Value:
    return number if math.isfinite(number) else {"number": str(number)}


def single(number: float) -> Value:
    """This gives the shortest decimal that reads back as the same `float`."""
    if not abs(number) < 3e38:
        return real(number)
    shortened = (float(f"{number:.{digits}g}") for digits in range(6, 10))
    return next((each for each in shortened if struct.pack("f", each) == struct.pack("f", number)), number)


@lru_cache(maxsize=None)
def character(code: int) -> Value:
    return {"char": chr(code)} if 0 <= code < 128 else {"text": f"'\\x{code & 255:02x}'"}


CHAR = Scalar(1, "B", character)


def text_of(data: bytes) -> str:
    return data.decode("utf-8", "backslashreplace")


class Array(Shape):
    def __init__(self, item: Shape, count: int) -> None:
        super().__init__(item.size * count)
        self.item = item
        self.count = count
        self.rank = item.rank + 1
        self.is_hidden = item.is_hidden

    def decode(self, reading: Reading, address: int) -> Value:
        if self.item is CHAR:
            shown = reading.room_for(self.count)
            data = reading.read(address, shown)
            text = self._text(data)
            if text is not None:
                reading.left -= shown
                return text
            if data and (UNSET_BYTE not in data or CONTROL.search(data)):
                reading.rows_of_cells += 1
        elif isinstance(self.item, Array) and self.item.item is CHAR:
            return self._rows(reading, address, self.item.count)
        return reading.array(self.item, address, self.count)

    def _rows(self, reading: Reading, address: int, width: int) -> Value:
        """Once a row of characters has held something that is not a text, all the rows stay lists."""
        if address not in reading.grids:
            left, rows_of_cells = reading.left, reading.rows_of_cells
            rows = reading.array(self.item, address, self.count)
            if reading.rows_of_cells == rows_of_cells:
                return rows
            reading.left = left
            reading.grids.add(address)
        return reading.array(Cells(CHAR, width), address, self.count)

    @staticmethod
    def _text(data: bytes) -> str | None:
        """Characters that are used as flags, or that start after the first place, are not a text."""
        text, zero, rest = data.partition(b"\0")
        if not zero or UNSET_BYTE in text or CONTROL.search(data):
            return None
        return None if not text and rest.strip(b"\0" + UNSET_BYTE) else text_of(text)

    def count_within(self, offset: int, item: Shape) -> int:
        return count_in_row(offset, self.count, self.item, item)


class Cells(Array):
    """A row of a grid is a list, even while its characters happen to form a text."""

    def decode(self, reading: Reading, address: int) -> Value:
        return reading.array(self.item, address, self.count)


@lru_cache(maxsize=None)
def array_of(item: Shape, count: int) -> Array:
    return Array(item, count)


class CString(Shape):
    """A text ends at its zero, when nothing else is known about the memory that holds it."""

    def decode(self, reading: Reading, address: int) -> Value:
        data = b""
        while b"\0" not in data and len(data) < MOST_ELEMENTS:
            at = address + len(data)
            data += reading.pages.read(at, PAGE - at % PAGE)
        text, zero, _ = data.partition(b"\0")
        reading.read(address, len(text) + len(zero))
        reading.left -= 1
        return text_of(text) if zero else {"text": text_of(text[:MOST_ELEMENTS]) + "..."}


C_STRING = CString(1)


class Member(NamedTuple):
    name: str
    offset: int
    shape: Shape
    is_inherited: bool = False


class Struct(Shape):
    """The members are added after it is made, because they may refer back to it."""

    def __init__(self, size: int, name: str) -> None:
        super().__init__(size)
        self.name = name
        self.members: list[Member] = []

    def decode(self, reading: Reading, address: int) -> Value:
        reading.left -= not self.members
        return {"struct": [[each.name, reading.value(each.shape, address + each.offset)] for each in self.members]}

    def count_within(self, offset: int, item: Shape) -> int:
        return max((count_in_row(offset - each.offset, 1, each.shape, item) for each in self.members), default=0)


class Tuple(Struct):
    def decode(self, reading: Reading, address: int) -> Value:
        return {"tuple": [reading.value(each.shape, address + each.offset) for each in self.members]}


class BitField(Shape):
    def __init__(self, whole: Scalar, first: int, bits: int, is_signed: bool) -> None:
        super().__init__((first + bits + 7) // 8)
        self._whole = whole
        self._first = first
        self._bits = bits
        self._is_signed = is_signed

    def decode(self, reading: Reading, address: int) -> Value:
        data = reading.read(address, self.size)
        reading.left -= 1
        if reading.may_be_unset and data == UNSET_BYTE * self.size:
            return UNSET
        number = int.from_bytes(data, "little") >> self._first & (1 << self._bits) - 1
        is_negative = self._is_signed and number >> self._bits - 1
        return self._whole.present(number - (1 << self._bits) if is_negative else number)


class Pointer(Shape):
    """This decodes a pointer that is part of another value. A variable that is a pointer shares its target's slot."""

    def __init__(self, target: Shape, name: str, is_reference: bool = False, offset: int = 0, size: int = 8) -> None:
        super().__init__(size)
        self.target = target
        self.name = name
        self.is_reference = is_reference
        self.offset = offset
        self.is_hidden = target.is_hidden
        self.rank = 0 if isinstance(target, (Struct, Opaque)) else target.rank + 1

    def decode(self, reading: Reading, address: int) -> Value:
        target = reading.word(address + self.offset)
        block = reading.heap.block_at(target)
        count = (block.stop - target) // self.target.size if block and self.target.size else 0
        if count > isinstance(self.target, Struct) and self._shows_block():
            reading.extents.append((target, count, self.target))
            return reading.value(array_of(self.target, count), target)
        if self.target is CHAR and target not in (0, UNSET_WORD) and target not in reading.heap.freed:
            return reading.value(C_STRING, target)
        reading.left -= 1
        try:
            return self.describe(target, reading)
        except Unreadable:
            return {"text": "<invalid pointer>"}

    def _shows_block(self) -> bool:
        if isinstance(self.target, Struct):
            return not any(isinstance(each.shape, Pointer) for each in self.target.members)
        return not isinstance(self.target, Opaque) and not self.is_reference

    def describe(self, target: int, reading: Reading) -> Value:
        if target == 0:
            return None
        if target == UNSET_WORD:
            return UNSET
        if target in reading.heap.freed:
            return FREED
        if isinstance(self.target, Struct):
            reading.read(target, 1)  # The value depends on the target, which may be freed.
            return {"text": f"<{self.name} {reading.heap.number_of(target)}>"}
        return {"text": f"<{self.name} {'&' if self.is_reference else '*'}>"}
