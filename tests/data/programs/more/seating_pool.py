# input:
enemies = [("Ann", "Bob"), ("Cat", "Dan"), ("Bob", "Cat")]

def ok(a, b):
    return (a, b) not in enemies and (b, a) not in enemies

def seat(waiting, row):
    if not waiting:
        return row
    for i in range(len(waiting)):
        if len(row) == 0 or ok(row[-1], waiting[i]):
            person = waiting.pop(i)
            row.append(person)
            result = seat(waiting, row)
            if result is not None:
                return result
            row.remove(person)  # UNDO
            waiting.insert(i, person)  # UNDO
    return None

print(seat(["Ann", "Bob", "Cat", "Dan"], []))
