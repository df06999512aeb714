# input:
neighbours = {"A": ["C", "D"], "B": ["C", "E"], "C": ["A", "B", "D", "E"],
              "D": ["A", "C", "E"], "E": ["B", "C", "D"]}
COLOURS = ["red", "green", "blue"]

def colour_map(assignment):
    left = [x for x in neighbours if x not in assignment]
    if not left:
        return assignment
    region = left[0]
    for colour in COLOURS:
        if all(assignment.get(o) != colour for o in neighbours[region]):
            assignment[region] = colour
            result = colour_map(assignment)
            if result is not None:
                return result
            del assignment[region]  # UNDO
    return None

print(colour_map({}))
