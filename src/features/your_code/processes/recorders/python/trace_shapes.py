"""This module reads the parts of containers and objects. It uses only the methods of Python's own classes."""

from __future__ import annotations

import io
from bisect import insort
from collections import OrderedDict, defaultdict, deque
from itertools import islice
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any, List, Tuple

from trace_scalars import class_attribute, is_library_type, is_plain

LARGE_SET = 200
FEW_MEMBERS = 16
STREAM = io.IOBase.__mro__[1]

# These are the keys, the items and the size of the whole. Only a map or a struct has keys.
Parts = Tuple[List[Any], List[Any], int]


class Shape:
    """A shape reads one class of container. This one is for lists and deques."""

    opening = "["
    closing = "]"
    has_keys = False
    can_change = True
    grows_when_read = False

    def __init__(self, base: Any) -> None:
        self.base = base

    def for_one_value(self) -> Shape:
        return self

    def read(self, value: Any, width: int) -> Parts:
        return [], list(islice(self.base.__iter__(value), width)), self.base.__len__(value)


class TupleShape(Shape):
    opening = '{"tuple":['
    closing = "]}"
    can_change = False


class QueueShape(Shape):
    def read(self, value: Any, width: int) -> Parts:
        items = object.__getattribute__(value, "__dict__").get("queue")
        if type(items) not in (list, deque):
            return [], [], 0
        return [], list(islice(items, width)), len(items)


class MapShape(Shape):
    opening = '{"map":['
    closing = "]}"
    has_keys = True

    def __init__(self, base: Any) -> None:
        super().__init__(base)
        self.grows_when_read = base is defaultdict

    def read(self, value: Any, width: int) -> Parts:
        # An OrderedDict hashes its keys to go through them in its own order.
        base: Any = OrderedDict if self.base is OrderedDict and is_plain(dict.keys(value)) else dict
        return list(islice(base.keys(value), width)), list(islice(base.values(value), width)), dict.__len__(value)


class SetShape(Shape):
    """Each set has a shape of its own, which remembers the order of a large set so as not to sort it again."""

    opening = '{"set":['
    closing = "]}"

    def __init__(self, base: Any) -> None:
        super().__init__(base)
        self.can_change = base is set
        self.ordered: list[Any] = []
        self.members: set[Any] = set()

    def for_one_value(self) -> Shape:
        return SetShape(self.base)

    def read(self, value: Any, width: int) -> Parts:
        if self.members and self.keep_order(value, width):
            return [], list(self.ordered), len(value)
        _, items, size = super().read(value, width)
        self.members.clear()
        if is_plain(items):
            try:
                items = sorted(items)
            except TypeError:
                return [], items, size
            if len(items) > LARGE_SET and type(value) is set:
                self.ordered = list(items)
                self.members.update(items)
        return [], items, size

    def keep_order(self, value: set[Any], width: int) -> bool:
        if len(value) > width:
            return len(self.ordered) == width and self.members <= value
        added = value - self.members
        removed = self.members - value
        if len(added) + len(removed) > FEW_MEMBERS or not is_plain(added):
            return False
        for member in removed:
            self.ordered.remove(member)
        try:
            for member in added:
                insort(self.ordered, member)
        except TypeError:
            return False
        self.members -= removed
        self.members |= added
        return True


class StructShape(Shape):
    opening = '{"struct":['
    closing = "]}"
    has_keys = True

    def __init__(self, base: type) -> None:
        super().__init__(base)
        holder = class_attribute(base, "__dict__")
        self.holder = holder if type(holder) in (GetSetDescriptorType, MemberDescriptorType) else None
        self.members = [
            (name, member)
            for owner in reversed(base.__mro__)
            if is_learners(owner)
            for name, member in vars(owner).items()
            if type(member) is MemberDescriptorType
        ]

    def fields(self, value: Any) -> dict[str, Any]:
        found = {}
        for name, member in self.members:
            try:
                found[name] = member.__get__(value)
            except AttributeError:
                continue
        if self.holder is not None:
            found.update(dict.items(self.holder.__get__(value)))
        return found

    def read(self, value: Any, width: int) -> Parts:
        found = self.fields(value)
        return list(found)[:width], list(found.values())[:width], len(found)


class NamedTupleShape(StructShape):
    can_change = False

    def fields(self, value: Any) -> dict[str, Any]:
        return dict(zip(class_attribute(self.base, "_fields"), tuple.__iter__(value)))


class ArrayShape(Shape):
    """This shape marks an array of numbers that are not Python objects. The module trace_arrays reads those."""


def is_learners(kind: type) -> bool:
    return vars(kind).get("__module__") == "__main__"


def find_shape(kind: type) -> Shape | None:
    if issubclass(kind, (int, float, str, bytes, type, BaseException)) or is_library_type(kind, "enum", "Enum"):
        return None
    if issubclass(kind, tuple):
        return NamedTupleShape(kind) if type(class_attribute(kind, "_fields")) is tuple else TupleShape(tuple)
    for base, shape in BUILT_IN_SHAPES:
        if issubclass(kind, base):
            return shape(base)
    if is_library_type(kind, "queue", "Queue"):
        return QueueShape(kind)
    if kind is bytearray or (kind.__module__, kind.__name__) in (("numpy", "ndarray"), ("array", "array")):
        return ArrayShape(kind)
    if is_library_type(kind, "threading", "Thread") or issubclass(kind, STREAM):
        return None
    return StructShape(kind) if is_learners(kind) or kind is SimpleNamespace else None


BUILT_IN_SHAPES: list[tuple[type, type[Shape]]] = [
    (list, Shape),
    (deque, Shape),
    (OrderedDict, MapShape),
    (defaultdict, MapShape),
    (dict, MapShape),
    (set, SetShape),
    (frozenset, SetShape),
]
SHAPES: dict[type, Shape | None] = {}


def shape_of(value: object) -> Shape | None:
    kind = type(value)
    if kind not in SHAPES:
        SHAPES[kind] = find_shape(kind)
    return SHAPES[kind]


def is_variable(value: object) -> bool:
    """Functions, classes, modules and streams are not variables."""
    if shape_of(value) is not None:
        return True
    kind = type(value)
    if callable(value) or issubclass(kind, (ModuleType, STREAM)):
        return False
    return kind.__module__ not in ("typing", "__future__") and not is_library_type(kind, "threading", "Thread")
