"""This module knows which objects the log shows, and has them compared with what the log last said."""

from __future__ import annotations

from typing import Any, NamedTuple

from trace_log import Log

UNKNOWN = object()
COST_OF_A_WATCHER = 25  # Looking at a container takes about as long as comparing so many of its items.
SMALL_COST = 400


class Target(NamedTuple):
    """A target is an object that a line may change.

    `how` is "append" for one item that may be added, "store" for one item that may be stored under `key` in place of
    `old`, and "any" for anything else.
    """

    value: Any
    how: str = "any"
    key: Any = UNKNOWN
    old: Any = UNKNOWN


class Watcher:
    """A watcher stands for one place in the log that depends on one object."""

    __slots__ = ("is_watching", "value")
    is_watching: bool
    value: Any

    def check(self) -> None:
        raise NotImplementedError

    def check_target(self, _target: Target) -> None:
        self.check()

    def check_unasked(self) -> None:
        """This is called at every step, for the objects that can change though no line seems to change them."""
        self.check()

    def seems_emptied(self) -> bool:
        return False


class Heap:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.last_slot = 0
        self.elements = 0
        self.watchers: dict[Watcher, None] = {}
        self.restless: dict[Watcher, None] = {}
        self.by_object: dict[int, dict[Watcher, None]] = {}
        self.being_sorted: set[int] = set()

    def watch(self, watcher: Watcher, is_restless: bool = False) -> None:
        watcher.is_watching = True
        self.watchers[watcher] = None
        self.by_object.setdefault(id(watcher.value), {})[watcher] = None
        if is_restless:
            self.restless[watcher] = None

    def unwatch(self, watcher: Watcher) -> None:
        watcher.is_watching = False
        del self.watchers[watcher]
        self.restless.pop(watcher, None)
        others = self.by_object[id(watcher.value)]
        del others[watcher]
        if not others:
            del self.by_object[id(watcher.value)]

    def is_small(self) -> bool:
        """It is then as quick to compare everything as to work out what a line can change."""
        return self.elements + COST_OF_A_WATCHER * len(self.watchers) <= SMALL_COST

    def check_all(self) -> None:
        for watcher in list(self.watchers):
            if watcher.is_watching:
                watcher.check()

    def check_targets(self, targets: list[Target]) -> None:
        for target in targets:
            for watcher in list(self.by_object.get(id(target.value), ())):
                if watcher.is_watching:
                    watcher.check_target(target)
        for watcher in list(self.restless):
            if watcher.is_watching:
                watcher.check_unasked()

    def begin_sort(self) -> set[int]:
        """A list looks empty while its sort calls the learner's functions, so it is left alone until that is over."""
        lists = {id(watcher.value) for watcher in self.watchers if watcher.seems_emptied()} - self.being_sorted
        self.being_sorted |= lists
        return lists
