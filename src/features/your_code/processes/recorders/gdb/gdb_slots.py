"""This module keeps the slots: the pieces of memory that have names, and the values that were last logged for them."""

from __future__ import annotations

from gdb_heap import Heap
from gdb_log import Log
from gdb_pages import Pages
from gdb_reading import FREED, Reading, Value
from gdb_shapes import Place, Shape, count_in_row

GONE = {"text": "<no longer exists>"}


class Slot:
    """A slot that shows a part of another, such as an element to which a reference is bound, is that one's guest."""

    def __init__(self, number: int, place: Place, may_be_unset: bool) -> None:
        self.number = number
        self.place = place
        self.may_be_unset = may_be_unset
        self.value: Value = None
        self.extents: list[tuple[int, int, Shape]] = []
        self.grids: set[int] = set()
        self.users = 0
        self.is_logged = False
        self.is_watched = True
        self.is_corner = False
        self.host: Slot | None = None
        self.guests: set[Slot] = set()

    def holds(self, address: int) -> bool:
        if 0 <= address - self.place.address < self.place.shape.size:
            return True
        return any(start <= address < start + count * item.size for start, count, item in self.extents)

    def count_at(self, address: int, item: Shape) -> int:
        rows = [(self.place.address, 1, self.place.shape), *self.extents]
        return max(count_in_row(address - start, count, element, item) for start, count, element in rows)


class Slots:
    def __init__(self, log: Log) -> None:
        self.pages: Pages[Slot] = Pages()
        self.heap = Heap()
        self._log = log
        self._by_place: dict[Place, Slot] = {}
        self._corners: set[Slot] = set()
        self._stale: set[Slot] = set()
        self._free_numbers: list[int] = []
        self._count = 0

    def create(self, place: Place, may_be_unset: bool) -> Slot:
        slot = Slot(self._new_number(), place, may_be_unset)
        slot.users = 1
        slot.value = self._read(slot)
        self._by_place[place] = slot
        return slot

    def constant(self, value: Value) -> Slot:
        slot = Slot(self._new_number(), Place(0, Shape(0)), False)
        slot.users = 1
        slot.value = value
        return slot

    def existing(self, place: Place) -> Slot | None:
        return self._by_place.get(place)

    def share(self, place: Place, may_be_unset: bool = False) -> Slot:
        slot = self._by_place.get(place)
        if slot is not None:
            slot.users += 1
            return slot
        host = next(iter(self.holders(place.address)), None)
        in_block = self.heap.block_at(place.address) is not None
        slot = self.create(place, may_be_unset or in_block or (host is not None and host.may_be_unset))
        if host is not None and not in_block:
            slot.host = host
            host.guests.add(slot)
        return slot

    def release(self, slot: Slot) -> None:
        slot.users -= 1
        if slot.users:
            return
        for guest in slot.guests:
            guest.host = slot.host
        if slot.host is not None:
            slot.host.guests |= slot.guests
        slot.guests = set()
        self.retire(slot)
        self._free_numbers.append(slot.number)

    def holders(self, address: int) -> list[Slot]:
        """These are the slots that hold an address, the largest first."""
        near = {*self.pages.watchers_near(address, address + 1), *self._corners}
        found = [slot for slot in near if slot.holds(address)]
        return sorted(found, key=lambda slot: (slot.host is not None, -slot.place.shape.size, slot.number))

    def retire(self, slot: Slot, last_value: Value = None) -> None:
        """This stops watching a slot and its guests, whose memory is about to lose its meaning."""
        if not slot.is_watched:
            return
        slot.is_watched = False
        self.pages.watch(slot, [])
        self._corners.discard(slot)
        if self._by_place.get(slot.place) is slot:
            del self._by_place[slot.place]
        if slot.host is not None:
            slot.host.guests.discard(slot)
        if last_value is not None and slot.users:
            self._update(slot, last_value)
        for guest in list(slot.guests):
            self.retire(guest, last_value)

    def retire_between(self, start: int, end: int, last_value: Value = None) -> None:
        for slot in self.pages.watchers_near(start, end):
            if slot.place.address < end and start < slot.place.address + slot.place.shape.size:
                self.retire(slot, last_value)

    def free(self, start: int) -> None:
        block = self.heap.block_at(start)
        if block is not None:
            self.heap.remove(block.start)
            self.retire_between(block.start, block.stop, FREED)
            self._stale.update(self.pages.watchers_near(block.start, block.stop))

    def log_changes(self) -> None:
        changed = self.pages.changed()
        if self._stale:
            changed |= self._stale
            self._stale = set()
        for slot in sorted(changed, key=lambda each: (each.host is not None, each.number)):
            if not slot.is_watched:
                continue
            self._update(slot, self._read(slot))
            for guest in list(slot.guests):
                if not slot.is_corner and not slot.holds(guest.place.address):
                    self.retire(guest, GONE)

    def value_at(self, place: Place) -> Value:
        return self._read_within_limit(Slot(0, place, False))[0]

    def _update(self, slot: Slot, value: Value) -> None:
        if slot.is_logged and value != slot.value:
            self._log.add_change(slot.number, slot.value, value)
        slot.value = value

    def _read(self, slot: Slot) -> Value:
        value, reading = self._read_within_limit(slot)
        slot.extents = reading.extents
        self.pages.watch(slot, reading.ranges)
        if slot.is_corner:
            self._corners.add(slot)
        else:
            self._corners.discard(slot)
        return value

    def _read_within_limit(self, slot: Slot) -> tuple[Value, Reading]:
        """A slot that was too large is likely to stay so, and is read as a corner at once."""
        reading = Reading(self.pages, self.heap, slot.may_be_unset, slot.is_corner, slot.grids)
        value = reading.value(slot.place.shape, slot.place.address)
        is_too_large = reading.is_cut or reading.left < 0
        was_corner = slot.is_corner
        slot.is_corner = is_too_large
        return self._read_within_limit(slot) if is_too_large and not was_corner else (value, reading)

    def _new_number(self) -> int:
        if self._free_numbers:
            return self._free_numbers.pop()
        self._count += 1
        return self._count - 1
