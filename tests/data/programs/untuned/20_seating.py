# input: Amy Ben Cal Dot
guests = input().split()
enemies = [("Amy", "Ben"), ("Cal", "Dot")]

def seat(waiting, seated):
    if waiting == []:
        print(" - ".join(seated))
    for i in range(len(waiting)):
        if seated and ((seated[-1], waiting[i]) in enemies or (waiting[i], seated[-1]) in enemies):
            continue
        person = waiting.pop(i)
        seated.append(person)
        seat(waiting, seated)
        seated.pop()  # UNDO
        waiting.insert(i, person)  # UNDO

seat(guests, [])
