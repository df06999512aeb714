"""Runs a learner's Python program as __main__, and logs the calls and returns of its recursive functions."""
import opcode
import os
import sys
import threading
import time
import types

from recording import Enough, Log, in_cycles, read_plan

LONGEST_TUPLE = 3
DEEPEST_FIELD = 2
HAS_VARARGS, IS_GENERATOR = 0x04, 0x20


def recursive_functions(module):
    """By names alone: a function is taken to call every function whose name it mentions."""
    def nested(code):
        for inner in code.co_consts:
            if isinstance(inner, types.CodeType):
                yield inner
                yield from nested(inner)
    functions = [code for code in nested(module) if code.co_name[0] != "<" and not code.co_flags & IS_GENERATOR]

    def mentioned(code):
        unnamed = [inner for inner in nested(code) if inner.co_name[0] == "<"]
        return {name for each in [code] + unnamed for name in each.co_names + each.co_freevars}
    return in_cycles({code: [other for other in functions if other.co_name in mentioned(code)] for code in functions})


def number_of(value):
    if isinstance(value, str):
        return ord(value) if len(value) == 1 else None
    whole = hasattr(type(value), "__index__") and getattr(value, "ndim", 0) == 0
    return int(value) if whole and abs(value) < 1 << 62 else None


def is_sequence(value):
    return isinstance(value, (list, tuple, str, bytes, bytearray)) or getattr(value, "ndim", 0) > 0


def is_cell(value):
    return isinstance(value, tuple) and len(value) == 2 and all(type(each) is int for each in value)


class Recorder:
    def __init__(self, plan, log, module):
        self.log = log
        self.side = plan["side"]
        self.file = module.co_filename
        self.functions = {code: "%s:%d" % (code.co_name, code.co_firstlineno) for code in recursive_functions(module)}
        self.functions = {code: identity for code, identity in self.functions.items() if log.wants_function(identity)}
        self.skipped = None
        self.held_back = []  # Returns that an exception on its way out may turn out to have caused.

    def grid_of(self, value):
        side = self.side
        if isinstance(value, (set, frozenset, dict)):
            if not all(map(is_cell, value)):
                return None
            at = (lambda cell: number_of(value.get(cell))) if isinstance(value, dict) else (lambda cell: int(cell in value))
            return [[at((row, col)) for col in range(side)] for row in range(side)]
        if not is_sequence(value) or len(value) == 0:
            return None
        if number_of(value[0]) is not None:
            return [[number_of(each) for each in value[:side * max(side, 64)]]]
        return [[number_of(each) for each in row[:side]] if is_sequence(row) else [] for row in value[:side]]

    def collect(self, name, value, numbers, grids, level=0):
        if number_of(value) is not None:
            numbers[name] = number_of(value)
            return
        grid = self.grid_of(value) if self.log.wants_grid(name) else None
        if grid:
            grids[name] = grid
        if level == DEEPEST_FIELD:
            return
        if isinstance(value, complex):
            members = {".real": int(value.real), ".imag": int(value.imag)}
        elif isinstance(value, (list, tuple)):
            members = {"[%d]" % index: each for index, each in enumerate(value)} if len(value) <= LONGEST_TUPLE else {}
        elif type(value).__module__ == "__main__":
            members = {"." + key: each for key, each in getattr(value, "__dict__", {}).items()}
        else:
            members = {}
        for suffix, member in members.items():
            self.collect(name + suffix, member, numbers, grids, level + 1)

    def values(self, frame):
        """Its arguments' numbers by name, and then all numbers and grids. Other locals are gone by the next call."""
        code, own = frame.f_code, frame.f_locals
        names = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & HAS_VARARGS)]
        numbers, grids = {}, {}
        for name in names:
            self.collect(name, own.get(name), numbers, grids)
        arguments = [name for name in numbers if not name.startswith("self.")]
        outer = {name: value for name, value in frame.f_globals.items() if not name.startswith("__")}
        outer.update({name: own[name] for name in code.co_freevars if name in own})
        for name, value in outer.items():
            if name not in names:
                self.collect(name, value, numbers, grids)
        return arguments, numbers, grids

    def own_frame(self, frame):
        while frame is not None and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        return frame

    def release_returns(self):
        for each in self.held_back:
            self.log.returned(*each)
        self.held_back.clear()

    def hook(self, frame, event, result):
        code = frame.f_code
        if event not in ("call", "return") or code not in self.functions:
            return
        if self.skipped is not None:
            self.skipped = None if frame is self.skipped else self.skipped
        elif event == "return":
            self.held_back.append((frame.f_lineno, number_of(result), *self.values(frame)[1:]))
            if result is not None or not leaves_by_exception(frame):
                self.release_returns()
        else:
            self.release_returns()
            if self.log.depth == 0 and self.log.skips_outermost():
                self.skipped = frame
                return
            caller = self.own_frame(frame.f_back)
            try:
                self.log.call(self.functions[code], code.co_name, caller.f_code.co_name if caller else "",
                              caller.f_lineno if caller else 0, *self.values(frame))
            except Enough:
                os._exit(0)

    def crashed(self, error):
        line, trace = 0, error.__traceback__
        while trace is not None:
            line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == self.file else line
            trace = trace.tb_next
        self.log.end("crashed", line, "%s: %s" % (type(error).__name__, error))
        os._exit(1)

    def stuck(self):
        frames = [frame for frame in map(self.own_frame, sys._current_frames().values()) if frame]
        self.log.end("stuck", frames[0].f_lineno if frames else 0)
        os._exit(1)


def leaves_by_exception(frame):
    return not opcode.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


def record(plan, run):
    log = Log(plan, run)
    with open(plan["source"], "rb") as file:
        module = compile(file.read(), plan["source"], "exec")
    recorder = Recorder(plan, log, module)
    log.recurses = bool(recorder.functions)
    os.dup2(os.open(run["input"], os.O_RDONLY), 0)
    os.dup2(os.open(run["output"], os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    main = types.ModuleType("__main__")
    main.__file__ = sys.argv[0] = plan["source"]
    del sys.argv[1:]
    sys.modules["__main__"] = main
    log.when_stuck(time.process_time, recorder.stuck)
    threading.excepthook = lambda failure: recorder.crashed(failure.exc_value)
    threading.setprofile(recorder.hook)
    sys.setprofile(recorder.hook)
    try:
        exec(module, main.__dict__)
    except SystemExit:
        pass
    except Exception as error:
        recorder.crashed(error)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    recorder.release_returns()
    log.end("finished")


if __name__ == "__main__":
    whole_plan = read_plan(sys.argv[1])
    record(whole_plan, whole_plan["runs"][int(sys.argv[2])])
