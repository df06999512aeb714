"""This module decides which slot each variable stands for, and logs the variables that come, change and go."""

from __future__ import annotations

from typing import Any, Collection, Mapping

from trace_edits import are_same
from trace_heap import Heap
from trace_log import quote
from trace_scalars import class_attribute, is_library_type
from trace_shapes import StructShape, is_learners, is_variable, shape_of
from trace_slots import FieldSlot, FieldWatcher, PlaceSlot, SharedSlot, Slot
from trace_source import Function, Source

LONG_STRING = 200


class Storage:
    """The storage holds what all scopes share."""

    def __init__(self, heap: Heap, source: Source) -> None:
        self.heap = heap
        self.source = source
        self.shared: dict[int, SharedSlot] = {}
        self.fields: dict[tuple[int, str], FieldSlot] = {}
        self.open_scopes: list[CallScope] = []


class Scope:
    record = "var"

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.slots: dict[str, Slot] = {}

    def update(self, found: Mapping[str, Any], ignored: Collection[str] = ()) -> None:
        slots = self.slots
        held = 0
        for name, value in found.items():
            slot = slots.get(name)
            if slot is not None and slot.value is value:
                held += 1
            elif name not in ignored and is_variable(value):
                self.bind(name, value, slot)
                held += 1
        if held != len(slots):
            for name in list(slots):
                if name not in ignored and (name not in found or slots[name].value is not found[name]):
                    self.storage.heap.log.add(f'["{self.record}",{quote(name)}]')
                    release(slots.pop(name))

    def bind(self, name: str, value: Any, old: Slot | None) -> None:
        is_shared = shape_of(value) is not None or (type(value) is str and len(value) > LONG_STRING)
        if old is not None and self.keeps_slot(old, value, is_shared):
            old.assign(value)
            return
        storage = self.storage
        slot = self.place(name, value)
        if slot is None and is_shared:
            slot = storage.shared.get(id(value)) or SharedSlot(storage.heap, value, storage.shared)
        if slot is None:
            slot = Slot(storage.heap, value)
        text = "," + slot.encode() if slot.is_new else ""
        slot.is_new = False
        slot.names += 1
        self.slots[name] = slot
        storage.heap.log.add(f'["{self.record}",{quote(name)},{slot.number}{text}]')
        if old is not None:
            release(old)

    def keeps_slot(self, old: Slot, _value: Any, is_shared: bool) -> bool:
        return type(old) is Slot and not is_shared

    def place(self, _name: str, _value: Any) -> Slot | None:
        return None

    def close(self) -> None:
        for slot in self.slots.values():
            release(slot)
        self.slots.clear()


def release(slot: Slot) -> None:
    slot.names -= 1
    if slot.names == 0:
        slot.close()


class GlobalScope(Scope):
    """This scope has the global variables, and the attributes of the learner's classes as static fields."""

    record = "global"

    def __init__(self, storage: Storage, variables: dict[str, Any]) -> None:
        super().__init__(storage)
        self.variables = variables
        self.classes: list[type] = []
        self.seen: list[Any] = []

    def all_values(self) -> list[Any]:
        values = list(self.variables.values())
        for kind in self.classes:
            values += vars(kind).values()
        return values

    def refresh(self) -> None:
        if are_same(self.all_values(), self.seen):
            return
        names = self.storage.source.global_names
        found = {name: value for name, value in self.variables.items() if name in names}
        self.classes = [value for value in found.values() if has_static_fields(value)]
        for kind in self.classes:
            for name, value in vars(kind).items():
                if not is_special(name) and class_attribute(type(value), "__get__") is None:
                    found[f"{kind.__name__}.{name}"] = value
        self.seen = self.all_values()
        self.update(found)

    def keeps_slot(self, old: Slot, value: Any, is_shared: bool) -> bool:
        """A call that writes `path = path + [x]` changes the variable, as one that appends to it does."""
        if type(old) is SharedSlot and is_shared:
            return old.names == 1 and bool(self.storage.open_scopes) and id(value) not in self.storage.shared
        return super().keeps_slot(old, value, is_shared)


def is_special(name: str) -> bool:
    return name.startswith(("__", "_abc_"))


def has_static_fields(value: Any) -> bool:
    if not issubclass(type(value), type) or not is_learners(value) or issubclass(value, tuple):
        return False
    return "__dataclass_fields__" not in vars(value) and not is_library_type(value, "enum", "Enum")


class CallScope(Scope):
    def __init__(self, storage: Storage, function: Function) -> None:
        super().__init__(storage)
        self.function = function
        self.receiver: Any = None

    def refresh(self, variables: Mapping[str, Any], ignored: Collection[str] = ()) -> None:
        name = self.function.receiver
        receiver = variables.get(name) if name else None
        shape = shape_of(receiver)
        if receiver is not self.receiver:
            self.update({key: slot.value for key, slot in self.slots.items() if "." not in key})
            self.receiver = receiver
        if isinstance(shape, StructShape):
            variables = {key: value for key, value in variables.items() if key != name}
            variables.update((f"{name}.{field}", value) for field, value in shape.fields(receiver).items())
        self.update(variables, ignored)

    def keeps_slot(self, old: Slot, value: Any, is_shared: bool) -> bool:
        return isinstance(old, PlaceSlot) or super().keeps_slot(old, value, is_shared)

    def place(self, name: str, value: Any) -> Slot | None:
        if name in self.function.reassigned_cells:
            return self.captured_slot(name, value) or PlaceSlot(self.storage.heap, value)
        storage = self.storage
        field = name.partition(".")[2]
        shape = shape_of(self.receiver)
        if field not in storage.source.reassigned_fields or not isinstance(shape, StructShape):
            return None
        slot = storage.fields.get((id(self.receiver), field))
        if slot is None:
            return FieldSlot(storage.heap, value, FieldWatcher(self.receiver, shape, field), storage.fields)
        slot.assign(value)
        return slot

    def captured_slot(self, name: str, value: Any) -> Slot | None:
        """A frame does not reveal its cells, so this takes the nearest call with the same variable and value."""
        owner = self.function.reassigned_cells[name]
        if owner is self.function:
            return None
        for scope in reversed(self.storage.open_scopes):
            slot = scope.slots.get(name)
            if slot is not None and slot.value is value and scope.function.reassigned_cells.get(name) is owner:
                return slot
        return None

    def close(self) -> None:
        super().close()
        self.receiver = None
