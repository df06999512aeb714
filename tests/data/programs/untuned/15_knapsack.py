# input: 8
class Bag:
    def __init__(self, limit):
        self.limit = limit
        self.weight = 0
        self.value = 0
        self.items = []

things = [("tent", 5, 10), ("food", 4, 40), ("stove", 6, 30), ("water", 3, 50), ("map", 1, 5)]
best = {"value": 0, "items": []}

def pack(bag, index):
    if index == len(things):
        if bag.value > best["value"]:
            best["value"] = bag.value
            best["items"] = bag.items[:]
        return
    name, w, v = things[index]
    pack(bag, index + 1)
    if bag.weight + w <= bag.limit:
        bag.weight += w
        bag.value += v
        bag.items.append(name)
        pack(bag, index + 1)
        bag.items.pop()  # UNDO
        bag.value -= v  # UNDO
        bag.weight -= w  # UNDO

pack(Bag(int(input())), 0)
print(best)
