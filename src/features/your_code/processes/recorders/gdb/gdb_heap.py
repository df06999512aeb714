"""This module remembers the blocks that the learner's own code got from malloc, calloc, realloc or new."""

from __future__ import annotations

from bisect import bisect_right, insort


class Heap:
    def __init__(self) -> None:
        self.version = 0
        self.freed: set[int] = set()
        self._starts: list[int] = []
        self._ends: dict[int, int] = {}
        self._numbers: dict[int, int] = {}
        self._last_number = 0

    def add(self, start: int, size: int) -> None:
        self.remove(start)
        self.freed.discard(start)
        insort(self._starts, start)
        self._ends[start] = start + size
        self.version += 1

    def remove(self, start: int) -> None:
        if start in self._ends:
            del self._starts[bisect_right(self._starts, start) - 1]
            del self._ends[start]
            self._numbers.pop(start, None)
            self.freed.add(start)

    def block_at(self, address: int) -> range | None:
        index = bisect_right(self._starts, address)
        if index == 0:
            return None
        start = self._starts[index - 1]
        return range(start, self._ends[start]) if address < self._ends[start] else None

    def number_of(self, address: int) -> int:
        """The objects that pointers lead to are numbered, so that a learner can tell them apart."""
        if address not in self._numbers:
            self._last_number += 1
            self._numbers[address] = self._last_number
        return self._numbers[address]
