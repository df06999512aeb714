# input: 8
class Item:
    def __init__(self, name, weight, price):
        self.name = name
        self.weight = weight
        self.price = price

class Bag:
    def __init__(self, limit):
        self.limit = limit
        self.items = []
        self.weight = 0
        self.price = 0

    def put(self, item):
        self.items.append(item)
        self.weight += item.weight
        self.price += item.price

    def take_out(self):
        item = self.items.pop()
        self.weight -= item.weight  # UNDO
        self.price -= item.price  # UNDO

best_price = 0
best_names = []

def pack(bag, shop, i):
    global best_price, best_names
    if i == len(shop):
        if bag.price > best_price:
            best_price = bag.price
            best_names = [it.name for it in bag.items]
        return
    pack(bag, shop, i + 1)
    if bag.weight + shop[i].weight <= bag.limit:
        bag.put(shop[i])
        pack(bag, shop, i + 1)
        bag.take_out()  # UNDO

shop = [Item("book", 3, 40), Item("lamp", 4, 50), Item("pen", 2, 15), Item("radio", 5, 70)]
pack(Bag(int(input())), shop, 0)
print(best_price, best_names)
