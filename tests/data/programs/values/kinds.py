from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
from queue import Queue

Cell = namedtuple("Cell", "row col")


@dataclass
class Point:
    x: int
    y: int = 0


class Pair:
    __slots__ = ("left", "right")


def look():
    pass


small = -7
huge = 2**70
ratio = 0.5
endless = float("inf")
flag = True
nothing = None
word = 'é"\n'
data = b"ab"
steps = range(3)
mixed = [1, "a", [2.5]]
both = (1, 2)
cell = Cell(3, 4)
seen = {30, 1, 200}
frozen = frozenset("ba")
ages = {"a": 1}
groups = defaultdict(list)
groups["k"].append(1)
letters = Counter("aab")
recent = OrderedDict(a=1, b=2)
recent.move_to_end("a")
line = deque([1, 2])
line.appendleft(0)
waiting = Queue()
waiting.put(5)
point = Point(1)
pair = Pair()
pair.left = 1
look()
