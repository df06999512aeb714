"""This module reads the registers, and knows where the x86-64 System V convention puts a returned value."""

from __future__ import annotations

import re
from collections.abc import Iterator

import gdb
from gdb_functions import Function
from gdb_pages import is_readable
from gdb_reading import Value
from gdb_shapes import Place, Pointer, real
from gdb_slots import Slots
from gdb_types import plain, shape_of, stored_fields
from gdb_variables import Scope

WORD_MASK = (1 << 64) - 1
LARGEST_IN_REGISTERS = 16
WORD_STORE = re.compile(r"%r(?:di|ax),(-0x[0-9a-f]+)\(%rbp\)")


def register(name: str) -> int:
    return int(gdb.newest_frame().read_register(name)) & WORD_MASK


def float_register(name: str) -> int:
    return int(gdb.newest_frame().read_register(name)["v2_int64"][0]) & WORD_MASK


def integer_offsets(kind: gdb.Type, start: int) -> Iterator[int]:
    """This yields the offsets of the parts of a value that are not floating-point numbers."""
    kind = plain(kind)
    if kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        for field in stored_fields(kind):
            yield from integer_offsets(field.type, start + field.bitpos // 8)
    elif kind.code == gdb.TYPE_CODE_ARRAY:
        for offset in range(0, kind.sizeof, kind.target().sizeof or 1):
            yield from integer_offsets(kind.target(), start + offset)
    elif kind.code != gdb.TYPE_CODE_FLT:
        yield from range(start, start + kind.sizeof, 8)


class Result:
    """A result is what a function returns."""

    def __init__(self, function: Function, scope: Scope) -> None:
        declared = function.symbol.type.target()
        self._kind = plain(declared)
        self._shape = shape_of(declared)
        self._is_class = self._kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION)
        prologue = [each for each in function.code.instructions if each.address < function.entry.address]
        stores = [WORD_STORE.fullmatch(each.operands) for each in prologue]
        offsets = [int(store[1], 16) for store in stores if store]
        arguments = [each for each in (*scope.variables, scope.this) if each is not None and each.is_argument]
        taken = [range(each.offset, each.offset + each.shape.size) for each in arguments if each.offset is not None]
        self._hidden_offsets = [offset for offset in offsets if not any(offset in each for each in taken)]
        is_small = self._kind.sizeof <= LARGEST_IN_REGISTERS
        self._integer_words = {offset // 8 for offset in integer_offsets(self._kind, 0)} if is_small else set()

    def values(self, base: int, slots: Slots) -> list[Value]:
        """This gives the returned value, or nothing for a void function."""
        if self._kind.code == gdb.TYPE_CODE_VOID:
            return []
        if self._kind.code == gdb.TYPE_CODE_FLT and self._kind.sizeof > 8:
            return [real(float(gdb.newest_frame().read_register("st0")))]
        if self._is_class and self._is_in_memory(base, slots):
            return [slots.value_at(Place(register("rax"), self._shape))]
        if isinstance(self._shape, Pointer) and self._shape.is_reference:
            return [slots.value_at(Place(register("rax"), self._shape.target))]
        return [slots.value_at(Place(slots.pages.borrow(self._register_bytes()), self._shape))]

    def _is_in_memory(self, base: int, slots: Slots) -> bool:
        """A small class is returned in memory too if copying it runs code. Its address is then a hidden argument."""
        if self._kind.sizeof > LARGEST_IN_REGISTERS:
            return True
        address = register("rax")
        is_passed = any(slots.pages.word(base + offset) == address for offset in self._hidden_offsets)
        return is_passed and is_readable(address)

    def _register_bytes(self) -> bytes:
        integers = iter(("rax", "rdx"))
        floats = iter(("xmm0", "xmm1"))
        words = [
            register(next(integers)) if index in self._integer_words else float_register(next(floats))
            for index in range((self._kind.sizeof + 7) // 8)
        ]
        return b"".join(word.to_bytes(8, "little") for word in words)
