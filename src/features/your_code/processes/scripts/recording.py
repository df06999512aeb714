"""What the recorders for gdb and for Python share: the plan, and the log that runner/raw_log.cpp reads.

A log has one JSON object a line. Each has "line", and is one of:
  a call     "call" (the function's id), "name", "caller", "arguments" (their names)
  a return   "return" (a whole number, or null)
  the end    "end": finished, crashed, stuck, too-deep or too-long; "cause"; how many "outermost" calls; whether it "recurses"
Calls and returns also have the "numbers" and "grids" whose values differ from those last logged.
"""
import json
import threading
import time

BETWEEN_LOOKS = 0.02
WAITING_FACTOR = 10  # A program that sleeps, or that a busy machine holds up, gets so much more patience.


class Enough(BaseException):
    """The recording ends here. A learner's `except Exception` does not catch it."""


def read_plan(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def in_cycles(callees):
    """The keys that can reach themselves."""
    def reaches_itself(start):
        seen, waiting = set(), list(callees[start])
        while waiting:
            each = waiting.pop()
            if each not in seen:
                seen.add(each)
                waiting.extend(callees.get(each, ()))
        return start in seen
    return {each for each in callees if reaches_itself(each)}


class Log:
    def __init__(self, plan, run):
        self.plan = plan
        self.file = open(run["log"], "w", encoding="utf-8", buffering=1)
        self.to_skip = run["skip"]  # So many outermost calls belong to earlier boards.
        self.most_calls = run["calls"]
        self.recurses = True
        self.outermost = self.calls = self.depth = 0
        self.known = {"numbers": {}, "grids": {}}
        self.began = time.monotonic()
        self.events = 0
        self.ended = False

    def wants_function(self, identity):
        return self.plan["function"] in (None, identity)

    def wants_grid(self, name):
        return self.plan["function"] is None or self.plan["grid"] == name

    def skips_outermost(self):
        self.outermost += 1
        self.events += 1
        return self.to_skip is None or self.outermost <= self.to_skip

    def call(self, identity, name, caller, line, arguments, numbers, grids):
        if self.depth == self.plan["depth"]:
            self.stop("too-deep", line)
        if self.calls == self.most_calls or time.monotonic() - self.began > self.plan["seconds"]:
            self.stop("too-long", line)
        self.calls += 1
        self.depth += 1
        self.write({"call": identity, "name": name, "caller": caller, "line": line, "arguments": arguments},
                   numbers=numbers, grids=grids)

    def returned(self, line, value, numbers, grids):
        self.depth -= 1
        self.write({"return": value, "line": line}, numbers=numbers, grids=grids)

    def end(self, how, line=0, cause=""):
        if not self.ended:
            self.ended = True
            self.write({"end": how, "line": line, "cause": cause, "outermost": self.outermost, "recurses": self.recurses})

    def stop(self, how, line):
        self.end(how, line)
        raise Enough

    def write(self, event, **values):
        for kind, now in values.items():
            known = self.known[kind]
            event[kind] = {name: value for name, value in now.items() if known.get(name) != value}
            known.update(now)
        self.file.write(json.dumps(event, separators=(",", ":")) + "\n")
        self.events += 1

    def when_stuck(self, seconds_used, act):
        """Calls `act` on another thread once the program has used too much time with nothing logged."""
        def watch():
            events, since, looks = None, 0, 0
            while not self.ended:
                if events != self.events:
                    events, since, looks = self.events, seconds_used(), 0
                elif max(seconds_used() - since, looks * BETWEEN_LOOKS / WAITING_FACTOR) > self.plan["patience"]:
                    return act()
                looks += 1
                time.sleep(BETWEEN_LOOKS)
        threading.Thread(target=watch, daemon=True).start()
