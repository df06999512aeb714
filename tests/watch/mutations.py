"""This module makes the one-line slips that learners make. Every other line keeps its number."""
import collections
import re

from source_text import end_of_block, holds_statement, indent_of
from spy import comment_in


class Slip(collections.namedtuple("Slip", "program number kind text")):
    """The `text` is the whole of the changed program, and `number` counts its lines from 1."""

    @property
    def changed(self):
        return self.text.split("\n")[self.number - 1]


SIZES = [("w", "h"), ("W", "H"), ("width", "height"), ("cols", "rows"), ("m", "n"), ("w_", "h_")]
STEPS = [("dx", "dy"), ("DX", "DY"), ("dr", "dc"), ("DR", "DC"), ("di", "dj"), ("ddr", "ddc"), ("vx", "vy"),
         ("ax", "ay"), ("down", "right")]
STEP = rf"\b(?:{'|'.join(name for pair in STEPS for name in pair)}|step|ways)\b(?:\[[^]]*\])?(?:\.[xy])?"
DEPTH = r"\b(?:k|t|n|cnt|count|depth|throws|used|turn|steps|left|spare|allowed)\b"
READS = r"scanf|cin >>|input\(|readline|nextInt|next\(words"
FINDS_START = r"== (?:2|'2'|Start)\b|== '2'|index\(\"?2|\b2 in "
PRINTS = r"\bprint|cout|(?:\?|else|= |:) ?-1\b(?! :)(?=[;) ]|$)"
NUMBER = r"(?<![\w%.])\d+\b"
COMPARISON = r" (<=?|>=?) "
OFF_BY_ONE = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
REVERSED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
OTHER_SIGN = {"+": "-", "-": "+"}


class Line:
    """This is one line of a program, with what the rules need to know about its surroundings."""

    def __init__(self, lines, index, is_python):
        self.text, self.is_python = lines[index], is_python
        self.previous = lines[index - 1]
        spy, comment = comment_in(lines)
        search = lines[spy:end_of_block(lines, spy)]
        self.in_search = spy < index < spy + len(search)
        last_return = re.match(r"\s*(return [^;]+)", last_of(search))
        self.way_out = last_return[1] if last_return and self.in_search else "return"
        names = ["best", "res", "result", *re.findall(r"[a-z_]+$", comment.best)]
        self.best = rf"\b(?:{'|'.join(names)})\b"
        words = set(re.findall(r"\w+", re.sub(r'"[^"\n]*"', "", "\n".join(filter(holds_statement, lines)))))
        self.sizes = [pair for pair in SIZES if words.issuperset(pair)]
        self.size = rf"\b(?:{'|'.join(name for pair in self.sizes for name in pair)})\b"
        nearby = "\n".join(lines[max(index - 3, 0):index + 3])
        self.reads = not self.in_search and not self.has(self.best) and bool(
            self.has(f"{READS}|{FINDS_START}")
            or (self.has(r"^\s*for ") and re.search(f"{READS}|{FINDS_START}", nearby))
            or (self.has(r"^\s*[\w.]+ = [a-z]+;?$") and re.search(FINDS_START, nearby)))

    def has(self, pattern):
        return re.search(pattern, self.text)

    def replaced(self, pattern, *replacements):
        """This yields the line with one match replaced. A replacement is a template, or a function of the match."""
        for found in re.finditer(pattern, self.text):
            for each in replacements:
                new = each(found) if callable(each) else found.expand(each)
                yield self.text[:found.start()] + new + self.text[found.end():]

    def deleted(self):
        """A line is deleted only if it is a whole statement, and if no other statement would take its place."""
        if self.is_python:
            if not self.text.endswith(":"):
                yield " " * indent_of(self.text) + "pass"
        elif self.text.endswith(";") and re.search(r"[;{}/]$|^$", self.previous) and not self.has(r"^\s*(}|int )"):
            yield ""

    def with_twin(self, pairs):
        for one, other in pairs:
            yield from self.replaced(rf"\b{one}\b", other)
            yield from self.replaced(rf"\b{other}\b", one)

    def with_comparison(self, table, operand):
        """This changes each comparison that has the operand on one side."""
        yield from self.replaced(rf"({operand}(?: [-+] 1)?){COMPARISON}", lambda it: f"{it[1]} {table[it[2]]} ")
        yield from self.replaced(rf"{COMPARISON}(?=(?:self\.)?{operand})", lambda it: f" {table[it[1]]} ")

    def with_near_number(self, pattern=NUMBER):
        yield from self.replaced(pattern, lambda it: str(int(it[0]) + 1), lambda it: str(int(it[0]) - 1))

    def with_indices_swapped(self):
        yield from self.replaced(r"\[((?:[^][]|\[\w+\])+)\]\[((?:[^][]|\[\w+\])+)\]", r"[\2][\1]")


def last_of(block):
    return [line for line in block if line.strip()][-1]


def reading_and_printing(line):
    if line.reads:
        yield from line.with_indices_swapped()
        if line.has(r"\bfor\b"):
            yield from line.with_twin(line.sizes if not line.has("cin >>") else [])
        else:
            yield from line.with_twin([("i", "j")])
        yield from line.with_comparison(OFF_BY_ONE, line.size)
        yield from line.replaced(r"(&?\b\w+)(, | >> )(&?\w+)(?=\) ==|\);| &&| = map)", r"\3\2\1")
        yield from line.replaced(r"(?<=\w = )[01](?=; )", lambda it: str(1 - int(it[0])))
        yield from line.replaced(r"(?<=\] == )2|(?<=v == )2|(?<=index\()2", "3")
        yield from line.replaced(r"(\w+) = (\w+), (\w+) = (\w+)", r"\1 = \4, \3 = \2")
    elif line.has(PRINTS) and not line.in_search and not line.has(r"\{.*-1|^\s*return -1"):
        yield from line.replaced(r"-1\b", "0")
        yield from line.with_near_number(r"\b1[01]\b")
        yield from line.replaced(COMPARISON, lambda it: f" {OFF_BY_ONE[it[1]]} ")
        yield from line.replaced(r"(?<=: )[a-z_]+(?=\))|(?<=, )ans(?=\))|(?<=<< )ans|(?<=print\()\w+(?=[ )])",
                                 r"\g<0> + 1", r"\g<0> - 1")
    if not line.in_search:
        yield from line.replaced(r"\b(s[xyrcij]|[xyrc]0), (s[xyrcij]|[xyrc]0)(?=[,)])", r"\2, \1")


def loop_structure(line):
    jump = r"\b(?:break|continue|return)(?=;|$)"
    if line.has(jump):
        yield from line.replaced(jump, "break", "continue", line.way_out)
        yield from line.deleted()
    if line.has(r"< 4\b|range\(4\)"):
        yield from line.replaced(r"(?<=\w = )0(?=; \w < 4)", "1")
        yield from line.replaced(r"< 4\b", "< 3")
        yield from line.replaced(r"range\(4\)", "range(3)", "range(1, 4)")
    if not line.reads:
        yield from line.replaced(r"(?<!} )\bwhile\b", "if")


def changed_tables(table):
    entries = re.findall(r"\(.*?\)|\{.*?\}|-?\w+", table)
    for index, entry in enumerate(entries):
        before, after = entries[:index], entries[index + 1:]
        flipped = entry.replace("-", "") if "-" in entry else re.sub(r"\b(1|[A-Z]+)\b", r"-\1", entry)
        yield [*before, flipped, *after]
        if after:
            yield [*before, entry, entry, *after[1:]]
            yield [*before, after[0], entry, *after[1:]]


def direction_tables(line):
    entry = r"(?:[({]-?[01], -?[01][)}]|-?\b(?:[01]|SIDE)\b)"
    for found in re.finditer(rf"{entry}(?:, {entry}){{3,}}", line.text):
        for entries in changed_tables(found[0]):
            yield line.text[:found.start()] + ", ".join(entries) + line.text[found.end():]
    if line.has(rf"[-+]=? {STEP}"):
        yield from line.with_twin(STEPS)
        yield from line.replaced(rf"[-+](?==? {STEP})", lambda it: OTHER_SIGN[it[0]])
        yield from line.replaced(rf" - {STEP}", "")
    if line.in_search:
        yield from line.replaced(r"(?<=[xy] )[-+](?= 1\b)", lambda it: OTHER_SIGN[it[0]])


def bounds(line):
    if not line.reads and line.has(rf"{COMPARISON}{line.size}|[xy] >= 0"):
        yield from line.with_comparison(OFF_BY_ONE, rf"(?:{line.size}|\b0\b)")
        yield from line.with_twin(line.sizes)
        yield from line.replaced(rf"(?<=[<=] ){line.size}", r"\g<0> - 1")


def return_values(line):
    ends_main = not line.in_search and line.has("return 0;")
    if line.has(r"\b(?:return|yield) (?!from)") and not ends_main:
        yield from line.with_near_number(r"(?<=return )-?\d+(?=;|$)")
        yield from line.replaced(r"((?:return|yield) [\w.]+) \+ 1", r"\1", r"\1 + 2")
        yield from line.replaced(r"(?<=return )[A-Za-z_]+(?=;|$)", r"\g<0> + 1", r"\g<0> - 1", "0", "-1")
        yield from line.deleted()
    if line.in_search and line.has(line.best):
        yield from line.replaced(r"\b1 \+ (?=\w+\()|(?<=\)) \+ 1\b|(?<=rest) \+ 1(?=;)", "")


def restore_and_removal(line):
    target = r"^\s*(?:[\w.]+\[.*\]|cell) = "
    if line.has(target) and not line.reads and (line.in_search or line.has(STEP)):
        yield from line.deleted()
        yield from line.with_indices_swapped()
        yield from line.replaced(r"(?<== )(['\"]?)([01])\1(?=;|$)", lambda it: f"{it[1]}{1 - int(it[2])}{it[1]}")
        yield from line.replaced(r"\[n([xyrc])\]\[n([xyrc])\]", r"[\1][\2]")
    yield from line.replaced(r" - \{\(.*?\)\}", "")


def resets(line):
    if line.reads or indent_of(line.text) == 0:
        return
    if line.has(r"^\s*(?:int |boolean )?[\w.]+ = (?:-?\d+|INF|false|set\(\)|\[\]);?$"):
        yield from line.deleted()
        yield from line.with_near_number()
        yield from line.replaced(r"(?<== )(?:\d\d+|INF)", "0")
        yield from line.replaced(r"(?<== )false", "true")
        if line.in_search:
            yield from line.replaced(r"\bint (?=\w+ = \w+;)", "static int ")
    if line.has(r"memset|memcpy|\] = (?:OUT|Edge)|^\s*\w+ = \w( [-+] 1)?;?$|^\s*px = "):
        yield from line.deleted()
    if line.in_search:
        yield from line.replaced(r"(\w+) = ([a-z]+), (\w+) = ([a-z]+)(?=[;,])", r"\1 = \4, \3 = \2")
        yield from line.replaced(r"(?<=\bn[xy] = )[xy]\b", lambda it: "x" if it[0] == "y" else "y")


def depth_and_limit(line):
    if line.reads:
        return
    yield from line.replaced(rf"({DEPTH}) ([-+]) 1\b(?!\) \*)", r"\1", r"\1 \2 2")
    if not line.is_python and not line.has(r"\bmin\("):
        yield from line.replaced(rf"(?<=, )({DEPTH}) ([-+]) 1(?=\))", r"\1\2\2", r"\2\2\1")
    yield from line.with_near_number(r"\b10\b")
    yield from line.with_comparison(OFF_BY_ONE, r"\b10\b")
    yield from line.with_near_number(r"(?:(?<=left == )|(?<=spare == )|(?<=allowed > ))0")
    if not line.in_search:
        yield from line.replaced(r"(?<=\w, )[01](?=\)+;?$)", lambda it: str(1 - int(it[0])))
    if line.has(rf"^\s*{DEPTH}(?:\+\+|--);"):
        yield from line.deleted()


def best_answer(line):
    if not line.has(line.best):
        return
    yield from line.replaced(r"\bmin\(", "max(")
    yield from line.with_comparison(OFF_BY_ONE, line.best)
    yield from line.with_comparison(REVERSED, line.best)
    yield from line.replaced(rf"(?:Math\.)?min\((?:self\.)?{line.best}, (.*)\)", r"\1")
    yield from line.replaced(rf" && [\w +]+ [<>] {line.best}(?=\) \w+ = )|if \([\w +]+ < {line.best}\) (?=\w+ = )", "")
    if line.has(rf"{line.best} = [a-z]"):
        yield from line.deleted()
        yield from line.replaced(rf"{line.best} = [a-z]+(?=;|$)", r"\g<0> + 1", r"\g<0> - 1")


# A change that two rules make has the kind of the earlier one.
KINDS = {"in-out": reading_and_printing, "loop": loop_structure, "restore": restore_and_removal,
         "direction": direction_tables, "bounds": bounds, "return": return_values, "reset": resets,
         "depth": depth_and_limit, "best": best_answer}


def slips_of(program):
    lines = program.read_text().split("\n")
    for index, text in enumerate(lines):
        if not holds_statement(text):
            continue
        line, seen = Line(lines, index, program.suffix == ".py"), {text}
        for kind, rule in KINDS.items():
            for changed in rule(line):
                if changed not in seen:
                    seen.add(changed)
                    yield Slip(program, index + 1, kind, "\n".join([*lines[:index], changed, *lines[index + 1:]]))
