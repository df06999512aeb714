"""This module makes the shape for a type from gdb's description of it."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from functools import lru_cache

import gdb
import gdb_containers as containers
from gdb_reading import Value
from gdb_shapes import CHAR, BitField, Member, Opaque, Pointer, Scalar, Shape, Struct, Tuple, array_of, real, single

REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
BRACKETS = re.compile(r"<[^<>()]*>|\([^<>()]*\)|\[abi:\w+\]")
LIBRARY = re.compile(r"std::|__gnu_|_IO_FILE")
HIDDEN = re.compile(r"function|_IO_FILE|basic_\w*stream|basic_\w*buf|allocator|reference_wrapper")
INTEGER_CODES = {1: "b", 2: "h", 4: "i", 8: "q"}

_named_shapes: dict[tuple[object, ...], Shape] = {}
_pointers: dict[tuple[Shape, bool], Pointer] = {}


def plain(kind: gdb.Type) -> gdb.Type:
    return kind.strip_typedefs().unqualified()


def without_arguments(name: str) -> str:
    """This removes the arguments of templates and functions from a name."""
    count = 1
    while count:
        name, count = BRACKETS.subn("", name)
    return name


def short_name(kind: gdb.Type) -> str:
    if plain(kind).code == gdb.TYPE_CODE_PTR:
        return short_name(plain(kind).target()) + " *"
    return without_arguments(kind.strip_typedefs().name or kind.name or "").split("::")[-1] or "struct"


def is_variable_length(kind: gdb.Type) -> bool:
    kind = kind.strip_typedefs()
    return kind.code in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_PTR, *REFERENCES) and "variable length" in str(kind)


def is_signed(kind: gdb.Type) -> bool:
    return int(gdb.Value(b"\xff" * kind.sizeof, kind) < 0) == 1


def stored_fields(kind: gdb.Type) -> list[gdb.Field]:
    """Static members and virtual bases have no fixed place in an object."""
    fields = [field for field in kind.fields() if getattr(field, "bitpos", None) is not None]
    return [field for field in fields if 0 <= field.bitpos < 8 * kind.sizeof]


def shape_of(declared: gdb.Type) -> Shape:
    kind = plain(declared)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        item = shape_of(kind.target())
        is_sized = item.size and kind.sizeof and not is_variable_length(kind)
        return array_of(item, kind.sizeof // item.size) if is_sized else opaque(0, "array", item.is_hidden)
    if kind.code in (gdb.TYPE_CODE_PTR, *REFERENCES):
        target = kind.target()
        if kind.code in REFERENCES and plain(target).code == gdb.TYPE_CODE_ARRAY and not plain(target).sizeof:
            return shape_of(plain(target).target().pointer())
        return pointer_to(shape_of(target), short_name(target), kind.code in REFERENCES)
    has_fields = kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_ENUM)
    fields = kind.fields() if has_fields else []
    key = (str(kind), kind.sizeof, *[(each.name, "" if kind.name else str(each.type)) for each in fields])
    if key not in _named_shapes:
        is_struct = kind.code == gdb.TYPE_CODE_STRUCT
        _named_shapes[key] = class_shape(kind, short_name(declared), key) if is_struct else simple_shape(kind)
    return _named_shapes[key]


@lru_cache(maxsize=None)
def opaque(size: int, name: str, is_hidden: bool) -> Shape:
    return Opaque(size, name, is_hidden)


def pointer_to(target: Shape, name: str, is_reference: bool) -> Shape:
    name = name if name != "struct" or isinstance(target, Struct) else "array"
    return _pointers.setdefault((target, is_reference), Pointer(target, name, is_reference))


def simple_shape(kind: gdb.Type) -> Shape:
    size = kind.sizeof
    if kind.code == gdb.TYPE_CODE_BOOL:
        return Scalar(1, "?", bool)
    if kind.name == "char":
        return CHAR
    if kind.code == gdb.TYPE_CODE_FLT:
        if size > 8:
            return Scalar(size, "", lambda data: real(float(gdb.Value(data, kind))))
        return Scalar(4, "f", single) if size == 4 else Scalar(8, "d", real)
    if kind.code not in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM):
        is_function = kind.code in (gdb.TYPE_CODE_FUNC, gdb.TYPE_CODE_METHOD, gdb.TYPE_CODE_METHODPTR)
        return Opaque(size, kind.name or ("union" if kind.code == gdb.TYPE_CODE_UNION else "unknown"), is_function)
    if size > 8:
        signed = "unsigned" not in kind.name
        return Scalar(size, "", lambda data: wide_integer(int.from_bytes(data, "little", signed=signed)))
    code = INTEGER_CODES[size] if is_signed(kind) else INTEGER_CODES[size].upper()
    if kind.code != gdb.TYPE_CODE_ENUM:
        return Scalar(size, code)
    names = {field.enumval: {"text": field.name.split("::")[-1]} for field in reversed(kind.fields())}
    return Scalar(size, code, lambda number: names.get(number, number))


def wide_integer(number: int) -> Value:
    return number if -(1 << 63) <= number < 1 << 63 else {"number": str(number)}


def class_shape(kind: gdb.Type, name: str, key: tuple[object, ...]) -> Shape:
    if LIBRARY.match(kind.name or ""):
        try:
            return library_shape(kind, name)
        except (StopIteration, IndexError, RuntimeError):
            return Opaque(kind.sizeof, name)
    names = [field.name for field in kind.fields()]
    if kind.name is None and names == ["ptr", "max"]:
        return shape_of(kind.fields()[0].type)  # g++ captures an array of variable length like this.
    if is_closure(kind, name):
        return Opaque(kind.sizeof, "lambda", is_hidden=True)
    shape = Struct(kind.sizeof, name)
    _named_shapes[key] = shape
    shape.members = [member for member in members_of(kind) if not member.shape.is_hidden]
    shape.rank = max((member.shape.rank for member in shape.members), default=0)
    return shape


def is_closure(kind: gdb.Type, name: str) -> bool:
    if name != "struct":
        return False
    return str(kind).startswith("class") or all((field.name or "").startswith("__") for field in kind.fields())


def members_of(kind: gdb.Type, start: int = 0, is_inherited: bool = False) -> Iterator[Member]:
    for field in stored_fields(kind):
        offset = start + field.bitpos // 8
        inner = plain(field.type)
        is_own_class = inner.code == gdb.TYPE_CODE_STRUCT and not LIBRARY.match(inner.name or "")
        if is_own_class and (field.is_base_class or not field.name):
            yield from members_of(inner, offset, is_inherited or field.is_base_class)
        elif field.is_base_class:
            yield Member(short_name(inner), offset, shape_of(inner), True)
        elif field.name and not field.name.startswith("_vptr"):
            shape = shape_of(field.type)
            if field.bitsize and isinstance(shape, Scalar):
                signed = inner.code != gdb.TYPE_CODE_BOOL and is_signed(inner)
                shape = BitField(shape, field.bitpos % 8, field.bitsize, signed)
            yield Member(field.name, offset, shape, is_inherited)


def parts_of(kind: gdb.Type) -> Iterator[tuple[int, gdb.Field]]:
    """This yields all the fields in a class, also those of its bases and members, outermost first."""
    waiting = deque([(0, plain(kind))])
    while waiting:
        start, outer = waiting.popleft()
        if outer.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
            for field in stored_fields(outer):
                yield start + field.bitpos // 8, field
                waiting.append((start + field.bitpos // 8, plain(field.type)))


def find(kind: gdb.Type, path: str) -> tuple[int, gdb.Type]:
    """This gives the offset and the type of a member. A path is the names of some members on the way to it."""
    offset = 0
    for name in path.split("."):
        inner, field = next((at, field) for at, field in parts_of(kind) if field.name == name)
        offset += inner
        kind = plain(field.type)
    return offset, kind


def library_shape(kind: gdb.Type, name: str) -> Shape:
    size = kind.sizeof

    def offsets(*paths: str) -> list[int]:
        return [find(kind, path)[0] for path in paths]

    if name in ("basic_string", "basic_string_view") and shape_of(kind.template_argument(0)) is CHAR:
        paths = ("_M_p", "_M_string_length") if name == "basic_string" else ("_M_str", "_M_len")
        return containers.String(size, offsets(*paths))
    if name == "vector":
        start = find(kind, "_M_start")[1]
        if start.code == gdb.TYPE_CODE_PTR:
            return containers.Vector(size, offsets("_M_start", "_M_finish"), shape_of(start.target()))
        return containers.BitVector(size, offsets("_M_start._M_p", "_M_finish._M_p", "_M_finish._M_offset"))
    if name == "deque":
        front = offsets("_M_start._M_cur", "_M_start._M_last", "_M_start._M_node")
        back = offsets("_M_finish._M_cur", "_M_finish._M_first", "_M_finish._M_node")
        return containers.Deque(size, front + back, shape_of(find(kind, "_M_cur")[1].target()))
    if name == "list":
        item = kind.template_argument(0)
        return containers.List(size, offsets("_M_node._M_next", "_M_node._M_size"), shape_of(item), item.alignof)
    if name == "initializer_list":
        return containers.Span(size, offsets("_M_array", "_M_len"), shape_of(find(kind, "_M_array")[1].target()))
    if name == "bitset":
        return containers.Bitset(size, int(re.findall(r"<(\d+)", kind.name)[0]))
    if name in ("stack", "queue", "priority_queue", "array"):
        offset, inner = find(kind, "_M_elems" if name == "array" else "c")
        return containers.Wrapper(size, offset, shape_of(inner))
    if re.fullmatch(r"(?:unordered_)?(?:multi)?(?:set|map)", name):
        return keyed_shape(kind, name)
    if name in ("pair", "tuple"):
        return tuple_shape(kind, name)
    if name in ("unique_ptr", "shared_ptr"):
        return smart_pointer_shape(kind)
    return Opaque(size, "iterator" if "iterator" in name else name, HIDDEN.fullmatch(name) is not None)


def keyed_shape(kind: gdb.Type, name: str) -> Shape:
    is_hashed = name.startswith("unordered")
    table = find(kind, "_M_h" if is_hashed else "_M_t")[1]
    item = table.template_argument(1)
    paths = ("_M_before_begin._M_nxt", "_M_element_count") if is_hashed else ("_M_header._M_parent", "_M_node_count")
    make = containers.HashTable if is_hashed else containers.Tree
    container = make(kind.sizeof, [find(kind, path)[0] for path in paths], shape_of(item), item.alignof or 8)
    return containers.Keyed(name[-3:], container)


def tuple_shape(kind: gdb.Type, name: str) -> Shape:
    shape = Tuple(kind.sizeof, name)
    places = [find(kind, "first"), find(kind, "second")] if name == "pair" else tuple_places(kind, 0)
    shape.members = [Member("", offset, shape_of(inner)) for offset, inner in places]
    shape.rank = max((member.shape.rank for member in shape.members), default=0)
    return shape


def tuple_places(kind: gdb.Type, start: int) -> list[tuple[int, gdb.Type]]:
    """A tuple's bases hold its items from the last to the first."""
    places: list[tuple[int, gdb.Type]] = []
    for field in stored_fields(kind):
        offset = start + field.bitpos // 8
        if field.is_base_class:
            places = tuple_places(plain(field.type), offset) + places
        elif field.name == "_M_head_impl":
            places.append((offset, field.type))
    return places


def smart_pointer_shape(kind: gdb.Type) -> Shape:
    parts = [(at, plain(field.type)) for at, field in parts_of(kind) if field.name in ("_M_ptr", "_M_head_impl")]
    offset, pointer = next((at, inner) for at, inner in parts if inner.code == gdb.TYPE_CODE_PTR)
    return Pointer(shape_of(pointer.target()), short_name(pointer.target()), offset=offset, size=kind.sizeof)
