# input:
needs = {"algo": ["prog", "maths"], "prog": [], "maths": [], "ai": ["algo", "stats"],
         "stats": ["maths"], "web": ["prog"]}
visited = set()
order = []

def visit(course):
    visited.add(course)
    for before in needs[course]:
        if before not in visited:
            visit(before)
    order.append(course)

for c in sorted(needs):
    if c not in visited:
        visit(c)
print(" -> ".join(order))
