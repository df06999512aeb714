"""This module decides which line each instruction belongs to, as a learner would see it.

The compiler's line table also gives lines to prologues, to cleaning up and to jumps, often those of statements that do
not run. Such instructions get no line here.
"""

from __future__ import annotations

import re
from itertools import groupby

from gdb_code import Instruction, reach
from gdb_functions import Function

STRUCTURED = re.compile(r"\bauto (?:& )*\[")
INITIALIZERS = re.compile(r"[^{]*\) (?:noexcept )?: ")


class Lines:
    def __init__(self, function: Function) -> None:
        self._function = function
        self._source = function.source
        self._code = function.code
        by_row = groupby(self._code.instructions, lambda each: function.row_at(each.address))
        self._rows = [list(row) for _, row in by_row]
        self.of: dict[Instruction, int] = {}
        self._add_statements()
        self._drop_cleanups()
        self._drop_epilogue()
        self._drop_early_returns()
        self._drop_revisited_declarations()
        self._drop_preparations()
        self.with_loads = dict(self.of)
        self._drop_loads()

    def _drop(self, instructions: list[Instruction]) -> None:
        for each in instructions:
            self.of.pop(each, None)

    def _add_statements(self) -> None:
        function = self._function
        has_initializers = function.is_constructor and INITIALIZERS.match(function.text)
        head_runs = self._source.has_body(function.head) or has_initializers
        for each in self._code.ordinary:
            written = function.written_line(each.address)
            line = self._source.statement_line(written)
            is_prologue = each.address < function.entry.address or (line == function.head and not head_runs)
            is_mere_jump = each.is_idle() and not self._source.has_jump(written)
            is_brace = line < written == function.last_line and self._source.code(written, written).startswith("}")
            if line and not (is_prologue or is_mere_jump or is_brace):
                self.of[each] = line

    def _has_return(self, line: int) -> bool:
        return "return" in self._source.code(line, line).split()

    def _has_other_code(self, row: list[Instruction], line: int | None) -> bool:
        return any(other == line and each.address < row[0].address for each, other in self.of.items())

    def _drop_cleanups(self) -> None:
        """The end of a scope without braces is given the line of its last statement."""
        for row in self._rows:
            if any(each.cleans_up() for each in row) and all(each.cleans_up() or each.is_quiet() for each in row):
                line = self.of.get(row[0], 0)
                if not self._source.has_jump(line) or self._has_other_code(row, line):
                    self._drop(row)

    def _drop_epilogue(self) -> None:
        """Every return passes the closing brace, which may share its line with a statement."""
        for row in self._rows:
            if any(each.operation == "ret" and self._has_other_code(row, self.of.get(each)) for each in row):
                self._drop(row)

    def _drop_early_returns(self) -> None:
        """The way from an early return to the end is no statement, even where the line table does not set it apart."""
        last = self._function.last_line
        jumps = [each for each, line in self.of.items() if line != last and each.is_idle()]
        for jump in jumps:
            if not self._has_return(self.of[jump]):
                continue
            rest = reach(jump.successors)
            if all(each.is_quiet() or each.cleans_up() or each.callee == "__stack_chk_fail" for each in rest):
                self._drop([each for each in rest if self.of.get(each) == last])

    def _drop_revisited_declarations(self) -> None:
        """Some uses of a structured binding, or of an array of variable length, get the line of its declaration."""
        declared = {
            variable.line
            for row in self._rows
            for scope in self._function.scopes_at(row[0].address)
            for variable in scope.variables
            if variable.is_sized_late and not variable.is_argument
        }
        declared |= {line for line in set(self.of.values()) if STRUCTURED.search(self._source.code(line, line))}
        passed: set[int] = set()
        previous = 0
        for each in self._code.instructions:
            line = self.of.get(each, previous)
            if line > previous and previous in declared and not self._source.has_jump(previous):
                passed.add(previous)
            if line in passed:
                self._drop([each])
            previous = line

    def _drop_preparations(self) -> None:
        """The start of some statements is in the row of the statement before, which may be jumped over."""
        jumps = [each for each in self._code.instructions if each.is_jump() and each.successors]
        targets = {each.successors[-1] for each in jumps if self.of.get(each) != self.of.get(each.successors[-1])}
        for row in self._rows:
            for index in [index for index, each in enumerate(row) if index and each in targets]:
                rest = [each for each in row[index:] if self.of.get(each) == self.of.get(row[index])]
                if all(each.operation != "call" and not each.is_jump() for each in rest):
                    self._drop(rest)

    def _drop_loads(self) -> None:
        """A line begins where it first does something, because loads often have the line of another statement.

        g++ gives the load of a captured variable the line of its first use. Only a `return` may be nothing but loads.
        """
        targets = {each.successors[-1] for each in self._code.instructions if each.is_jump() and each.successors}
        left: set[int] = set()
        previous = 0
        for row in self._rows:
            line = self.of.get(row[0], 0)
            if line and line != previous:
                left.add(previous)
                previous = line
            is_return = self._has_return(line) and line not in left
            for each in row:
                is_return = is_return and (each is row[0] or each not in targets)
                if (each.is_load() and not is_return) or each.cleans_up():
                    self.of.pop(each, None)
