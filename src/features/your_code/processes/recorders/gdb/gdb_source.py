"""This module reads the learner's source for what the debug information lacks: statements, and the names of lambdas."""

from __future__ import annotations

import re
from typing import NamedTuple

TOKEN = re.compile(
    r"""(?P<comment>//(?:\\\n|[^\n])*|/\*.*?\*/)
      | (?P<directive>\#(?:\\\n|/\*.*?\*/|[^\n])*)
      | (?P<text>(?:u8|[uUL])?R"(?P<tag>[^\s()]*)\(.*?\)(?P=tag)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')
      | \d[\w.']*|\w+|::|->|\S""",
    re.DOTALL | re.VERBOSE,
)
MACRO = re.compile(r"#\s*define\s+(\w+)(.*)", re.DOTALL)
HEADS = ("if", "for", "while", "switch", "catch")
JUMPS = ("for", "while", "break", "continue", "return", "goto")
CONNECTORS = ("else", "do", "try", ";")


class Token(NamedTuple):
    text: str
    line: int


class Statement(NamedTuple):
    """A statement that has begun, and has not ended yet."""

    first: Token
    brackets: int


class Source:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            text = b"\n".join(file.read().splitlines()).decode("latin-1")
        self._heads = set(HEADS)
        self._jumps = set(JUMPS)
        self._tokens = self._tokenize(text)
        self._words: dict[int, list[str]] = {}
        for token in self._tokens:
            self._words.setdefault(token.line, []).append(token.text)
        self.whole = " ".join(token.text for token in self._tokens)
        self._closer = self._pair_brackets()
        self._continues: dict[int, int] = {}
        self._starts: set[int] = set()
        self._starts_after_brace: set[int] = set()
        self._find_statements()
        self._lambdas = self._find_lambdas()

    def statement_line(self, line: int) -> int:
        """This is the line that stands for the code on a line. It is 0 for a line such as `} else {`."""
        while line and line not in self._starts:
            line = self._continues.get(line, 0)
        return line

    def group(self, line: int) -> int:
        """Lines that share a statement form a group, which is named by its first line."""
        while line in self._continues:
            line = self._continues[line]
        return line

    def has_jump(self, line: int) -> bool:
        return not self._jumps.isdisjoint(self._words.get(line, ()))

    def has_body(self, line: int) -> bool:
        """This says whether a statement follows an opening brace on the line."""
        return line in self._starts_after_brace

    def code(self, first: int, last: int) -> str:
        """This is the text of some lines, with one space between tokens, and without comments or literal text."""
        return " ".join(word for line in range(first, last + 1) for word in self._words.get(line, ()))

    def lambda_name(self, line: int) -> str:
        names = self._lambdas.get(line, [])
        return names[0] if len(names) == 1 else "lambda"

    def _tokenize(self, text: str) -> list[Token]:
        tokens = []
        line = 1
        position = 0
        for found in TOKEN.finditer(text):
            line += text.count("\n", position, found.start())
            position = found.start()
            if found["directive"]:
                self._note_macro(found["directive"])
            elif not found["comment"]:
                tokens.append(Token('""' if found["text"] else found[0], line))
        return tokens

    def _note_macro(self, directive: str) -> None:
        macro = MACRO.match(directive)
        if macro is None:
            return
        words = re.findall(r"\w+", macro[2])
        if not self._heads.isdisjoint(words):
            self._heads.add(macro[1])
        if not self._jumps.isdisjoint(words):
            self._jumps.add(macro[1])

    def _text(self, index: int) -> str:
        return self._tokens[index].text if 0 <= index < len(self._tokens) else ""

    def _pair_brackets(self) -> dict[int, int]:
        closer = {}
        opened = []
        for index, token in enumerate(self._tokens):
            if token.text in ("(", "[", "{"):
                opened.append(index)
            elif token.text in (")", "]", "}") and opened:
                closer[opened.pop()] = index
        return closer

    def _is_block(self, index: int) -> bool:
        """This tells a brace that holds statements from one that holds values."""
        inside = self._tokens[index + 1 : self._closer.get(index, index)]
        if any(token.text == ";" for token in inside):
            return True
        return not inside and self._text(index - 1) in (")", "}", "const", "noexcept", "override")

    def _find_statements(self) -> None:
        statement: Statement | None = None
        interrupted: dict[int, Statement | None] = {}
        brace_line = 0
        for index, token in enumerate(self._tokens):
            if statement and self._tokens[index - 1].line < token.line:
                self._continues[token.line] = statement.first.line
            if token.text == "{" and (statement is None or self._is_block(index)):
                interrupted[self._closer.get(index, -1)] = statement
                statement = None
                brace_line = token.line
            elif index in interrupted:
                outer = interrupted.pop(index)
                goes_on = outer is not None and (outer.brackets > 0 or self._text(index + 1) in (";", ",", "("))
                statement = outer if goes_on else None
                if statement and self._tokens[index - 1].line < token.line:
                    self._continues[token.line] = statement.first.line
            elif statement is not None:
                statement = self._advance(statement, index)
            elif token.text not in CONNECTORS:
                self._starts.add(token.line)
                if brace_line == token.line:
                    self._starts_after_brace.add(token.line)
                statement = self._advance(Statement(token, 0), index)

    def _advance(self, statement: Statement, index: int) -> Statement | None:
        """This takes one more token into a statement, and gives None if the token ends it."""
        text = self._text(index)
        first, brackets = statement
        if text in ("(", "[", "{"):
            return Statement(first, brackets + 1)
        if text in (")", "]", "}"):
            ends_head = text == ")" and brackets == 1 and first.text in self._heads
            return None if ends_head else Statement(first, max(brackets - 1, 0))
        ends_label = text == ":" and (first.text == "case" or self._tokens[index - 1] is first)
        return None if brackets == 0 and (text == ";" or ends_label) else statement

    def _find_lambdas(self) -> dict[int, list[str]]:
        """This gives, for each line, the names of the lambdas whose heads touch it."""
        names: dict[int, list[str]] = {}
        for index, token in enumerate(self._tokens):
            before = self._text(index - 1)
            if token.text != "[" or before not in ("=", "(", ",", "{", ";", "}", "return", "?", ":"):
                continue
            body = index
            while self._text(body) not in ("{", ";", ""):
                body = self._closer.get(body, body) + 1
            if self._text(body) != "{":
                continue
            variable = self._text(index - 2)
            is_stored = before == "=" and self._text(self._closer.get(body, body) + 1) in (";", ",")
            name = variable if is_stored and variable.isidentifier() else "lambda"
            for line in range(token.line, self._tokens[body].line + 1):
                names.setdefault(line, []).append(name)
        return names
