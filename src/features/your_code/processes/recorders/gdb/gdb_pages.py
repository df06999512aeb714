"""This module keeps a copy of the pages of memory that hold variables, and tells whose bytes have changed."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Generic, TypeVar

import gdb

PAGE_BITS = 12
PAGE = 1 << PAGE_BITS
LARGEST_FILL = 16 << 20
HIGHEST_ADDRESS = 1 << 47
BORROWED_ADDRESS = 1 << 60

# Memory that has no value yet is filled with this byte. It is in no UTF-8 text and in no usual memset, and as a
# pointer it leads nowhere.
UNSET_BYTE = b"\xf9"

Watcher = TypeVar("Watcher")


class Unreadable(Exception):
    """Memory cannot be read, or does not hold what its type says."""


class Pages(Generic[Watcher]):
    def __init__(self) -> None:
        self._process = gdb.selected_inferior()
        # Reading this file takes a fraction of the time that reading through gdb does.
        self._file = os.open(f"/proc/{self._process.pid}/mem", os.O_RDONLY)
        self._copies: dict[int, bytes] = {}
        self._watchers: dict[int, dict[Watcher, list[slice]]] = {}
        self._watched: dict[Watcher, list[int]] = {}
        self._ranges: dict[Watcher, list[tuple[int, int]]] = {}
        self._runs: list[tuple[int, int]] | None = None

    def read(self, address: int, size: int) -> bytes:
        page = address >> PAGE_BITS
        start = address & (PAGE - 1)
        if start + size <= PAGE:
            return (self._copies.get(page) or self._load(page))[start : start + size]
        pages = range(page, ((address + size - 1) >> PAGE_BITS) + 1)
        return b"".join([self._copies.get(each) or self._load(each) for each in pages])[start : start + size]

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 8), "little")

    def borrow(self, data: bytes) -> int:
        """This gives an address, until the next look for changes, to bytes that the program holds in registers."""
        self._copies[BORROWED_ADDRESS >> PAGE_BITS] = data.ljust(PAGE, b"\0")
        return BORROWED_ADDRESS

    def mark_unset(self, address: int, size: int) -> None:
        size = min(size, LARGEST_FILL)
        if size <= 0:
            return
        try:
            self._process.write_memory(address, UNSET_BYTE * size)
        except gdb.error:
            return  # The stack has overflowed, which the program is about to find out.
        for page in range(address >> PAGE_BITS, ((address + size - 1) >> PAGE_BITS) + 1):
            copy = self._copies.get(page)
            if copy is not None:
                start = max(address - page * PAGE, 0)
                end = min(address + size - page * PAGE, PAGE)
                self._copies[page] = copy[:start] + UNSET_BYTE * (end - start) + copy[end:]

    def watch(self, watcher: Watcher, ranges: list[tuple[int, int]]) -> None:
        """The ranges replace those that the watcher had. They must have been read since the program last ran."""
        if ranges == self._ranges.get(watcher):
            return
        parts: dict[int, list[slice]] = {}
        for start, end in merged(ranges):
            for page in range(start >> PAGE_BITS, ((end - 1) >> PAGE_BITS) + 1):
                parts.setdefault(page, []).append(slice(max(start - page * PAGE, 0), end - page * PAGE))
        for page in self._watched.pop(watcher, ()):
            if page not in parts:
                del self._watchers[page][watcher]
                if not self._watchers[page]:
                    del self._watchers[page]
                    self._runs = None
        for page, slices in parts.items():
            if page not in self._watchers:
                self._watchers[page] = {}
                self._runs = None
            self._watchers[page][watcher] = slices
        self._ranges.pop(watcher, None)
        if parts:
            self._watched[watcher] = list(parts)
            self._ranges[watcher] = ranges

    def watchers_near(self, start: int, end: int) -> list[Watcher]:
        pages: Iterable[int] = range(start >> PAGE_BITS, ((end - 1) >> PAGE_BITS) + 1)
        if end - start > PAGE * len(self._watchers):
            pages = [page for page in self._watchers if start - PAGE < page * PAGE < end]
        return list({watcher: None for page in pages for watcher in self._watchers.get(page, ())})

    def changed(self) -> set[Watcher]:
        """This reads the watched pages again, after the program has run."""
        if self._runs is None:
            self._runs = merged([(page, page + 1) for page in self._watchers])
        before = self._copies
        self._copies = {}
        changed: set[Watcher] = set()
        for first, end in self._runs:
            self._load_run(first, end)
        for page, watchers in self._watchers.items():
            old = before.get(page, b"")
            new = self._copies.get(page, b"")
            if old == new:
                continue
            for watcher, slices in watchers.items():
                for part in slices:
                    if old[part] != new[part]:
                        changed.add(watcher)
                        break
        return changed

    def _load_run(self, first: int, end: int) -> None:
        try:
            data = os.pread(self._file, (end - first) * PAGE, first * PAGE)
        except OSError:
            data = b""
        loaded = len(data) // PAGE
        for index in range(loaded):
            self._copies[first + index] = data[index * PAGE : (index + 1) * PAGE]
        for page in range(first + loaded + 1, end):
            self._load_run(page, page + 1)

    def _load(self, page: int) -> bytes:
        if 0 < page * PAGE < HIGHEST_ADDRESS:
            self._load_run(page, page + 1)
        if page not in self._copies:
            raise Unreadable
        return self._copies[page]


def merged(ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """This joins the ranges that touch."""
    result: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        elif start < end:
            result.append((start, end))
    return result


def is_readable(address: int) -> bool:
    try:
        gdb.selected_inferior().read_memory(address, 1)
    except gdb.error:
        return False
    return True
