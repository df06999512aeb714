"""This module reads what the study needs from the lines of a learner's program."""
import re

SUBSCRIPT = r"\[[^][]*\]"
NAME = r"[A-Za-z_][\w.]*"
FUNCTION = r"\s*(?:static )?(?:def|void|int|bool|char) (\w+)\((.*)"
LAMBDA = r"(\w+) = \[&\]\((.*)"


def indent_of(line):
    return len(line) - len(line.lstrip())


def is_comment(line):
    return line.lstrip().startswith(("#", "//", "/*"))


def holds_statement(line):
    return not is_comment(line) and re.sub(r"[\s{};:]", "", line) not in ("", "else")


def end_of_block(lines, index):
    """This gives the index of the first later line that is indented less."""
    later = range(index + 1, len(lines))
    outer = (at for at in later if lines[at].strip() and indent_of(lines[at]) < indent_of(lines[index]))
    return next(outer, len(lines))


def items_of(text):
    """This splits at the commas outside brackets, and stops at a bracket that the text did not open."""
    items, depth = [""], 0
    for letter in text:
        depth += (letter in "([{") - (letter in ")]}")
        if depth < 0:
            break
        if letter == "," and depth == 0:
            items.append("")
        else:
            items[-1] += letter
    return [item.strip() for item in items]


def without_subscripts(text):
    while re.search(SUBSCRIPT, text):
        text = re.sub(SUBSCRIPT, "", text)
    return text


def variables_set_by(line):
    """These are the line's assignment targets, loop variables and tables, and the variables that it reads into."""
    line = without_subscripts(re.sub(r'"[^"]*"', "", line))
    patterns = [
        rf"({NAME}) ?[-+*/%]?=(?!=)",
        rf"({NAME})(?:\+\+|--)",
        rf"(?:\+\+|--)({NAME})",
        rf"^\s*({NAME}(?:, {NAME})+) = ",
        rf"\bfor ({NAME}(?:, {NAME})*) in ",
        rf"(?:, &|>> |memset\(|memcpy\()({NAME})",
        rf"({NAME})\.(?:add|append|assign|push)\(",
    ]
    return {name for pattern in patterns for found in re.findall(pattern, line) for name in found.split(", ")}


def parameters_by_function(lines):
    functions = {}
    for line in lines:
        if found := re.search(LAMBDA, line) or re.match(FUNCTION, line):
            words = [re.findall(r"\w+", without_subscripts(item).split("=")[0]) for item in items_of(found[2])]
            functions[found[1]] = [each[-1] for each in words if each and each != ["self"]]
    return functions


def arguments_in(line, function):
    return [items_of(line[found.end():]) for found in re.finditer(rf"\b{function}\(", line)]


def changed_variables(lines, number, changed):
    """These are the variables that the line sets or used to set, and the parameters that changed arguments feed."""
    original = lines[number - 1]
    names = variables_set_by(original) | variables_set_by(changed)
    for function, parameters in parameters_by_function(lines).items():
        for before, after in zip(arguments_in(original, function), arguments_in(changed, function)):
            names |= {name for name, old, new in zip(parameters, before, after) if old != new}
    return names
