"""Finds the whole numbers and the grids within a C or C++ variable, and reads them without asking gdb again."""
import struct

import gdb

NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM)
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
FORMATS = {1: "b", 2: "h", 4: "i", 8: "q"}
LONGEST_TUPLE = 3
DEEPEST_FIELD = 4


def plain(kind):
    return kind.strip_typedefs().unqualified()


def is_number(kind):
    return kind.code in NUMBERS and kind.sizeof in FORMATS


def library_name(kind):
    """`vector` for a std::vector of libstdc++ or libc++; None for the learner's own types."""
    name = (kind.tag or "").split("<")[0]
    return name.split("::")[-1] if name.startswith("std::") else None


class Memory:
    def __init__(self, side):
        self.side = side  # No more rows and columns than this are read.
        self.word = gdb.lookup_type("char").pointer().sizeof
        self.bytes_at = gdb.selected_inferior().read_memory

    def numbers_at(self, address, size, count=1):
        return struct.unpack("=%d%s" % (count, FORMATS[size]), self.bytes_at(address, size * count)) if count > 0 else ()

    def pointer_at(self, address):
        return self.numbers_at(address, self.word)[0] % (1 << 8 * self.word)

    def bits_at(self, address, count):
        data = bytes(self.bytes_at(address, (count + 7) // 8)) if count > 0 else b""
        return tuple(data[bit // 8] >> bit % 8 & 1 for bit in range(count))

    def sequence(self, kind):
        """The type of its elements, and a function from its address to theirs and their number. None if it has none."""
        name, word, pointer_at = library_name(kind), self.word, self.pointer_at
        if kind.code == gdb.TYPE_CODE_PTR:
            return plain(kind.target()), lambda at: (pointer_at(at), None)
        if kind.code == gdb.TYPE_CODE_ARRAY or name == "array":
            element = plain(kind.template_argument(0) if name else kind.target())
            count = kind.sizeof // max(element.sizeof, 1)
            return element, lambda at: (at, count)
        if name == "vector":
            element = plain(kind.template_argument(0))
            size = max(element.sizeof, 1)
            return element, lambda at: (pointer_at(at), (pointer_at(at + word) - pointer_at(at)) // size)
        if name == "basic_string" and "__cxx11" in kind.tag:
            return gdb.lookup_type("char"), lambda at: (pointer_at(at), pointer_at(at + word))
        return None

    def row_reader(self, kind, most):
        name, word = library_name(kind), self.word
        if name == "bitset":
            return lambda at: self.bits_at(at, min(most, 8 * kind.sizeof))
        element, span = self.sequence(kind) or (None, None)
        if element is None or not is_number(element):
            return None
        if name == "vector" and element.code == gdb.TYPE_CODE_BOOL:
            def read_bits(at):
                first = self.pointer_at(at)
                count = 8 * (self.pointer_at(at + 2 * word) - first) + self.numbers_at(at + 3 * word, 4)[0]
                return self.bits_at(first, min(most, count))
            return read_bits
        size = element.sizeof

        def read(at):
            first, count = span(at)
            return self.numbers_at(first, size, most if count is None else min(most, count))
        return read

    def grid_reader(self, kind):
        """A sequence of numbers is read as one long row."""
        flat = self.row_reader(kind, self.side * max(self.side, 64))
        if flat:
            return lambda at: [flat(at)]
        element, span = self.sequence(kind) or (None, None)
        read_row = element is not None and self.row_reader(element, self.side)
        if not read_row:
            return None
        size = element.sizeof

        def read(at):
            first, count = span(at)
            rows = []
            try:
                for row in range(self.side if count is None else min(self.side, count)):
                    rows.append(read_row(first + row * size))
            except gdb.MemoryError:
                pass  # A pointer does not say how many rows there are.
            return rows
        return read

    def parts(self, name, kind, locate=lambda at: at, level=0):
        """Yields (name, is a grid, a function from the variable's address to the part's value)."""
        kind = plain(kind)
        if is_number(kind):
            size = kind.sizeof
            yield name, False, lambda at: self.numbers_at(locate(at), size)[0]
            return
        if level == DEEPEST_FIELD:
            return
        read_grid = self.grid_reader(kind)
        if read_grid:
            yield name, True, lambda at: read_grid(locate(at))
        if kind.code in REFERENCES or kind.code == gdb.TYPE_CODE_PTR:
            target = plain(kind.target())
            pointed = "*" + name if kind.code == gdb.TYPE_CODE_PTR and is_number(target) else name
            if kind.code in REFERENCES or is_number(target) or target.code == gdb.TYPE_CODE_STRUCT:
                yield from self.parts(pointed, target, lambda at: self.pointer_at(locate(at)), level + 1)
            return
        for suffix, member, offset in self.members(kind):
            inner = name + suffix if name or not suffix else suffix[1:]
            yield from self.parts(inner, member, lambda at, offset=offset: locate(at) + offset, level + bool(suffix))

    def members(self, kind):
        name = library_name(kind)
        if kind.code == gdb.TYPE_CODE_ARRAY or name == "array":
            element = self.sequence(kind)[0]
            if is_number(element) and kind.sizeof <= LONGEST_TUPLE * element.sizeof:
                for index in range(kind.sizeof // element.sizeof):
                    yield "[%d]" % index, element, index * element.sizeof
        elif kind.code == gdb.TYPE_CODE_STRUCT and name in (None, "pair"):
            for field in kind.fields():
                if getattr(field, "bitpos", None) is None or field.bitsize:
                    continue
                unnamed = field.is_base_class or field.name in (None, "__this", "this")
                # A lambda keeps what it has captured under such names.
                yield "" if unnamed else "." + field.name.lstrip("_"), field.type, field.bitpos // 8
