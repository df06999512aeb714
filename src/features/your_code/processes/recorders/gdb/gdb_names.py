"""This module binds the names of a call, or the global names, to slots. It follows pointers and references."""

from __future__ import annotations

from gdb_log import Log
from gdb_pages import Unreadable
from gdb_reading import UNSET_WORD, Value
from gdb_shapes import C_STRING, CHAR, Array, Opaque, Place, Pointer, Shape, Struct, array_of
from gdb_slots import GONE, Slot, Slots
from gdb_variables import Usage

NO_SLOT = Slot(-1, Place(0, Shape(0)), False)


class Binding:
    """The pointers are the places, and the words in them, that led from the variable to its slot."""

    def __init__(self, name: str, place: Place | None, usage: Usage, slot: Slot) -> None:
        self.name = name
        self.shown_name = name
        self.place = place
        self.usage = usage
        self.slot = slot
        self.is_owner = False
        self.pointers: list[tuple[int, int]] = []
        self.heap_version = 0


class Names:
    def __init__(self, record: str, slots: Slots, log: Log) -> None:
        self._record = record
        self._slots = slots
        self._log = log
        self._bindings: list[Binding] = []
        self._following: list[Binding] = []

    def has(self, name: str) -> bool:
        return any(binding.name == name for binding in self._bindings)

    def add(self, name: str, place: Place, usage: Usage, is_owner: bool = False, may_be_unset: bool = False) -> Binding:
        """An owner is a variable whose storage is new, and ends with it."""
        if isinstance(place.shape, Pointer):
            binding = Binding(name, place, usage, NO_SLOT)
            self._follow(binding, place)
            self._following.append(binding)
        else:
            slot = self._slots.create(place, may_be_unset) if is_owner else self._slots.share(place, may_be_unset)
            binding = Binding(name, place, usage, slot)
            binding.is_owner = is_owner
        self._bindings.append(binding)
        self._announce(binding)
        return binding

    def add_constant(self, name: str, value: Value) -> Binding:
        binding = Binding(name, None, Usage(False, False), self._slots.constant(value))
        self._bindings.append(binding)
        self._announce(binding)
        return binding

    def remove(self, binding: Binding) -> None:
        self._bindings.remove(binding)
        if binding in self._following:
            self._following.remove(binding)
        self._withdraw(binding.shown_name)
        self._release(binding)

    def close(self) -> None:
        for binding in reversed(self._bindings):
            self._release(binding)

    def follow_pointers(self) -> None:
        for binding in self._following:
            if binding.place is None or not self._has_moved(binding):
                continue
            old_slot = binding.slot
            old_name = binding.shown_name
            self._follow(binding, binding.place)
            if binding.shown_name != old_name:
                self._withdraw(old_name)
            is_new = binding.slot is not old_slot or binding.shown_name != old_name
            if is_new and self._innermost(binding.shown_name) is binding:
                self._announce(binding)
            self._slots.release(old_slot)

    def _has_moved(self, binding: Binding) -> bool:
        if not binding.slot.is_watched and binding.heap_version != self._slots.heap.version:
            return self._slots.heap.block_at(binding.pointers[-1][1]) is not None or self._differs(binding)
        return self._differs(binding)

    def _differs(self, binding: Binding) -> bool:
        return any(self._word(cell) != word for cell, word in binding.pointers)

    def _word(self, address: int) -> int:
        try:
            return self._slots.pages.word(address)
        except Unreadable:
            return UNSET_WORD

    def _follow(self, binding: Binding, place: Place) -> None:
        """A pointer whose target is not known has a slot of its own, which describes it."""
        binding.pointers = []
        binding.shown_name = binding.name
        binding.heap_version = self._slots.heap.version
        while isinstance(place.shape, Pointer):
            pointer = place.shape
            address = self._word(place.address + pointer.offset)
            binding.pointers.append((place.address + pointer.offset, address))
            target = self._target(pointer, address, binding.usage)
            if target is None:
                binding.slot = self._slots.constant(self._slots.value_at(place))
                return
            if not pointer.is_reference and target is pointer.target and not isinstance(target, Struct):
                binding.shown_name = "*" + binding.shown_name
            place = Place(address, target)
        binding.slot = self._slots.share(place)

    def _target(self, pointer: Pointer, address: int, usage: Usage) -> Shape | None:
        """This gives the shape of what a pointer stands for: one thing, or an array from there to its end."""
        item = pointer.target
        if address in (0, UNSET_WORD):
            return None
        if pointer.is_reference:
            return item
        if isinstance(item, Opaque) or not item.size:
            return None
        count = self._count(address, item)
        if count == 0 and (address in self._slots.heap.freed or not (item is CHAR or isinstance(item, Struct))):
            return None
        if count == 0:
            return C_STRING if item is CHAR else item
        is_single = (usage.points and not usage.walks and item is not CHAR) or (count == 1 and not usage.walks)
        if count == 1 and self._slots.existing(Place(address, item)):
            is_single = not self._slots.existing(Place(address, array_of(item, 1)))
        return item if is_single else array_of(item, count)

    def _count(self, address: int, item: Shape) -> int:
        """The largest slot that holds the address says what is there. Failing that, a block is taken for an array."""
        block = self._slots.heap.block_at(address)
        whole = (block.stop - address) // item.size if block else 0
        for slot in self._slots.holders(address):
            shape = slot.place.shape
            if block and (shape is item or (isinstance(shape, Array) and shape.item is item)):
                break
            if count := slot.count_at(address, item):
                return count
        return whole

    def _innermost(self, name: str) -> Binding | None:
        return next((binding for binding in reversed(self._bindings) if binding.shown_name == name), None)

    def _announce(self, binding: Binding) -> None:
        slot = binding.slot
        if slot.is_logged:
            self._log.add(self._record, binding.shown_name, slot.number)
        else:
            self._log.add(self._record, binding.shown_name, slot.number, slot.value)
            slot.is_logged = True

    def _withdraw(self, name: str) -> None:
        """A variable that the name had hidden comes back."""
        outer = self._innermost(name)
        if outer is None:
            self._log.add(self._record, name)
        else:
            self._announce(outer)

    def _release(self, binding: Binding) -> None:
        slot = binding.slot
        if binding.is_owner and (slot.users > 1 or slot.guests):
            self._slots.retire(slot, GONE)
        self._slots.release(slot)
