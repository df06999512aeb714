# input:
unlocks = {"intro": ["ds", "web"], "maths": ["algo", "ds"], "ds": ["algo", "db"], "web": ["db"], "algo": [], "db": []}

def visit(course, state, order):
    if state.get(course) == "busy":
        return False
    if course in state:
        return True
    state[course] = "busy"
    for other in unlocks[course]:
        if not visit(other, state, order):
            return False
    state[course] = "done"
    order.insert(0, course)
    return True

state = {}
order = []
if all(visit(c, state, order) for c in unlocks):
    print(order)
else:
    print("cycle")
