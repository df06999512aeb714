"""This module finds the functions that the learner wrote, with their lines, scopes and variables."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

import gdb
from gdb_code import Code, Instruction
from gdb_source import Source
from gdb_types import is_variable_length, plain, without_arguments
from gdb_variables import THIS, Scope

GENERATED = re.compile(r"_GLOBAL__|__static_initialization|__cxx_global|__tcf_|__tls_init|\b_FUN\b|\b__invoke\b")
OPERATOR = re.compile(r"\boperator\b\s*(\(\)|\[\]|<=>|<<=?|>>=?|->\*?|[-+*/%^&|~!=<>,]{1,2}|[\w:\s*&]+)")


def plain_name(signature: str) -> str:
    """This gives `push` for `Stack<int>::push(int)`, and `operator<` for an operator."""
    hidden = OPERATOR.sub(lambda found: "operator_" + found[1].encode().hex(), signature)
    name = without_arguments(hidden).split("::")[-1].split()[0]
    if not name.startswith("operator_") or "operator_" in signature:
        return name
    symbol = bytes.fromhex(name[len("operator_") :]).decode().strip()
    return "operator " + symbol if symbol[0].isalpha() else "operator" + symbol


def blocks_at(address: int) -> list[gdb.Block]:
    """These are the blocks around an address, from its function's inwards. An inner function is inlined code."""
    blocks = []
    block = gdb.block_for_pc(address)
    while block is not None and not block.is_static:
        blocks.append(block)
        block = block.superblock
    # The block of a lambda hangs from that of the function around it, although its code lies elsewhere.
    holders = [at for at, each in enumerate(blocks) if each.function is not None and each.start <= address < each.end]
    return blocks[holders[-1] :: -1] if holders else []


class Function:
    def __init__(self, block: gdb.Block, entries: list[tuple[int, int]], source: Source) -> None:
        self.block = block
        self.source = source
        self.symbol = block.function
        self._addresses = [address for address, _ in entries]
        self._lines = [line for _, line in entries]
        self._first_line = self._lines[0]
        self.last_line = max(self._lines)
        self.head = source.statement_line(self._first_line) or self._first_line
        self.name = plain_name(self.symbol.name)
        self.this = next((each for each in block if each.is_argument and each.name in THIS), None)
        owner = plain(plain(self.this.type).target()) if self.this is not None else None
        owner_name = without_arguments(owner.name or "").split("::")[-1] if owner is not None else ""
        self._in_closure = owner is not None and self.name.startswith("operator") and not owner_name.isidentifier()
        self.is_lambda = self._in_closure and self.name == "operator()"
        self.is_constructor = self.name == owner_name
        self.line = self.symbol.line if self.head <= self.symbol.line <= self._first_line else self.head
        if self.is_lambda:
            self.name = source.lambda_name(self._first_line)
        self.text = source.code(self.head, self.last_line)
        self._scopes: dict[tuple[int, int, int], Scope] = {}

    def is_written(self) -> bool:
        """The compiler also makes functions of its own, and gives them lines of the learner's file."""
        signature = self.symbol.name
        if len(self._addresses) < 2 or GENERATED.search(without_arguments(signature)):
            return False
        if self._in_closure:
            return self.is_lambda
        if self.is_deleter():
            return False
        name = re.escape(self.name.lstrip("~"))
        if self.name.startswith("~"):
            return self._is_defined(rf"~ {name} \( (?:void )?\)")
        parameters = self.symbol.type.fields()[1:]
        parameters = [each for each in parameters if not each.artificial]
        copies = len(parameters) == 1 and re.search(rf"\b{name}\b.*&", str(parameters[0].type))
        moves = "& &" if copies and "&&" in str(parameters[0].type) else "&(?! &)"
        if self.is_constructor and copies:
            return self._is_defined(rf"(?<!~ ){name} \( (?:const )?{name} [^()&]*{moves}[^()]*\)")
        if self.is_constructor and not parameters:
            return self._is_defined(rf"(?<!~ )\b{name} \( (?:void )?\)")
        return self.name != "operator=" or self._is_defined(r"operator = \([^()]*\)")

    def is_deleter(self) -> bool:
        """The compiler makes a deleter for a virtual destructor. It destroys the object, and then frees it."""
        return str(self.symbol.linkage_name).endswith("D0Ev")

    def _is_defined(self, head: str) -> bool:
        return re.search(rf"{head} (?:noexcept |override )*[{{:]", self.text) is not None

    @cached_property
    def code(self) -> Code:
        return Code(self.block.start, self.block.end)

    @cached_property
    def entry(self) -> Instruction:
        """This is the first instruction at which the arguments can be read."""
        start = self._addresses[1]
        if any(each.is_argument and is_variable_length(each.type) for each in self.block):
            body = [address for address, line in zip(self._addresses, self._lines) if self._is_in_body(line)]
            start = body[0] if body else start
        for each in self.code.instructions:
            if each.address >= start or each.operation == "call" or each.is_jump():
                return each
        return self.code.instructions[0]

    def _is_in_body(self, line: int) -> bool:
        return self.source.statement_line(line) > self.head

    def row_at(self, address: int) -> int:
        """This is the index of the row of the line table that covers an address."""
        return bisect_right(self._addresses, address) - 1

    def written_line(self, address: int) -> int:
        inlined = [block for block in blocks_at(address)[1:] if block.function is not None]
        return int(inlined[0].function.line) if inlined else self._lines[self.row_at(address)]

    def scopes_at(self, address: int) -> tuple[Scope, ...]:
        """These are the scopes around an address, outermost first. The first is the function's own."""
        scopes = []
        blocks = blocks_at(address)
        for depth, block in enumerate(blocks):
            if depth and block.function is not None:
                break
            key = (block.start, block.end, depth)
            if key not in self._scopes:
                self._scopes[key] = Scope(block, self.source, self.text)
            scope = self._scopes[key]
            scope.note_address(address, blocks[depth + 1 :])
            if not depth or scope.variables:
                scopes.append(scope)
        return tuple(scopes)


def own_functions(symtab: gdb.Symtab, source: Source) -> list[Function]:
    blocks: dict[int, gdb.Block] = {}
    entries: dict[int, dict[int, int]] = {}
    for entry in symtab.linetable():
        for block in blocks_at(entry.pc)[:1]:
            blocks[block.start] = block
            lines = entries.setdefault(block.start, {})
            if entry.line or entry.pc not in lines:
                lines[entry.pc] = entry.line
    functions = [
        Function(block, sorted(entries[start].items()), source)
        for start, block in blocks.items()
        if entries[start].get(start)
    ]
    return [function for function in functions if function.is_written() or function.is_deleter()]
