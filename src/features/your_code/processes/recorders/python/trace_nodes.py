"""This module mirrors each container that a slot shows, and logs the parts of it that change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trace_arrays import ArrayCopy
from trace_edits import are_same, differences, find_edits
from trace_heap import UNKNOWN, Target, Watcher
from trace_scalars import ENCODERS, MOST_ELEMENTS, OMITTED, SCALAR_TYPES, encode_scalar
from trace_shapes import ArrayShape, SetShape, Shape, StructShape, shape_of

if TYPE_CHECKING:
    from trace_slots import Slot

MOST_LINKED_OBJECTS = 300


class TooWideError(Exception):
    """The slot would show too many elements."""


class TooDeepError(Exception):
    """The slot would show too many objects inside other objects, as it would for a densely linked graph."""


def mirror(slot: Slot, parent: Node | None, value: Any) -> tuple[str, Node | None]:
    """This encodes a value, and gives the node that mirrors it if its parts are shown."""
    shape = shape_of(value)
    if shape is None or (parent is not None and not parent.has_room_for(value)):
        return encode_scalar(value), None
    node = ArrayNode(slot, parent, value, shape) if type(shape) is ArrayShape else Node(slot, parent, value, shape)
    return node.build(), node


class Node(Watcher):
    """A node holds the very objects that a container held when it was last logged."""

    __slots__ = ("children", "depth", "items", "key_children", "keys", "objects", "parent", "shape", "size", "slot")

    def __init__(self, slot: Slot, parent: Node | None, value: Any, shape: Shape) -> None:
        self.slot = slot
        self.parent = parent
        self.value = value
        self.shape = shape.for_one_value()
        self.depth: int = parent.depth + 1 if parent else 1
        self.objects: int = (parent.objects if parent else 0) + (type(shape) is StructShape)
        self.size = 0
        self.keys: list[Any] = []
        self.items: list[Any] = []
        self.children: list[Node | None] = []
        self.key_children: list[Node | None] = []
        self.is_watching = False
        slot.nodes[self] = None
        slot.linked += self.is_linked()
        if shape.can_change:
            slot.heap.watch(self, shape.grows_when_read or type(shape) is ArrayShape)
        if slot.linked > MOST_LINKED_OBJECTS and slot.depth > slot.LEAST_DEPTH:
            raise TooDeepError
        if len(slot.nodes) > MOST_ELEMENTS + 1:
            raise TooWideError

    def is_linked(self) -> bool:
        return self.objects > 1 and type(self.shape) is StructShape

    def has_room_for(self, value: Any) -> bool:
        node: Node | None = self
        while node is not None and node.value is not value:
            node = node.parent
        return node is None and self.depth < self.slot.depth

    def build(self) -> str:
        keys, items, self.size = self.shape.read(self.value, self.slot.width)
        texts = self.insert(0, keys, items)
        if self.size > len(items):
            texts.append(OMITTED)
        return self.shape.opening + ",".join(texts) + self.shape.closing

    def mirror_all(self, values: list[Any], are_counted: bool) -> tuple[list[str], list[Node | None]]:
        if SCALAR_TYPES.issuperset(map(type, values)):
            self.slot.count(len(values) * are_counted)
            return [ENCODERS[type(value)](value) for value in values], [None] * len(values)
        pairs = [mirror(self.slot, self, value) for value in values]
        children = [child for _, child in pairs]
        self.slot.count(children.count(None) * are_counted)
        return [text for text, _ in pairs], children

    def insert(self, start: int, keys: list[Any], items: list[Any]) -> list[str]:
        texts, self.children[start:start] = self.mirror_all(items, True)
        self.items[start:start] = items
        if not self.shape.has_keys:
            return texts
        names, self.key_children[start:start] = self.mirror_all(keys, False)
        self.keys[start:start] = keys
        return [f"[{name},{text}]" for name, text in zip(names, texts)]

    def remove(self, start: int, end: int) -> None:
        children = self.children[start:end]
        self.slot.count(-children.count(None))
        for child in filter(None, children + self.key_children[start:end]):
            child.drop()
        for parts in (self.keys, self.items, self.children, self.key_children):
            del parts[start:end]

    def drop(self) -> None:
        self.remove(0, len(self.items))
        del self.slot.nodes[self]
        self.slot.linked -= self.is_linked()
        if self.is_watching:
            self.slot.heap.unwatch(self)

    def path(self) -> list[int] | None:
        """No path leads into the key of a map."""
        if self.parent is None:
            return []
        path = self.parent.path()
        if path is None or self in self.parent.key_children:
            return None
        return [*path, self.parent.children.index(self)]

    def replace(self, path: list[int], position: int, item: Any) -> None:
        old = self.items[position]
        old_child = self.children[position]
        if old_child:
            old_child.drop()
        text, child = mirror(self.slot, self, item)
        self.items[position] = item
        self.children[position] = child
        self.slot.count((child is None) - (old_child is None))
        if child or old_child or text != encode_scalar(old):
            self.slot.log_set(text, [*path, position])

    def splice(self, path: list[int], start: int, removed: int, keys: list[Any], items: list[Any]) -> None:
        self.remove(start, start + removed)
        self.slot.log_splice(self.insert(start, keys, items), path, start, removed)

    def send_again(self, path: list[int] | None) -> None:
        if self.parent is None or path is None:
            self.slot.send_again()
        else:
            self.parent.replace(path[:-1], path[-1], self.value)

    def update(self, keys: list[Any], items: list[Any], size: int, kept: int = 0) -> None:
        """This logs the difference to the given parts. The first `kept` of them are known to be unchanged."""
        path = self.path()
        if path is None or (isinstance(self.shape, StructShape) and not are_same(self.keys, keys)):
            self.send_again(path)
            return
        was_cut = self.size > len(self.items)
        self.size = size
        if kept:
            self.splice(path, kept, 0, keys, items)
        elif self.shape.has_keys:
            for start, removed, added in find_edits(self.keys, keys):
                self.splice(path, start, removed, keys[start : start + added], items[start : start + added])
            for position in list(differences(self.items, items)):
                self.replace(path, position, items[position])
        else:
            for start, removed, added in find_edits(self.items, items):
                if removed == added == 1 and type(self.shape) is not SetShape:
                    self.replace(path, start, items[start])
                else:
                    self.splice(path, start, removed, [], items[start : start + added])
        if was_cut != (size > len(self.items)):
            self.slot.log_splice([] if was_cut else [OMITTED], path, len(self.items), int(was_cut))

    def check(self) -> None:
        keys, items, size = self.shape.read(self.value, self.slot.width)
        if size == self.size and are_same(items, self.items) and (not keys or are_same(keys, self.keys)):
            return
        if id(self.value) not in self.slot.heap.being_sorted:
            self.slot.change(self.update, keys, items, size)

    def check_unasked(self) -> None:
        if dict.__len__(self.value) != self.size:
            self.check()

    def check_target(self, target: Target) -> None:
        if target.how == "any" or not self.check_one_item(target):
            self.check()

    def check_one_item(self, target: Target) -> bool:
        """This deals with a change of one item without reading the others, and says whether it could."""
        value = self.value
        size = len(value)
        if size == self.size + 1 and self.size > len(self.items):
            self.size = size
            return True
        if size == self.size + 1 and 0 < self.size < self.slot.width and type(value) is not set:
            keys = [next(reversed(value))] if type(value) is dict else []
            item = next(reversed(value.values() if keys else value))
            self.slot.change(self.update, keys, [item], size, self.size)
            return True
        if size != self.size or target.how == "append":
            return size == self.size
        if type(value) is dict:
            return target.key is not UNKNOWN and value.get(target.key, UNKNOWN) is target.old
        path = self.path()
        if type(target.key) is not int or not -size <= target.key < size or path is None:
            return False
        position = target.key % size
        if position < len(self.items) and self.items[position] is not value[position]:
            self.slot.change(self.replace, path, position, value[position])
        return True

    def seems_emptied(self) -> bool:
        return self.shape.base is list and self.size > 0 and list.__len__(self.value) == 0


class ArrayNode(Node):
    """Arrays can share their memory, so each is compared at every step."""

    __slots__ = ("copy", "elements")

    def build(self) -> str:
        self.copy = ArrayCopy(self.value, self.slot.width)
        self.elements = self.copy.elements
        self.slot.count(self.elements)
        self.copy.take()
        return self.copy.encode()

    def drop(self) -> None:
        self.slot.count(-self.elements)
        super().drop()

    def check(self) -> None:
        copy = ArrayCopy(self.value, self.slot.width)
        if copy.sizes == self.copy.sizes:
            copy.take()
        changes = copy.changes_since(self.copy)
        if changes == []:
            return
        self.copy = copy
        path = self.path()
        if path is None or changes is None:
            self.slot.change(self.send_again, path)
            return
        for inner, text in changes:
            self.slot.log_set(text, path + inner)

    def check_unasked(self) -> None:
        self.check()
