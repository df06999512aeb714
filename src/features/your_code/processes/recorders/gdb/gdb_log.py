"""This module writes the log, and copies the program's output into it."""

from __future__ import annotations

import codecs
import json
import os

from gdb_reading import Value

LARGEST_READ = 1 << 16
MOST_SETS = 64
LISTED_KINDS = ("tuple", "set", "map", "struct")


class Stream:
    """A stream is a file to which the program writes."""

    def __init__(self, path: str, record: str) -> None:
        self.record = record
        self._file = os.open(path, os.O_RDONLY)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def new_text(self) -> str:
        text = ""
        while data := os.read(self._file, LARGEST_READ):
            text += self._decoder.decode(data)
        return text


class Log:
    def __init__(self) -> None:
        self._file = os.open("log", os.O_WRONLY | os.O_APPEND)
        self._streams = (Stream("output", "print"), Stream("errors", "warn"))
        self._encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
        self._waiting: list[str] = []

    def add(self, *record: Value) -> None:
        self._waiting.append(self._encode(record) + "\n")

    def add_output(self) -> None:
        for stream in self._streams:
            if text := stream.new_text():
                self.add(stream.record, text)

    def add_change(self, slot: int, old: Value, new: Value) -> None:
        for record in changes(slot, old, new, []):
            self.add(*record)

    def flush(self) -> None:
        data = "".join(self._waiting).encode()
        self._waiting.clear()
        while data:
            data = data[os.write(self._file, data) :]


def items_of(value: Value) -> tuple[str, list[Value]]:
    """This gives the kind of a container and its items. The kind is empty for any other value."""
    if isinstance(value, list):
        return "list", value
    if isinstance(value, dict):
        for kind in LISTED_KINDS:
            if kind in value:
                return kind, value[kind]
    return "", []


def common_length(old: list[Value], new: list[Value]) -> int:
    """This counts the equal items at the front. It compares halves, which is quicker than a loop over the items."""
    low = 0
    high = min(len(old), len(new))
    while low < high:
        middle = (low + high + 1) // 2
        if old[low:middle] == new[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


def changes(slot: int, old: Value, new: Value, path: list[int]) -> list[list[Value]]:
    """This gives the records that turn one value into another, which differs from it."""
    whole = [["set", slot, new, path] if path else ["set", slot, new]]
    kind, after = items_of(new)
    old_kind, before = items_of(old)
    if not kind or kind != old_kind:
        return whole
    start = common_length(before, after)
    kept = common_length(before[start:][::-1], after[start:][::-1])
    removed = before[start : len(before) - kept]
    added = after[start : len(after) - kept]
    is_paired = kind in ("map", "struct")
    if len(removed) != len(added) or kind == "set" or (is_paired and not have_same_keys(removed, added)):
        return [["splice", slot, added, path, start, len(removed)]]
    records = []
    for index, (was, now) in enumerate(zip(removed, added), start):
        if was != now:
            records += changes(slot, was[1] if is_paired else was, now[1] if is_paired else now, [*path, index])
        if len(records) > MOST_SETS:
            return whole
    return records


def have_same_keys(old: list[Value], new: list[Value]) -> bool:
    return all(isinstance(was, list) and isinstance(now, list) and was[0] == now[0] for was, now in zip(old, new))
