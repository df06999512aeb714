"""This module replays `curling record`, to tell what each variable holds at each step."""
import ast
import collections
import json
import re
import subprocess

# `before` and `after` map the names that the running call can use to their values.
Step = collections.namedtuple("Step", "place before after")
# `shared` maps a name in a call to the caller's names for the same variable.
Frame = collections.namedtuple("Frame", "variables shared")
UNKNOWN = object()
PAIR_FIELDS = {"first": 0, "second": 1}


def path_of(name):
    """This turns a name such as a.b[2] into its keys, or into None if an index is not a literal."""
    if not re.fullmatch(r"\w+(?:\.\w+|\[\d+\])*", name):
        return None
    # The recorder lists each attribute of `self` as a variable of its own.
    return [int(key) if key.isdigit() else key for key in re.findall(r"^self\.\w+|\w+", name)]


def item_of(value, key):
    if isinstance(value, dict):
        return value.get(str(key), UNKNOWN)
    key = PAIR_FIELDS.get(key, key)
    if isinstance(value, (list, str)) and isinstance(key, int) and key < len(value) and "…" not in value[:key + 1]:
        return value[key]
    return UNKNOWN


def value_of(variables, name):
    path = path_of(name)
    if path is None:
        return UNKNOWN
    value = variables
    for key in path:
        value = item_of(value, key)
    return value


def with_item(value, path, new):
    """This gives a changed copy, so that earlier steps keep their values."""
    if not path:
        return new
    key, old = path[0], item_of(value, path[0])
    if isinstance(value, dict):
        return {**value, str(key): with_item(old, path[1:], new)}
    if old is UNKNOWN:
        return UNKNOWN
    key = PAIR_FIELDS.get(key, key)
    items = [*value[:key], with_item(old, path[1:], new), *value[key + 1:]]
    return "".join(map(str, items)) if isinstance(value, str) else items


def plain(value):
    """This removes the differences between the ways in which a sentence and a recording write one value."""
    if isinstance(value, str) and len(value) == 1:
        return ord(value)
    return [plain(item) for item in value] if isinstance(value, (list, tuple, str)) else value


def agrees(held, shown):
    """This tells whether a recorded value is the one in a sentence. It gives None if either cannot be read."""
    try:
        value = ast.literal_eval(re.sub(r"\b(true|false)\b", lambda it: it[0].title(), shown))
    except (SyntaxError, ValueError, TypeError):
        return None
    if held is UNKNOWN or isinstance(held, dict) or "…" in str(held) or "Ellipsis" in str(value):
        return None
    if isinstance(value, set) and isinstance(held, list):
        return sorted(plain(held)) == sorted(plain(list(value)))
    return plain(held) == plain(value)


class Replay:
    def __init__(self, header, source_text):
        self.stack = [Frame(header.get("variables", {}), {})]
        self.references = set(re.findall(r"[\w>]& (\w+)", source_text))
        self.copies_containers = header["language"] == "cpp"
        self.outer_names = {}

    def enter(self, event):
        caller, arguments = self.stack[-1].variables, event.get("arguments", {})
        if event["event"] == "call":
            self.outer_names[event["function"]] = event["sees"].keys() - arguments.keys()
        shared = {name: [name] for name in self.outer_names[event["function"]] if name in caller}
        for name, value in arguments.items():
            if isinstance(value, (list, dict)) and (name in self.references or not self.copies_containers):
                shared[name] = [other for other in caller if caller[other] == value]
            elif name in self.references and name in caller:
                shared[name] = [name]
        self.stack.append(Frame(event["sees"], shared))

    def leave(self):
        callee, caller = self.stack.pop(), self.stack.pop()
        changes = {other: callee.variables[name] for name, others in callee.shared.items() for other in others
                   if name in callee.variables}
        self.stack.append(caller._replace(variables={**caller.variables, **changes}))

    def change(self, changed):
        variables = self.stack[-1].variables
        for name, value in changed.items():
            if path := path_of(name):
                variables = with_item(variables, path, value)
            else:
                variables = {**variables, re.search(r"\w+", name)[0]: UNKNOWN}
        self.stack[-1] = self.stack[-1]._replace(variables=variables)

    def step(self, event):
        before = self.stack[-1].variables
        if event["event"] == "line":
            self.change(event["changed"])
        elif event["event"] in ("call", "resume"):
            self.enter(event)
        else:
            self.leave()
        return Step((event["event"], event["line"], "unfinished" in event), before, self.stack[-1].variables)


def recorded_steps(curling, source, text):
    """This gives the steps of the program on this input. Step 0 is the state before the first line."""
    given = source.with_name("input.txt")
    given.write_text(text)
    command = [curling, "record", "--format", "jsonl", "--state", "--stdin", given, source]
    header, *events = map(json.loads, subprocess.run(command, capture_output=True, check=False).stdout.splitlines())
    replay = Replay(header, source.read_text())
    first = Step(None, replay.stack[0].variables, replay.stack[0].variables)
    return [first, *(replay.step(event) for event in events if "depth" in event)]
