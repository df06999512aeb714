"""This module has the slots of the log, and fits a large value into the elements that a variable may have."""

from __future__ import annotations

import math
from typing import Any, Callable

from trace_heap import Heap, Watcher
from trace_nodes import Node, TooDeepError, TooWideError, mirror
from trace_scalars import ENCODERS, MOST_ELEMENTS
from trace_shapes import StructShape

MOST_DEPTH = 8


class Slot:
    """A slot shows containers to `depth` levels, and the first `width` items of each."""

    LEAST_DEPTH = 3

    def __init__(self, heap: Heap, value: Any) -> None:
        heap.last_slot += 1
        self.heap = heap
        self.number = heap.last_slot
        self.value = value
        self.names = 0
        self.is_new = True
        self.nodes: dict[Node, None] = {}
        self.elements = 0
        self.fitted_elements = 0
        self.linked = 0
        self.width = MOST_ELEMENTS
        self.depth = MOST_DEPTH

    def count(self, elements: int) -> None:
        self.elements += elements
        self.heap.elements += elements
        if elements > 0 and self.elements > MOST_ELEMENTS:
            raise TooWideError

    def clear(self) -> None:
        if not self.nodes:
            return
        for node in self.nodes:
            if node.is_watching:
                self.heap.unwatch(node)
            # Without this link the nodes form no cycle, so the learner's objects are freed at once.
            node.parent = None
        self.nodes.clear()
        self.count(-self.elements)
        self.linked = 0

    def close(self) -> None:
        self.clear()

    def encode_at(self, width: int) -> str | None:
        self.width = width
        while True:
            self.clear()
            try:
                return mirror(self, None, self.value)[0]
            except TooDeepError:
                self.depth -= 1
            except TooWideError:
                return None

    def encode(self, widest: int = MOST_ELEMENTS) -> str:
        """This mirrors the value anew, at nearly the greatest width that fits."""
        encoder = ENCODERS.get(type(self.value))
        if encoder:
            self.clear()
            return encoder(self.value)
        self.depth = MOST_DEPTH
        text = self.encode_at(widest)
        fitting = 1
        while text is None:
            width = math.isqrt(fitting * widest)
            if width <= fitting + fitting // 32:
                text = self.encode_at(fitting)
                widest = fitting
                fitting //= 2
            elif self.encode_at(width) is None:
                widest = width
            else:
                fitting = width
        self.fitted_elements = self.elements if self.width < MOST_ELEMENTS else 0
        return text

    def log_set(self, text: str, path: list[int]) -> None:
        where = f",{path}" if path else ""
        self.heap.log.add(f'["set",{self.number},{text}{where}]')

    def log_splice(self, texts: list[str], path: list[int], start: int, removed: int) -> None:
        self.heap.log.add(f'["splice",{self.number},[{",".join(texts)}],{path},{start},{removed}]')

    def send_again(self) -> None:
        self.log_set(self.encode(), [])

    def change(self, action: Callable[..., None], *arguments: Any) -> None:
        """This runs an action that logs a part of the value, and fits the whole again if its size calls for that."""
        try:
            action(*arguments)
        except TooDeepError:
            self.send_again()
        except TooWideError:
            # A value that keeps growing is given room, so that it is not sent again at every step.
            widest = self.width * 3 // 4 if self.fitted_elements else MOST_ELEMENTS
            self.log_set(self.encode(max(widest, 1)), [])
        else:
            if self.elements < self.fitted_elements // 4:
                self.send_again()

    def assign(self, value: Any) -> None:
        old = self.value
        if value is old:
            return
        self.value = value
        kind = type(value)
        if kind is not type(old) or kind not in (int, str) or value != old:
            self.send_again()


def encode_once(heap: Heap, value: Any) -> str:
    encoder = ENCODERS.get(type(value))
    if encoder:
        return encoder(value)
    slot = Slot(heap, value)
    text = slot.encode()
    slot.close()
    return text


class SharedSlot(Slot):
    """All the names of one container share this slot."""

    def __init__(self, heap: Heap, value: Any, slots: dict[int, SharedSlot]) -> None:
        super().__init__(heap, value)
        self.slots = slots
        slots[id(value)] = self

    def assign(self, value: Any) -> None:
        del self.slots[id(self.value)]
        self.slots[id(value)] = self
        super().assign(value)

    def close(self) -> None:
        del self.slots[id(self.value)]
        super().close()


class PlaceSlot(Slot):
    """This slot stands for a captured variable or a field that is assigned to, whichever value that holds."""


class FieldSlot(PlaceSlot):
    def __init__(self, heap: Heap, value: Any, watcher: FieldWatcher, slots: dict[tuple[int, str], FieldSlot]) -> None:
        super().__init__(heap, value)
        self.watcher = watcher
        self.slots = slots
        slots[id(watcher.value), watcher.name] = self
        watcher.slot = self
        heap.watch(watcher)

    def close(self) -> None:
        del self.slots[id(self.watcher.value), self.watcher.name]
        self.heap.unwatch(self.watcher)
        del self.watcher
        super().close()


class FieldWatcher(Watcher):
    """This follows a field also while only a waiting call has a name for it."""

    slot: FieldSlot

    def __init__(self, owner: Any, shape: StructShape, name: str) -> None:
        self.value = owner
        self.shape = shape
        self.name = name

    def check(self) -> None:
        self.slot.assign(self.shape.fields(self.value).get(self.name, self.slot.value))
