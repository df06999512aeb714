"""This module has the shapes of libstdc++'s containers. Each is given the offsets of the members that it reads."""

from __future__ import annotations

from collections.abc import Iterator

from gdb_pages import HIGHEST_ADDRESS, Unreadable
from gdb_reading import MOST_ELEMENTS, OMITTED, UNSET, UNSET_WORD, Reading, Value
from gdb_shapes import CHAR, Shape, text_of

TREE_LEFT = 16
TREE_RIGHT = 24
TREE_NODE = 32
DEEPEST_TREE = 64
LIST_NODE = 16
HASH_NODE = 8
DEQUE_BLOCK = 512


def aligned(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def count_between(start: int, end: int, size: int) -> int:
    if not start <= end < HIGHEST_ADDRESS or not size or (end - start) % size:
        raise Unreadable
    return (end - start) // size


class Container(Shape):
    def __init__(self, size: int, offsets: list[int], item: Shape | None = None, alignment: int = 1) -> None:
        super().__init__(size)
        self._offsets = offsets
        self.item = item or Shape(1)
        self.alignment = alignment
        self.rank = self.item.rank + 1

    def decode(self, reading: Reading, address: int) -> Value:
        words = [reading.word(address + offset) for offset in self._offsets]
        value = UNSET if UNSET_WORD in words else self.contents(reading, words)
        reading.left -= value is UNSET or not value
        return value

    def contents(self, reading: Reading, words: list[int]) -> Value:
        raise NotImplementedError


class String(Container):
    def __init__(self, size: int, offsets: list[int]) -> None:
        super().__init__(size, offsets, CHAR)
        self.rank = 0

    def contents(self, reading: Reading, words: list[int]) -> Value:
        start, length = words
        if length >= HIGHEST_ADDRESS:
            raise Unreadable
        reading.extents.append((start, length + 1, self.item))
        text = text_of(reading.read(start, min(length, MOST_ELEMENTS)))
        reading.left -= bool(text) + len(text) // 100
        return text if length <= MOST_ELEMENTS else {"text": text + "..."}


class Vector(Container):
    is_empty_when_zero = True

    def contents(self, reading: Reading, words: list[int]) -> Value:
        start, end = words
        return reading.buffer(self.item, start, count_between(start, end, self.item.size))


class Span(Container):
    def contents(self, reading: Reading, words: list[int]) -> Value:
        start, count = words
        return reading.buffer(self.item, start, count)


def bits(reading: Reading, address: int, count: int) -> list[Value]:
    shown = reading.room_for(count)
    reading.left -= shown
    number = int.from_bytes(reading.read(address, (shown + 7) // 8), "little")
    digits = f"{number:b}".zfill(shown)[::-1]
    return reading.closed([digit == "1" for digit in digits[:shown]], count)


class BitVector(Container):
    def contents(self, reading: Reading, words: list[int]) -> Value:
        start, end, extra = words
        return bits(reading, start, count_between(start, end, 8) * 64 + (extra & 63))


class Bitset(Shape):
    rank = 1

    def __init__(self, size: int, count: int) -> None:
        super().__init__(size)
        self._count = count

    def decode(self, reading: Reading, address: int) -> Value:
        return UNSET if reading.word(address) == UNSET_WORD else bits(reading, address, self._count)


class Deque(Container):
    def contents(self, reading: Reading, words: list[int]) -> Value:
        front, front_end, front_node, back, back_start, back_node = words
        if not front:
            return UNSET
        size = self.item.size
        per_block = max(DEQUE_BLOCK // size, 1)
        count = count_between(front, front_end, size) + count_between(back_start, back, size)
        count += (count_between(front_node, back_node, 8) - 1) * per_block

        def addresses() -> Iterator[int]:
            yield from range(front, front_end, size)
            for node in range(front_node + 8, back_node + 8, 8):
                start = reading.word(node)
                yield from range(start, start + per_block * size, size)

        return reading.nodes(self.item, addresses(), count)


def chain(reading: Reading, node: int, offset: int) -> Iterator[int]:
    while True:
        yield node + offset
        node = reading.word(node)


class List(Container):
    def contents(self, reading: Reading, words: list[int]) -> Value:
        first, count = words
        return reading.nodes(self.item, chain(reading, first, aligned(LIST_NODE, self.alignment)), count)


class Tree(Container):
    def contents(self, reading: Reading, words: list[int]) -> Value:
        root, count = words
        return reading.nodes(self.item, self._in_order(reading, root), count)

    def _in_order(self, reading: Reading, node: int) -> Iterator[int]:
        offset = aligned(TREE_NODE, self.alignment)
        above: list[int] = []
        while node or above:
            if len(above) > DEEPEST_TREE:
                raise Unreadable
            if node:
                above.append(node)
                node = reading.word(node + TREE_LEFT)
            else:
                node = above.pop()
                yield node + offset
                node = reading.word(node + TREE_RIGHT)


class HashTable(Container):
    def contents(self, reading: Reading, words: list[int]) -> Value:
        first, count = words
        items = reading.nodes(self.item, chain(reading, first, aligned(HASH_NODE, self.alignment)), count)
        whole = len(items) - (OMITTED in items[-1:])
        try:
            return sorted(items[:whole], key=order_of) + items[whole:]
        except TypeError:
            return items


def order_of(value: Value) -> Value:
    if isinstance(value, dict):
        return [order_of(each) for each in value.values()]
    return [order_of(each) for each in value] if isinstance(value, list) else value


class Keyed(Shape):
    """This presents the items of a tree or a hash table as a set or a map."""

    def __init__(self, kind: str, container: Container) -> None:
        super().__init__(container.size)
        self._kind = kind
        self._container = container
        self.rank = container.rank

    def decode(self, reading: Reading, address: int) -> Value:
        items = self._container.decode(reading, address)
        if items is UNSET:
            return UNSET
        return {self._kind: [each.get("tuple", each) for each in items] if self._kind == "map" else items}


class Wrapper(Shape):
    """A stack, a queue or a std::array is shown as the member that holds its items."""

    def __init__(self, size: int, offset: int, inner: Shape) -> None:
        super().__init__(size)
        self._offset = offset
        self._inner = inner
        self.rank = inner.rank

    def decode(self, reading: Reading, address: int) -> Value:
        return self._inner.decode(reading, address + self._offset)

    def count_within(self, offset: int, item: Shape) -> int:
        return self._inner.count_within(offset - self._offset, item)
