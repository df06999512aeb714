"""This module works out which objects a statement can change, so that a large state need not be compared whole.

A call of the learner's own function changes nothing here, because its lines are looked at in their turn. Whatever is
not understood may change anything.
"""

from __future__ import annotations

import ast
import builtins
import operator
from collections import Counter, defaultdict, deque
from functools import lru_cache
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Callable, Mapping

from trace_heap import UNKNOWN, Target
from trace_scalars import SCALAR_TYPES, class_attribute, is_plain
from trace_shapes import STREAM, StructShape, is_learners, shape_of
from trace_source import COMPREHENSIONS, Function, Source, Statement

NEW = object()
CACHED_FUNCTION = type(lru_cache(None)(len))
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
}
HARMLESS_FUNCTIONS = {
    id(each)
    for group in (
        (abs, all, any, bin, chr, divmod, format, input, isinstance, iter, len, max, min, next, ord, pow, print),
        (repr, round, sorted, sum, bool, dict, enumerate, float, frozenset, int, list, range, reversed, set, str),
        (super, tuple, zip, Counter, defaultdict, deque),
    )
    for each in group
}
HARMLESS_METHODS = {"copy", "count", "index", "items", "join", "keys", "rstrip", "split", "strip", "values"}
# The functions of these modules change at most their first argument.
CHANGING_MODULES = ("_heapq", "_bisect")
HARMLESS_MODULES = ("math", "time")


class NotUnderstoodError(Exception):
    pass


class Plan:
    """A plan has the parts of a statement that could change an object."""

    def __init__(self, statement: Statement) -> None:
        self.steps: list[ast.AST] = []
        self.assigned: set[str] = set()
        self.repeats = any(isinstance(node, COMPREHENSIONS) for node in statement.nodes)
        self.is_alone = sum(isinstance(node, ast.stmt) for node in statement.nodes) == 1
        for node in statement.nodes:
            is_written = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
            if is_written and isinstance(node, ast.Name):
                self.assigned.add(node.id)
            elif isinstance(node, (ast.Subscript, ast.Attribute) if is_written else (ast.Call, ast.AugAssign)):
                self.steps.append(node)


class Effects:
    def __init__(self, source: Source, global_variables: dict[str, Any]) -> None:
        self.source = source
        self.global_variables = global_variables
        self.plans: dict[Statement, Plan] = {}
        self.variables: Mapping[str, Any] = {}
        self.local_names: set[str] = set()
        self.assigned: set[str] = set()

    def targets(self, statement: Statement, function: Function, variables: Mapping[str, Any]) -> list[Target] | None:
        """This gives None if the statement may change anything."""
        plan = self.plans.get(statement)
        if plan is None:
            plan = self.plans[statement] = Plan(statement)
        self.variables = variables
        self.local_names = function.local_names
        self.assigned = plan.assigned
        try:
            found = [self.target_of(step, plan) for step in plan.steps]
        except (NotUnderstoodError, RecursionError):
            return None
        finally:
            self.variables = {}
        targets = [target for target in found if target is not None and target.value is not NEW]
        return [Target(target.value) for target in targets] if plan.repeats or len(targets) > 1 else targets

    def target_of(self, step: ast.AST, plan: Plan) -> Target | None:
        if isinstance(step, ast.Call):
            return self.target_of_call(step)
        if isinstance(step, ast.AugAssign):
            name = step.target
            value = self.variable(name.id) if isinstance(name, ast.Name) and plan.is_alone else self.evaluate(name)
            return None if type(known(value)) in SCALAR_TYPES else Target(value)
        owner = known(self.evaluate(vars(step)["value"]))
        if not isinstance(step, ast.Subscript) or isinstance(step.ctx, ast.Del) or type(owner) not in (list, dict):
            return Target(owner)
        key = self.evaluate(step.slice)
        if type(owner) is list:
            return Target(owner, "store", key) if type(key) is int else Target(owner)
        if not is_plain([key]):
            return Target(owner, "store")
        return Target(owner, "store", key, owner.get(key, UNKNOWN))

    def target_of_call(self, call: ast.Call) -> Target | None:
        if isinstance(call.func, ast.Attribute):
            if call.func.attr in HARMLESS_METHODS:
                return None
            owner = known(self.evaluate(call.func.value))
            if type(owner) is not ModuleType:
                return self.target_of_method(owner, call.func.attr)
        function = self.evaluate(call.func)
        kind = type(function)
        if id(function) in HARMLESS_FUNCTIONS or self.is_recorded(function):
            return None
        if kind is not BuiltinFunctionType:
            raise NotUnderstoodError
        if function.__module__ in HARMLESS_MODULES:
            return None
        if function.__module__ in CHANGING_MODULES and call.args:
            return Target(known(self.evaluate(call.args[0])))
        return self.target_of_method(function.__self__, function.__name__)

    def target_of_method(self, owner: Any, name: str) -> Target | None:
        kind = type(owner)
        if owner is NEW or kind in SCALAR_TYPES or issubclass(kind, STREAM) or (kind is dict and name == "get"):
            return None
        if kind in (list, deque, set) and name in ("append", "add") and getattr(owner, "maxlen", None) is None:
            return Target(owner, "append")
        shape = shape_of(owner)
        if shape is not None and not is_learners(kind) and not isinstance(shape, StructShape):
            return Target(owner)
        if self.is_recorded(class_attribute(kind, name)):
            return None
        raise NotUnderstoodError

    def is_recorded(self, function: Any) -> bool:
        if type(function) is MethodType:
            function = function.__func__
        if type(function) is CACHED_FUNCTION:
            function = vars(function).get("__wrapped__")
        if type(function) is FunctionType:
            return id(function.__code__) in self.source.functions
        return type(function) is type and is_learners(function)

    def variable(self, name: str) -> Any:
        if name in self.local_names:
            return self.variables.get(name, UNKNOWN)
        return self.global_variables.get(name, vars(builtins).get(name, UNKNOWN))

    def evaluate(self, node: ast.AST) -> Any:
        """This gives UNKNOWN for what cannot be read without running code, and NEW for what does not exist yet."""
        if isinstance(node, ast.Name):
            return UNKNOWN if node.id in self.assigned else self.variable(node.id)
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Subscript):
            return item_of(self.evaluate(node.value), self.evaluate(node.slice))
        if isinstance(node, ast.Attribute):
            return attribute_of(self.evaluate(node.value), node.attr)
        if isinstance(node, ast.Tuple):
            return tuple(self.evaluate(each) for each in node.elts)
        if isinstance(node, ast.BinOp):
            return calculate(node.op, self.evaluate(node.left), self.evaluate(node.right))
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return calculate(ast.Sub(), 0, self.evaluate(node.operand))
        # Python 3.8 wraps an index in a node of its own.
        return self.evaluate(vars(node)["value"]) if type(node).__name__ == "Index" else UNKNOWN


def known(value: Any) -> Any:
    if value is UNKNOWN:
        raise NotUnderstoodError
    return value


def calculate(operation: ast.operator, left: Any, right: Any) -> Any:
    if type(left) is not int or type(right) is not int or type(operation) not in OPERATORS:
        return UNKNOWN
    try:
        return OPERATORS[type(operation)](left, right)
    except ZeroDivisionError:
        return UNKNOWN


def item_of(owner: Any, key: Any) -> Any:
    kind = type(owner)
    if kind in (list, tuple, deque, str) and type(key) is int and -len(owner) <= key < len(owner):
        return owner[key]
    if kind in (dict, defaultdict, Counter) and is_plain([key]):
        is_made_anew = kind is Counter or (kind is defaultdict and type(owner.default_factory) is type)
        return owner.get(key, NEW if is_made_anew else UNKNOWN)
    return UNKNOWN


def attribute_of(owner: Any, name: str) -> Any:
    if type(owner) is ModuleType:
        return vars(owner).get(name, UNKNOWN)
    shape = shape_of(owner)
    if isinstance(shape, StructShape):
        return shape.fields(owner).get(name, UNKNOWN)
    return UNKNOWN
