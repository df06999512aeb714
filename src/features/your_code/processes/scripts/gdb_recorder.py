"""Logs the calls and returns of the recursive functions of a C or C++ program. gdb runs it."""
import os
import re
import time

import gdb

from gdb_memory import Memory, is_number, plain
from recording import Enough, Log, in_cycles, read_plan

THROUGH_STD_FUNCTION = "std::function"


class Function:
    """One function of the learner's file, as gdb has it once the program has started."""

    def __init__(self, block, lines, text):
        self.block = block
        self.lines = lines  # (address, line) in order. The second is the first after the prologue.
        self.first_line = lines[0][1]
        self.identity = "%s:%d" % (block.function.name.split("(")[0], self.first_line)
        self.is_lambda = block.function.name.startswith("operator()")
        named = self.is_lambda and re.search(r"(\w+)\s*=\s*\[", text[self.first_line - 1])
        self.name = named.group(1) if named else block.function.name.split("(")[0] or "operator()"
        self.code = gdb.selected_frame().architecture().disassemble(block.start, block.end - 1)
        self.text = text

    def entry(self):
        """Where its arguments can be read. The sizes of a variable-length array are worked out after the prologue."""
        sized_late = any(symbol.is_argument and "variable length" in str(symbol.type) for symbol in self.block)
        later = [address for address, line in self.lines if line > self.first_line]
        return later[0] if sized_late and later else self.lines[1][0]

    def line_at(self, address):
        return [line for first, line in self.lines if first <= address][-1]

    def targets(self, mnemonics):
        """Yields (address, where it goes, its text) for the instructions with these mnemonics."""
        for instruction in self.code:
            found = re.match(r"(?:%s)\s+(0x[0-9a-f]+)" % mnemonics, instruction["asm"])
            if found:
                yield instruction["addr"], int(found.group(1), 16), instruction["asm"]

    def exits(self):
        return [each["addr"] for each in self.code if re.match(r"(repz? )?ret", each["asm"])]

    def return_statements(self):
        """Without optimisation all returns share one exit at the closing brace, so the ways into it tell them apart."""
        if not self.exits():
            return []
        last = self.line_at(self.exits()[0])
        closing = {each["addr"] for each in self.code if self.line_at(each["addr"]) == last}
        ways = [address for address, target, _ in self.targets("jmpq?|b") if target in closing]
        ways += [each["addr"] for each in self.code if each["addr"] + each["length"] in closing]
        return [way for way in set(ways) - closing if re.search(r"\breturn\b", self.text[self.line_at(way) - 1])]


def recursive_functions(symtab, text):
    blocks, lines = {}, {}
    for entry in symtab.linetable():
        block = gdb.block_for_pc(entry.pc)
        while block is not None and block.function is None:
            block = block.superblock
        if block is not None and 0 < entry.line <= len(text) and block.start <= entry.pc < block.end:
            blocks[block.start] = block
            lines.setdefault(block.start, {}).setdefault(entry.pc, entry.line)
    functions = {start: Function(block, sorted(lines[start].items()), text)
                 for start, block in blocks.items() if len(lines[start]) > 1 and start in lines[start]}
    callees = {THROUGH_STD_FUNCTION: [start for start, function in functions.items() if function.is_lambda]}
    for start, function in functions.items():
        callees[start] = [THROUGH_STD_FUNCTION if re.search("<(_ZNKSt8function|std::function)", asm) else target
                          for _, target, asm in function.targets("callq?|bl")]
    return [functions[start] for start in in_cycles(callees) if start in functions]


def seconds_used(pid):
    """Of the processor, so that a busy machine does not look like a hang; by the clock where that cannot be had."""
    if not os.path.exists("/proc/self/stat"):
        return time.monotonic()
    try:
        with open("/proc/%d/stat" % pid) as stat:
            return sum(map(int, stat.read().rsplit(")")[-1].split()[11:13])) / os.sysconf("SC_CLK_TCK")
    except OSError:
        return 0


class Stop(gdb.Breakpoint):
    """Acts and lets the program go on, unless the action returns true."""

    def __init__(self, address, act):
        super().__init__("*%#x" % address, internal=True)
        self.act = act

    def stop(self):
        try:
            return bool(self.act(gdb.newest_frame()))
        except Enough:
            return True


class Recorder:
    def __init__(self, plan, log, text):
        self.log = log
        self.symtab = gdb.newest_frame().find_sal().symtab
        self.memory = Memory(plan["side"])
        self.parts = {}
        self.stack = []  # (stack pointer, variables)
        self.return_line = None
        self.skipping = False
        self.stops = []
        self.globals = [self.variable(symbol, symbol.value)
                        for block in (self.symtab.global_block(), self.symtab.static_block()) for symbol in block
                        if symbol.is_variable and self.is_own(symbol.symtab)]
        for function in recursive_functions(self.symtab, text):
            if log.wants_function(function.identity):
                self.add_stops(function)

    def is_own(self, symtab):
        return symtab is not None and symtab.filename == self.symtab.filename

    def add_stops(self, function):
        self.stops.append(Stop(function.entry(), lambda frame: self.entered(function, frame)))
        for way in function.return_statements():
            self.stops.append(Stop(way, lambda _, line=function.line_at(way): setattr(self, "return_line", line)))
        for address in function.exits():
            self.stops.append(Stop(address, lambda frame, line=function.line_at(address): self.left(function, frame, line)))

    def variable(self, symbol, value_of, owner=None):
        """Its address, and its parts."""
        try:
            value = value_of()
            address = value.address
            key = owner, symbol.name
            if key not in self.parts:
                kind = plain(address.type.target())
                if kind.code == gdb.TYPE_CODE_PTR and plain(kind.target()).code == gdb.TYPE_CODE_ARRAY:
                    kind = value.dereference().type.pointer()  # Its rows' length may be a variable.
                name = "" if symbol.name in ("this", "__closure") else symbol.name
                self.parts[key] = [part for part in self.memory.parts(name, kind)
                                   if not part[1] or self.log.wants_grid(part[0])]
            return int(address), self.parts[key]
        except (gdb.error, AttributeError, RuntimeError):
            return 0, []  # It is in a register, or has no storage.

    def values(self, variables):
        numbers, grids = {}, {}
        for address, parts in variables:
            for name, is_grid, read in parts:
                try:
                    (grids if is_grid else numbers)[name] = read(address)
                except (gdb.error, OverflowError):
                    pass  # Behind a pointer that leads nowhere yet.
        return numbers, grids

    def own_frame(self, frame):
        while frame is not None and not self.is_own(frame.find_sal().symtab):
            frame = frame.older()
        return frame

    def entered(self, function, frame):
        pointer = int(frame.read_register("sp"))
        if self.stack and self.stack[-1][0] == pointer:
            return False  # A loop that begins the function has come round.
        while self.stack and self.stack[-1][0] <= pointer:  # An exception or a longjmp has left these.
            self.stack.pop()
            self.log.returned(0, None, {}, {})
        if not self.stack and self.log.skips_outermost():
            self.skipping = True
            return True
        variables, arguments = list(self.globals), []
        for symbol in function.block:
            if symbol.is_argument or symbol.addr_class == gdb.SYMBOL_LOC_STATIC:
                variable = self.variable(symbol, lambda: frame.read_var(symbol), function.block.start)
                variables.append(variable)
                if symbol.is_argument and not symbol.name.startswith(("this", "__")) and "lambda" not in str(symbol.type):
                    arguments += [name for name, is_grid, _ in variable[1] if not is_grid]
        self.stack.append((pointer, variables))
        caller = self.own_frame(frame.older())
        self.log.call(function.identity, function.name, caller.name() if caller else "",
                      caller.find_sal().line if caller else 0, arguments, *self.values(variables))
        return False

    def left(self, function, frame, line):
        if not self.stack:
            return
        result = plain(function.block.function.type.target())
        value = None
        if is_number(result):
            register = "x0" if "aarch64" in frame.architecture().name() else "rax" if self.memory.word == 8 else "eax"
            half = 1 << 8 * result.sizeof - 1
            value = (int(frame.read_register(register)) + half) % (2 * half) - half
        self.log.returned(self.return_line or line, value, *self.values(self.stack.pop()[1]))
        self.return_line = None

    def pass_over_call(self):
        self.skipping = False
        for stop in self.stops:
            stop.enabled = False
        gdb.execute("finish", to_string=True)
        for stop in self.stops:
            stop.enabled = True

    def run(self):
        signals = []

        def note(event):
            if isinstance(event, gdb.SignalEvent):
                signals.append(event.stop_signal)
        gdb.events.stop.connect(note)
        stuck = []
        pid = gdb.selected_inferior().pid
        self.log.when_stuck(lambda: seconds_used(pid), lambda: gdb.post_event(lambda: (stuck.append(True), gdb.execute("interrupt"))))
        while gdb.selected_inferior().pid and not self.log.ended and not signals:
            self.pass_over_call() if self.skipping else gdb.execute("continue", to_string=True)
        gdb.events.stop.disconnect(note)
        if signals:
            gdb.execute("sharedlibrary", to_string=True)  # To find the way out of a library's frames.
            frame = self.own_frame(gdb.newest_frame())
            self.log.end("stuck" if stuck else "crashed", frame.find_sal().line if frame else 0, signals[0])
        self.log.end("finished")


def record(plan_path):
    plan = read_plan(plan_path)
    with open(plan["source"], "rb") as file:
        text = [line.decode("latin-1") for line in file.read().splitlines()]
    for run in plan["runs"]:
        log = Log(plan, run)
        gdb.execute("start < %s > %s 2> errors" % (run["input"], run["output"]), to_string=True)
        recorder = Recorder(plan, log, text)
        log.recurses = bool(recorder.stops)
        recorder.run()
        if log.calls == log.most_calls:  # Calls without end on one board would only cost time on the others.
            for each in plan["runs"]:
                each["calls"] = min(other["calls"] for other in plan["runs"])
        for stop in recorder.stops:
            stop.delete()
        if gdb.selected_inferior().pid:
            gdb.execute("kill", to_string=True)
