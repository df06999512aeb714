class Loud:
    def __init__(self):
        self.value = 1

    def __repr__(self):
        print("repr ran")
        return "Loud"

    def __eq__(self, other):
        print("eq ran")
        return True

    def __lt__(self, other):
        print("lt ran")
        return True

    __hash__ = object.__hash__

    @property
    def double(self):
        print("property ran")
        return 2 * self.value


class Node:
    made = 0

    def __init__(self, value, after):
        self.value = value
        self.after = after
        Node.made += 1


class Walker:
    def __init__(self):
        self.steps = 0

    def walk(self, left):
        self.steps += 1
        if left:
            self.walk(left - 1)
        return self.steps


def look():
    pass


loud = [Loud()]
crowd = {Loud(), Loud()}
loud[0] = Loud()
p = Loud()
p.value = 2
chain = None
for number in range(40):
    chain = Node(number, chain)
ring = Node(0, None)
ring.after = ring
knot = []
knot += [knot, knot]
print(Walker().walk(2))
look()
