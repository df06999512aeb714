"""Mechanical one-line changes to a program."""
import re

SWAPS = [(" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" == ", " != "), (" != ", " == "),
         (" + ", " - "), (" - ", " + "), (" += ", " -= "), (" && ", " || "), (" || ", " && "), (" and ", " or "),
         (" + 1", ""), (" - 1", ""), ("continue", "break"), ("break", "continue"), ("min(", "max("), ("while (", "if (")]


def changes_to(line, is_python):
    for old, new in SWAPS:
        for found in re.finditer(re.escape(old), line):
            yield line[:found.start()] + new + line[found.end():]
    for found in re.finditer(r"(?<![\w%])\d+\b", line):
        for other in (int(found[0]) - 1, int(found[0]) + 1):
            if other >= 0:
                yield line[:found.start()] + str(other) + line[found.end():]
    for found in re.finditer(r"\[([^][]+)\]\[([^][]+)\]", line):
        yield f"{line[:found.start()]}[{found[2]}][{found[1]}]{line[found.end():]}"
    for found in re.finditer(r"(?<=[(,]) ?(\w+), (\w+)(?=[,)])", line):
        yield f"{line[:found.start()]}{found[2]}, {found[1]}{line[found.end():]}"
    if line.startswith("  ") and line.endswith(";") or is_python and line.startswith(" ") and not line.endswith(":"):
        yield re.match(" *", line)[0] + ("pass" if is_python else ";")


def mutants_of(path):
    """Yields (line number, the changed line, the whole text)."""
    lines = path.read_text().split("\n")
    for index, line in enumerate(lines):
        if not re.match(r"\s*(#|/[*/]|$)", line):
            for changed in sorted(set(changes_to(line, path.suffix == ".py")) - {line}):
                yield index + 1, changed.strip(), "\n".join(lines[:index] + [changed] + lines[index + 1:])
