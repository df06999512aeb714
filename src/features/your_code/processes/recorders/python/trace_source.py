"""This module finds what the recorder must know of the program before it runs: its functions and its statements."""

from __future__ import annotations

import ast
import dis
from types import CodeType
from typing import Iterator

IS_FUNCTION = 0x01
HAS_STAR_ARGUMENT = 0x04
HAS_STAR_STAR_ARGUMENT = 0x08
CAN_PAUSE = 0x20 | 0x80 | 0x200
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


class Statement:
    """This is a simple statement or the header of a compound one, with all else that shares a line with it."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.nodes: list[ast.AST] = []
        self.comprehension_names: set[str] = set()
        self.may_pass_exception_on = False
        self.begins_handler = False
        self.sorts = False


class Function:
    """This is a function of the learner's file, or its top level."""

    def __init__(self, code: CodeType, line: int) -> None:
        self.name = code.co_name.strip("<>")
        self.line = line
        self.can_pause = bool(code.co_flags & CAN_PAUSE)
        self.arguments = arguments_of(code)
        self.local_names = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
        self.returns_value = True
        self.receiver = ""
        self.reassigned_cells: dict[str, Function] = {}
        instructions = list(dis.get_instructions(code))
        self.comprehension_offsets = comprehension_offsets(instructions)
        self.return_offsets = {each.offset for each in instructions if each.opname in ("RETURN_VALUE", "RETURN_CONST")}
        self.yield_offsets = yield_offsets(instructions)


def arguments_of(code: CodeType) -> list[str]:
    """The names are in the order of the definition."""
    names = iter(code.co_varnames)
    positional = [next(names) for _ in range(code.co_argcount)]
    keyword = [next(names) for _ in range(code.co_kwonlyargcount)]
    if code.co_flags & HAS_STAR_ARGUMENT:
        positional.append(next(names))
    if code.co_flags & HAS_STAR_STAR_ARGUMENT:
        keyword.append(next(names))
    return positional + keyword


def comprehension_offsets(instructions: list[dis.Instruction]) -> set[int]:
    """From Python 3.12 on, the loop of a comprehension is in the code around it, after an empty container is made."""
    offsets: set[int] = set()
    before = ["", ""]
    for each in instructions:
        if each.opname == "FOR_ITER" and before[1] == "SWAP" and before[0] in ("BUILD_LIST", "BUILD_SET", "BUILD_MAP"):
            offsets.update(range(each.offset - 2, each.argval + 4))
        if each.opname not in ("GET_ITER", "EXTENDED_ARG"):
            before = [before[1], each.opname]
    return offsets


def yield_offsets(instructions: list[dis.Instruction]) -> set[int]:
    """A frame that pauses points at the instruction that yields or, in some versions, at a neighbour of it."""
    offsets = set()
    for each in instructions:
        if each.opname == "YIELD_FROM":
            offsets.add(each.offset - 2)
        elif each.opname in ("YIELD_VALUE", "RESUME"):
            offsets.add(each.offset)
    return offsets


def header_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    yield statement
    for name, value in ast.iter_fields(statement):
        if name not in BLOCKS:
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, ast.AST):
                    yield from ast.walk(part)


def returns_value(definition: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    waiting: list[ast.AST] = list(definition.body)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Return) and node.value is not None:
            return True
        if not isinstance(node, DEFINITIONS):
            waiting += ast.iter_child_nodes(node)
    return False


def is_static(definition: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    return any(isinstance(each, ast.Name) and each.id == "staticmethod" for each in definition.decorator_list)


class Source:
    def __init__(self, text: bytes, file_name: str) -> None:
        self.code = compile(text, file_name, "exec", dont_inherit=True)
        self.statements: dict[int, Statement] = {}
        self.comprehension_starts: dict[int, int] = {}
        self.definitions: dict[tuple[str, int], ast.FunctionDef | ast.AsyncFunctionDef] = {}
        self.methods: set[ast.AST] = set()
        self.lambda_names: dict[int, str] = {}
        self.read_tree(ast.parse(text, file_name))
        self.top_level = Function(self.code, 0)
        self.top_level.local_names.clear()
        self.functions: dict[int, Function] = {}
        self.global_names: set[str] = set()
        self.reassigned_fields: set[str] = set()
        self.reassigned_cells: set[tuple[Function, str]] = set()
        self.read_code(self.code, {})
        for function in self.functions.values():
            cells = function.reassigned_cells.items()
            function.reassigned_cells = {name: owner for name, owner in cells if (owner, name) in self.reassigned_cells}

    def statement_at(self, line: int) -> Statement:
        if line not in self.statements:
            self.statements[line] = Statement(line)
        return self.statements[line]

    def read_tree(self, tree: ast.Module) -> None:
        waiting: list[ast.AST] = list(reversed(tree.body))
        handler_starts = set()
        while waiting:
            node = waiting.pop()
            statement = self.add_statement(node)
            statement.begins_handler |= node in handler_starts and not statement.may_pass_exception_on
            if isinstance(node, ast.ExceptHandler):
                handler_starts.add(node.body[0])
            elif isinstance(node, ast.ClassDef):
                self.methods.update(each for each in node.body if isinstance(each, DEFINITIONS) and not is_static(each))
            elif isinstance(node, DEFINITIONS):
                first_line = min(each.lineno for each in [node, *node.decorator_list])
                self.definitions[node.name, first_line] = node
            elif isinstance(node, ast.Assign):
                self.name_lambda(node, statement)
            waiting += reversed([each for name in BLOCKS for each in getattr(node, name, [])])

    def name_lambda(self, assignment: ast.Assign, statement: Statement) -> None:
        """A lambda takes the name of the variable that it is assigned to, if it is the first lambda of its line."""
        target = assignment.targets[0]
        first = next((each for each in statement.nodes if isinstance(each, ast.Lambda)), None)
        if isinstance(target, ast.Name) and assignment.value is first:
            self.lambda_names[assignment.value.lineno] = target.id

    def add_statement(self, node: ast.AST) -> Statement:
        nodes = list(header_nodes(node))
        whole = nodes[1:] if any(hasattr(node, name) for name in BLOCKS) else nodes
        start = next(vars(each)["lineno"] for each in nodes if hasattr(each, "lineno"))
        lines = [start] + [getattr(each, end, start) for each in whole for end in ("lineno", "end_lineno")]
        statement = self.statement_at(start)
        statement.nodes += nodes
        statement.may_pass_exception_on |= isinstance(node, (ast.ExceptHandler, ast.With, ast.AsyncWith))
        for line in range(min(lines), max(lines) + 1):
            self.statements[line] = statement
        for each in nodes:
            if isinstance(each, ast.comprehension):
                names = (name for name in ast.walk(each.target) if isinstance(name, ast.Name))
                statement.comprehension_names.update(name.id for name in names)
            elif isinstance(each, COMPREHENSIONS):
                for line in range(each.lineno, (each.end_lineno or each.lineno) + 1):
                    self.comprehension_starts.setdefault(line, each.lineno)
            elif isinstance(each, ast.Attribute) and each.attr == "sort":
                statement.sorts = True
        return statement

    def read_code(self, code: CodeType, owners: dict[str, Function]) -> None:
        """`owners` gives, for each variable that this code could capture, the function that it belongs to."""
        owners = dict(owners)
        function = self.add_function(code)
        if function:
            owners.update((name, function) for name in code.co_cellvars if name not in code.co_freevars)
            cells = code.co_cellvars + code.co_freevars
            function.reassigned_cells = {name: owners[name] for name in cells if name in owners}
            for name in code.co_freevars:
                if not function.receiver and name in owners and owners[name].receiver == name:
                    function.receiver = name
        for each in dis.get_instructions(code):
            if each.opname == "STORE_GLOBAL" or (each.opname == "STORE_NAME" and code is self.code):
                if not each.argval.endswith("__"):
                    self.global_names.add(each.argval)
            elif each.opname == "STORE_ATTR" and code.co_name != "__init__":
                self.reassigned_fields.add(each.argval)
            elif each.opname == "STORE_DEREF" and each.argval in code.co_freevars and each.argval in owners:
                self.reassigned_cells.add((owners[each.argval], each.argval))
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self.read_code(inner, owners)

    def add_function(self, code: CodeType) -> Function | None:
        definition = self.definitions.get((code.co_name, code.co_firstlineno))
        if definition is not None and code.co_flags & IS_FUNCTION:
            function = Function(code, definition.lineno)
            function.returns_value = returns_value(definition)
            if definition in self.methods and code.co_argcount > 0:
                function.receiver = function.arguments.pop(0)
        elif code.co_name == "<lambda>":
            function = Function(code, code.co_firstlineno)
            function.name = self.lambda_names.pop(code.co_firstlineno, function.name)
        else:
            return None
        self.functions[id(code)] = function
        return function
