"""This module follows one call: the line that it is on, and which of its variables exist."""

from __future__ import annotations

from functools import lru_cache

import gdb
from gdb_functions import Function
from gdb_log import Log
from gdb_names import Binding, Names
from gdb_shapes import BitField, Member, Place, Pointer, Struct
from gdb_slots import Slots
from gdb_stops import Stop
from gdb_types import members_of, plain, shape_of
from gdb_variables import Scope, Variable, usage_of


@lru_cache(maxsize=None)
def members_seen_by(function: Function) -> list[Member]:
    """These are the members of `this`, which for a lambda are its captures."""
    if function.this is None:
        return []
    owner = plain(function.this.type).target()
    if not function.is_lambda:
        shape = shape_of(owner)
        return shape.members if isinstance(shape, Struct) else []
    prefix = "__" if function.this.name == "__closure" else ""
    captures = [member for member in members_of(plain(owner)) if not member.shape.is_hidden]
    return [member._replace(name=member.name[len(prefix) :]) for member in captures]


@lru_cache(maxsize=None)
def end_of_static_storage() -> int:
    return int(gdb.parse_and_eval("(unsigned long) &_end"))


class Call:
    """The base is the call's frame pointer. A variable waits from the start of its scope until its declaration."""

    def __init__(self, function: Function, base: int, slots: Slots, log: Log) -> None:
        self.function = function
        self.base = base
        self.line = 0
        self.names = Names("var", slots, log)
        self._slots = slots
        self._log = log
        self._group = 0
        self._begun: set[int] = set()
        self._loop_heads: set[Stop] = set()
        self._scopes: tuple[Scope, ...] = ()
        self._bindings: dict[Variable, Binding] = {}
        self._waiting: list[Variable] = []
        self._moving: list[Variable] = []

    def bind_arguments(self, scope: Scope) -> None:
        scope.prepare()
        for variable in scope.variables:
            if variable.is_argument:
                self._bind(variable)

    def bind_object(self, scope: Scope) -> None:
        place = scope.this.place(self.base) if scope.this is not None else None
        if place is None:
            return
        address = self._slots.pages.word(place.address)
        members = members_seen_by(self.function)
        is_new = self.function.is_constructor and address > end_of_static_storage() and not self._is_known(address)
        if is_new:
            for member in members:
                if not member.is_inherited and not isinstance(member.shape, BitField):
                    self._slots.pages.mark_unset(address + member.offset, member.shape.size)
        self._bind_members(address, members, is_new)

    def _is_known(self, address: int) -> bool:
        return self._slots.heap.block_at(address) is not None or bool(self._slots.holders(address))

    def _bind_members(self, address: int, members: list[Member], may_be_unset: bool) -> None:
        for member in members:
            place = Place(address + member.offset, member.shape)
            if member.name != "this":
                name = "this->" + member.name if self.names.has(member.name) else member.name
                usage = usage_of(member.name, self.function.source.whole)
                self.names.add(name, place, usage, may_be_unset=may_be_unset)
                continue
            if isinstance(member.shape, Pointer):
                place = Place(self._slots.pages.word(place.address), member.shape.target)
            if isinstance(place.shape, Struct):
                self._bind_members(place.address, place.shape.members, False)

    def arrive(self, stop: Stop) -> None:
        """This logs what reaching a stop means for the call's scopes and its line."""
        is_new_round = stop in self._loop_heads
        begins = stop.line and (stop.group != self._group or stop.line not in self._begun or is_new_round)
        if stop.scopes:
            self._leave_scopes(stop)
        if begins:
            self._finish_line()
        if stop.scopes and stop.scopes != self._scopes:
            self._enter_scopes(stop)
        if begins:
            self._pass_declarations(stop.line)
            if stop.group != self._group or is_new_round:
                self._begun = set()
                self._loop_heads = set()
            self._group = stop.group
            self._begin(stop.line)
        if stop.is_loop_head:
            self._loop_heads.add(stop)

    def show_declared(self, is_line_finished: bool = False) -> None:
        """A variable that lies outside the frame has no place until its declaration has run."""
        for variable in [each for each in self._waiting if each.line in self._begun]:
            if (is_line_finished or variable.offset is not None) and self._bind(variable):
                self._waiting.remove(variable)

    def _finish_line(self) -> None:
        for variable in self._moving:
            place = variable.place(self.base)
            if place is not None and place != self._bindings[variable].place:
                self.names.remove(self._bindings[variable])
                self._bindings[variable] = self.names.add(variable.name, place, variable.usage)
        if self._waiting:
            self.show_declared(is_line_finished=True)

    def _begin(self, line: int) -> None:
        self.line = line
        self._begun.add(line)
        self._log.add("line", line)

    def _pass_declarations(self, line: int) -> None:
        """A declaration such as `int i;` has no code, but it is a step for the learner."""
        for passed in sorted({each.line for each in self._waiting if not each.has_code and each.line < line}):
            if passed > self.line:
                self._begin(passed)
                self.show_declared(is_line_finished=True)

    def _leave_scopes(self, stop: Stop) -> None:
        kept = 0
        for scope, wanted in zip(self._scopes, stop.scopes):
            if scope is not wanted or (kept and scope in stop.opens and self._has_ended(scope)):
                break
            kept += 1
        for scope in reversed(self._scopes[kept:]):
            for variable in scope.variables:
                self._unbind(variable)
        self._scopes = self._scopes[:kept]

    def _has_ended(self, scope: Scope) -> bool:
        """The body of `while (true)` is never seen to end, except in that its variables are destroyed."""
        bindings = [self._bindings[each] for each in scope.variables if each in self._bindings]
        return any(binding.is_owner and not binding.slot.is_watched for binding in bindings)

    def _enter_scopes(self, stop: Stop) -> None:
        for scope in stop.scopes[len(self._scopes) :]:
            scope.prepare()
            for variable in scope.variables:
                if variable.is_argument:
                    continue
                if variable.is_static:
                    self._bind(variable)
                    continue
                self._waiting.append(variable)
                if variable.offset is not None and (scope in stop.opens or stop.is_entry):
                    self._slots.pages.mark_unset(self.base + variable.offset, variable.shape.size)
        self._scopes = stop.scopes

    def _bind(self, variable: Variable) -> bool:
        place = None if variable.is_constant else variable.place(self.base)
        if place is None and not (variable.is_constant or variable.is_argument):
            return False
        if place is None:
            self._bindings[variable] = self.names.add_constant(variable.name, variable.value_without_place())
            return True
        is_owner = variable.offset is not None or variable.is_sized_late
        binding = self.names.add(variable.name, place, variable.usage, is_owner, variable.may_be_unset)
        self._bindings[variable] = binding
        if variable.is_static and not variable.is_kept:
            variable.is_kept = True
            binding.slot.users += 1
        if not (is_owner or variable.is_static or variable.is_argument):
            self._moving.append(variable)
        return True

    def _unbind(self, variable: Variable) -> None:
        if variable in self._bindings:
            self.names.remove(self._bindings.pop(variable))
        if variable in self._waiting:
            self._waiting.remove(variable)
        if variable in self._moving:
            self._moving.remove(variable)
