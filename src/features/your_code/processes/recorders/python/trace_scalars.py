"""This module encodes the values that have no parts. It never calls a method that the learner could have written."""

from __future__ import annotations

import math
import sys
from itertools import chain
from typing import Any, Callable, Collection

from trace_log import quote

MOST_ELEMENTS = 10_000
OMITTED = '{"omitted":0}'
MOST_INTEGER_BITS = 332_000
DIGITS_AT_ONCE = 600  # Python can be told to refuse to print an integer of more than 640 digits.
DIGIT_GROUP = 10**DIGITS_AT_ONCE
PRINTABLE_TYPES = {("fractions", "Fraction"), ("decimal", "Decimal"), ("builtins", "complex"), ("builtins", "range")}


def describe(text: str) -> str:
    if len(text) > MOST_ELEMENTS:
        text = text[:MOST_ELEMENTS] + "..."
    return f'{{"text":{quote(text)}}}'


def encode_int(value: int) -> str:
    if -(1 << 63) <= value < 1 << 63:
        return str(value)
    if value.bit_length() > MOST_INTEGER_BITS:
        return describe(f"<int of {value.bit_length()} bits>")
    groups = []
    rest = abs(value)
    while rest:
        rest, group = divmod(rest, DIGIT_GROUP)
        groups.append(str(group).zfill(DIGITS_AT_ONCE))
    sign = "-" if value < 0 else ""
    digits = "".join(reversed(groups)).lstrip("0")
    return f'{{"number":"{sign}{digits}"}}'


def encode_float(value: float) -> str:
    return repr(value) if math.isfinite(value) else f'{{"number":"{value}"}}'


def encode_str(value: str) -> str:
    return quote(value) if len(value) <= MOST_ELEMENTS else describe(value)


ENCODERS: dict[type, Callable[[Any], str]] = {
    int: encode_int,
    float: encode_float,
    str: encode_str,
    bool: lambda value: "true" if value else "false",
    type(None): lambda _: "null",
    bytes: lambda value: describe(repr(value[:MOST_ELEMENTS])),
}
SCALAR_TYPES = frozenset(ENCODERS)


def class_attribute(kind: type, name: str) -> Any:
    """This finds what the class or a base holds under the name, without running a descriptor."""
    for base in kind.__mro__:
        if name in vars(base):
            return vars(base)[name]
    return None


def is_library_type(kind: type, module: str, name: str) -> bool:
    """This tests for a library's class or a subclass of it, and does not import the library."""
    return getattr(sys.modules.get(module), name, None) in kind.__mro__


def is_plain(values: Collection[Any]) -> bool:
    """Plain values are scalars and tuples of them. Comparing or hashing them runs none of the learner's code."""
    while kinds := set(map(type, values)) - SCALAR_TYPES:
        for kind in kinds:
            if any(class_attribute(kind, name) is not vars(tuple)[name] for name in ("__lt__", "__eq__", "__hash__")):
                return False
        values = list(chain.from_iterable(tuple.__iter__(each) for each in values if type(each) in kinds))
    return True


def exception_text(error: BaseException) -> str:
    kind = type(error)
    arguments = vars(BaseException)["args"].__get__(error)
    is_builtin = type(class_attribute(kind, "__str__")) is type(object.__str__)
    if is_builtin and all(is_printable(each) for each in arguments):
        message = str(error)
    else:
        message = ", ".join(each for each in arguments if type(each) is str)
    return f"{kind.__name__}: {message[:MOST_ELEMENTS]}" if message else kind.__name__


def is_printable(value: Any, depth: int = 0) -> bool:
    if type(value) in (tuple, list, frozenset):
        return depth < 4 and all(is_printable(each, depth + 1) for each in value)
    if type(value) is int:
        return bool(abs(value) < DIGIT_GROUP)
    return type(value) in SCALAR_TYPES


def encode_scalar(value: Any) -> str:
    kind = type(value)
    encoder = ENCODERS.get(kind)
    if encoder:
        return encoder(value)
    if is_library_type(kind, "enum", "Enum"):
        name = object.__getattribute__(value, "__dict__").get("_name_")
        return describe(f"{kind.__name__}.{name}")
    if issubclass(kind, int):
        return encode_int(int.__add__(value, 0))
    if issubclass(kind, float):
        return encode_float(float.__mul__(value, 1.0))
    if issubclass(kind, str):
        return encode_str(str.__str__(value))
    if issubclass(kind, BaseException):
        return describe(exception_text(value))
    if kind.__module__ == "numpy" and is_library_type(kind, "numpy", "generic"):
        item = value.item()
        return encode_scalar(item) if type(item) in ENCODERS else describe(str(item))
    if (kind.__module__, kind.__name__) in PRINTABLE_TYPES:
        try:
            return describe(str(value))
        except ValueError:
            pass
    return describe(f"<{kind.__name__}>")
