"""This module describes the variables that the learner declared, and finds where they are stored."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

import gdb
from gdb_reading import Value
from gdb_shapes import Place, Pointer, Scalar, real
from gdb_source import Source
from gdb_types import REFERENCES, is_variable_length, plain, shape_of

THIS = ("this", "__closure")
DECORATION = re.compile(r"\[abi:\w+\]|\(anonymous namespace\)::")
MADE_UP = re.compile(r"__|_ZGV|this$|\W|$")
FROM_FRAME_POINTER = re.compile(r"a variable at frame base reg \$rbp offset 0\+(-?\d+),")
FROM_CALLER = re.compile(r"a complex DWARF expression:\s+0: DW_OP_fbreg (-?\d+)\s*,")
RETURN_ADDRESS_AND_FRAME_POINTER = 16


class Usage(NamedTuple):
    """The way in which the source uses a pointer hints at whether it stands for one thing or for an array."""

    walks: bool
    points: bool


@lru_cache(maxsize=None)
def usage_of(name: str, code: str) -> Usage:
    word = re.escape(name)
    walks = re.search(rf"\b{word} (?:\[|[-+] )|[-+] [-+] {word}\b(?! ->)", code)
    points = re.search(rf"\b{word} ->|(?:[^\w)\]*>] |return )\* {word}\b", code)
    return Usage(walks is not None, points is not None)


class Variable:
    def __init__(self, symbol: gdb.Symbol, source: Source, code: str) -> None:
        self.symbol = symbol
        self.name = DECORATION.sub("", symbol.name)
        self.line = source.statement_line(symbol.line) or int(symbol.line)
        self.is_argument = bool(symbol.is_argument)
        self.is_static = symbol.addr_class == gdb.SYMBOL_LOC_STATIC
        self.is_constant = symbol.addr_class == gdb.SYMBOL_LOC_CONST
        self.is_sized_late = is_variable_length(symbol.type)
        self.shape = shape_of(symbol.type)
        self.usage = usage_of(self.name, code) if isinstance(self.shape, Pointer) else Usage(False, False)
        self.has_code = True
        self.is_kept = False
        self.offset: int | None = None
        initializer = re.search(rf"\b{re.escape(self.name)} [=({{:]", source.code(symbol.line, symbol.line))
        is_surely_set = isinstance(self.shape, Scalar) and (self.is_argument or initializer is not None)
        self.may_be_unset = not (self.is_static or is_surely_set)

    def place(self, base: int) -> Place | None:
        """The base is the frame pointer of the current call. There is no place where gdb knows of none."""
        if self.offset is not None and not self.is_sized_late:
            return Place(base + self.offset, self.shape)
        try:
            value = self._value()
            kind = plain(value.type)
            if kind.code in REFERENCES:
                value = value.referenced_value()
                kind = value.type
            elif self.is_sized_late and kind.code == gdb.TYPE_CODE_PTR:
                kind = value.dereference().type.pointer()
            return Place(int(value.address), shape_of(kind))
        except (gdb.error, TypeError, OverflowError):
            return None

    def value_without_place(self) -> Value:
        try:
            value = self._value()
            if isinstance(self.shape, Scalar) and plain(value.type).code != gdb.TYPE_CODE_FLT:
                return self.shape.present(int(value))
            return real(float(value))
        except gdb.error:
            return {"text": "<unknown>"}

    def _value(self) -> gdb.Value:
        frame = gdb.newest_frame()
        while frame.type() == gdb.INLINE_FRAME:
            frame = frame.older()
        return self.symbol.value(frame)


def is_shown(symbol: gdb.Symbol) -> bool:
    if not (symbol.is_variable or symbol.is_argument or symbol.addr_class == gdb.SYMBOL_LOC_CONST):
        return False
    if symbol.addr_class == gdb.SYMBOL_LOC_CONST and plain(symbol.type).code == gdb.TYPE_CODE_ENUM:
        return False
    has_storage = symbol.addr_class not in (gdb.SYMBOL_LOC_OPTIMIZED_OUT, gdb.SYMBOL_LOC_UNRESOLVED)
    is_made_up = MADE_UP.match(DECORATION.sub("", symbol.name or ""))
    return has_storage and not is_made_up and not shape_of(symbol.type).is_hidden


class Scope:
    """A scope is a block of a function."""

    def __init__(self, block: gdb.Block, source: Source, code: str) -> None:
        # The copies that g++ makes of a lambda's captures have no line.
        symbols = [each for each in block if (each.line or each.is_argument) and is_shown(each)]
        self.variables = [Variable(each, source, code) for each in symbols]
        this = [each for each in block if each.is_argument and each.name in THIS]
        self.this = Variable(this[0], source, code) if this else None
        self._address = 0
        self._is_prepared = False

    def note_address(self, address: int, inner_blocks: list[gdb.Block]) -> None:
        """This looks for an instruction at which no inner block hides one of the variables."""
        if self._address or any(block.function is not None for block in inner_blocks):
            return
        hiding = {symbol.name for block in inner_blocks for symbol in block}
        if hiding.isdisjoint(variable.name for variable in self.variables):
            self._address = address

    def prepare(self) -> None:
        """This asks gdb, once, which variables lie at a fixed place in the frame."""
        if self._is_prepared or not self._address:
            return
        self._is_prepared = True
        listing = gdb.execute(f"info scope *{self._address:#x}", to_string=True)
        places = re.findall(r"^Symbol (\S+) is (.*?)(?=^Symbol |\Z)", listing, re.DOTALL | re.MULTILINE)
        names = [variable.name for variable in self.variables]
        for variable in (*self.variables, self.this):
            if variable is not None and names.count(variable.name) <= 1:
                variable.offset = frame_offset(next((place for name, place in places if name == variable.name), ""))


def frame_offset(place: str) -> int | None:
    if found := FROM_FRAME_POINTER.match(place):
        return int(found[1])
    if found := FROM_CALLER.match(place):
        return int(found[1]) + RETURN_ADDRESS_AND_FRAME_POINTER
    return None


def own_globals(symtab: gdb.Symtab, source: Source) -> list[Variable]:
    symbols = {}
    for block in (symtab.global_block(), symtab.static_block()):
        for symbol in block:
            if symbol.symtab is not None and symbol.symtab.filename == symtab.filename and is_shown(symbol):
                symbols[symbol.name] = symbol
    variables = [Variable(symbol, source, source.whole) for symbol in symbols.values()]
    return sorted(variables, key=lambda each: each.line)
