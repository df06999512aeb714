"""This module finds a short way from one list to another. It compares items by identity, so 1 is not True."""

from __future__ import annotations

from itertools import compress, count, islice
from operator import is_, is_not
from typing import Any, Iterable, Tuple

FEW_ITEMS = 64

# An edit is a position, how many old items go there, and how many of the new list's items come there.
Edit = Tuple[int, int, int]


def are_same(old: list[Any], new: list[Any]) -> bool:
    return len(old) == len(new) and all(map(is_, old, new))


def differences(old: Iterable[Any], new: Iterable[Any]) -> Iterable[int]:
    return compress(count(), map(is_not, old, new))


def tail_edit(old_size: int, new_size: int) -> list[Edit]:
    common = min(old_size, new_size)
    return [] if old_size == new_size else [(common, old_size - common, new_size - common)]


def find_edits(old: list[Any], new: list[Any]) -> list[Edit]:
    """The edits must be made in the order in which they are given."""
    common = min(len(old), len(new))
    start = next(iter(differences(old, new)), common)
    if start == common:
        return tail_edit(len(old), len(new))
    same_end = min(next(iter(differences(reversed(old), reversed(new))), common), common - start)
    middle = (start, len(old) - same_end - start, len(new) - same_end - start)
    if len(old) != len(new) and middle[2] <= FEW_ITEMS:
        return [middle]
    positions = list(islice(differences(old, new), FEW_ITEMS + 1))
    if len(positions) <= FEW_ITEMS:
        return [(position, 1, 1) for position in positions] + tail_edit(len(old), len(new))
    # The part of a long queue that is shown moves along when an item leaves or comes at the front.
    if all(map(is_, old[start + 1 :], new[start:])):
        return [(start, 1, 0), *tail_edit(len(old) - 1, len(new))]
    if all(map(is_, old[start:], new[start + 1 :])):
        return [(start, 0, 1), *tail_edit(len(old) + 1, len(new))]
    return [middle]
