#!/usr/bin/env python3
"""Checks `curling record` against programs that report their own calls, and against their deleted undos.

Each program in the folder is correct, and carries these comments:

  input: TEXT   is its first line, and gives its standard input, in which \\n stands for a line break.
  SPY           ends a line that only the printing copy has. Such lines print each call and return to standard error.
  UNDO          ends a line that is an undo.
  UNDO: TEXT    ends a line in which only TEXT is the undo.

The recorder is given the plain program, which has the same line numbers but no SPY lines and no UNDO comments.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

SUFFIXES = (".py", ".cpp", ".c", ".java")
INPUT = re.compile(r"(?:#|//) input: ?(.*)")
SPY = re.compile(r"(?:#|//) SPY$")
UNDO = re.compile(r"\s*(?:#|//) UNDO(?:: (.+))?$")
HASH_SET = re.compile(r"\b(?:unordered_set|HashSet|Set)<[^;=()]*?>[\s&]*(\w+)")
SECONDS = 120
WORKERS = 2


class Problem(Exception):
    """A program could not be checked, or its recording is wrong."""


@dataclass
class Undo:
    line: int
    text: str
    source_without: str


@dataclass
class Recording:
    steps: list
    output: str
    how: str
    findings: list
    status: int


@dataclass
class Deletion:
    changed_output: bool
    noted: bool


@dataclass
class Result:
    messages: list = field(default_factory=list)
    deletions: list = field(default_factory=list)
    problems: int = 0
    steps_compared: int = 0
    recorded: bool = False
    has_note: bool = False

    def add_problem(self, place, problem):
        self.problems += 1
        self.messages.append(f"PROBLEM {place}: {problem}")


class Program:
    def __init__(self, path):
        self.suffix = path.suffix
        self.file_name = "Main.java" if self.suffix == ".java" else path.name
        self.printing_copy = path.read_text(encoding="utf-8")
        self.lines = self.printing_copy.split("\n")
        first = INPUT.fullmatch(self.lines[0])
        if not first:
            raise Problem("the first line does not give the input")
        self.input = first[1].replace("\\n", "\n") + "\n" if first[1] else ""
        self.has_spies = any(SPY.search(line) for line in self.lines)
        self.plain_lines = ["" if SPY.search(line) else UNDO.sub("", line) for line in self.lines]
        self.plain = "\n".join(self.plain_lines)
        self.hash_sets = set(HASH_SET.findall(self.plain))
        self.undos = [self.undo(at, mark[1]) for at, line in enumerate(self.lines) if (mark := UNDO.search(line))]

    def undo(self, index, part):
        lines = list(self.plain_lines)
        text = part or lines[index].strip()
        if lines[index].count(text) != 1:
            raise Problem(f"line {index + 1} does not hold `{text}` exactly once")
        lines[index] = lines[index].replace(text, "pass" if self.suffix == ".py" and not part else "")
        return Undo(index + 1, text, "\n".join(lines))


def shorten(text):
    text = " ".join(text.split())
    return text if len(text) <= 300 else text[:300] + "..."


def run(command, folder, text=""):
    try:
        return subprocess.run(
            command, cwd=folder, input=text, capture_output=True, encoding="utf-8", errors="replace",
            timeout=SECONDS, check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Problem(str(error)) from error


def read_events(text, origin):
    events = []
    for line in filter(None, text.split("\n")):
        try:
            event = json.loads(line)
        except ValueError:
            event = None
        if not isinstance(event, dict):
            raise Problem(f"{origin} printed a line that is no JSON object: {shorten(line)}")
        events.append(event)
    return events


def run_directly(program, source):
    """Builds and runs the source without the recorder, and returns the finished process."""
    name = program.file_name
    commands = {
        ".py": [[sys.executable, name]],
        ".cpp": [["c++", "-std=c++17", name, "-o", "program"], ["./program"]],
        ".c": [["cc", name, "-o", "program"], ["./program"]],
        ".java": [["javac", name], ["java", "-cp", ".", "Main"]],
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(source, encoding="utf-8")
        for command in commands[program.suffix]:
            done = run(command, folder, program.input)
            if done.returncode != 0:
                raise Problem(f"`{' '.join(command)}` exited with {done.returncode}: {shorten(done.stderr[-300:])}")
        return done


def record(curling, program, source, expected=None):
    """Records a correct program with its state or, given the expected output, one that lacks an undo."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, program.file_name).write_text(source, encoding="utf-8")
        Path(folder, "input.txt").write_text(program.input, encoding="utf-8")
        options = ["--state"]
        if expected is not None:
            Path(folder, "expected.txt").write_text(expected, encoding="utf-8")
            options = ["--expect", "expected.txt"]
        done = run([curling, "record", *options, "--stdin", "input.txt", program.file_name], folder)
    if done.returncode not in (0, 1) or not done.stdout.strip():
        raise Problem(f"record exited with {done.returncode}: {shorten(done.stderr)}")
    events = read_events(done.stdout, "record")
    if events[0].get("format") != "curling-record" or events[-1].get("event") != "end":
        raise Problem(f"the recording lacks its header or its end: {shorten(done.stderr)}")
    return Recording(
        steps=[event for event in events if event.get("event") in ("call", "return")],
        output="".join(event["text"] for event in events if event.get("event") == "output"),
        how=events[-1]["how"],
        findings=events[-1]["findings"],
        status=done.returncode,
    )


def same(printed, recorded, suffix):
    if isinstance(printed, list) and isinstance(recorded, list):
        if suffix in (".c", ".cpp"):
            recorded = recorded[: len(printed)]
        return len(printed) == len(recorded) and all(same(a, b, suffix) for a, b in zip(printed, recorded))
    if isinstance(printed, dict) and isinstance(recorded, dict):
        return printed.keys() == recorded.keys() and all(same(printed[key], recorded[key], suffix) for key in printed)
    # Python holds that True equals 1, which is right only for C.
    if suffix != ".c" and isinstance(printed, bool) != isinstance(recorded, bool):
        return False
    return printed == recorded


def same_variable(program, name, printed, recorded):
    """Order counts in everything but a variable that the program declares as a hash set."""
    if name in program.hash_sets and isinstance(printed, list) and isinstance(recorded, list):
        return sorted(map(json.dumps, printed)) == sorted(map(json.dumps, recorded))
    return same(printed, recorded, program.suffix)


def difference(program, printed, recorded):
    """Says how a recorded call or return differs from the printed one, or returns None."""
    wanted = "nothing more" if printed is None else " ".join(next(iter(printed.items())))
    found = "nothing more" if recorded is None else f"{recorded['event']} {recorded.get('function')}"
    if wanted != found:
        return f"expected {wanted}, recorded {found}"
    if "return" in printed:
        if same(printed["value"], recorded.get("value"), program.suffix):
            return None
        return f"{wanted}: the value is {json.dumps(printed['value'])}, recorded {json.dumps(recorded.get('value'))}"
    if printed["arguments"].keys() != recorded.get("arguments", {}).keys():
        return f"{wanted}: the arguments are {[*printed['arguments']]}, recorded {[*recorded.get('arguments', {})]}"
    for group in ("arguments", "sees"):
        variables = recorded.get(group, {})
        for name, value in printed[group].items():
            if name not in variables:
                return f"{wanted}: {name} is not among the recorded {list(variables)}"
            if not same_variable(program, name, value, variables[name]):
                return f"{wanted}: {name} is {json.dumps(value)}, recorded {json.dumps(variables[name])}"
    return None


def compare(program, direct, recording):
    """Raises the first difference between a direct run and its recording, or counts the steps that agree."""
    if recording.how != "finished" or recording.status != 0:
        raise Problem(f"the recording ended as {recording.how}, with status {recording.status}")
    steps = []
    if program.has_spies:
        steps = read_events(direct.stderr, "the printing copy")
        # The printing copy does not report main, so a recording may have it or not.
        recorded_steps = [step for step in recording.steps if step.get("function") != "main"]
        for number, (printed, recorded) in enumerate(zip_longest(steps, recorded_steps), 1):
            if text := difference(program, printed, recorded):
                raise Problem(f"step {number}: {shorten(text)}")
    if recording.output != direct.stdout:
        raise Problem(f"the output is {direct.stdout[:150]!r}, recorded {recording.output[:150]!r}")
    return len(steps)


def is_noted(undo, findings, usual_findings):
    usual = {finding.get("variable") for finding in usual_findings}
    for finding in findings:
        variable = finding.get("variable")
        if variable not in usual:
            return True
        name = (variable or "").lstrip("*")
        if name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", undo.text):
            return True
    return False


def study(curling, path):
    result = Result()
    try:
        program = Program(path)
        direct = run_directly(program, program.printing_copy)
        correct = record(curling, program, program.plain)
    except Problem as problem:
        result.add_problem(path.name, problem)
        return result
    result.recorded = True
    try:
        result.steps_compared = compare(program, direct, correct)
    except Problem as problem:
        result.add_problem(path.name, problem)
    result.has_note = bool(correct.findings)
    for finding in correct.findings:
        about = f"{finding.get('kind')} {finding.get('variable')}: {shorten(finding.get('text', ''))}"
        result.messages.append(f"FALSE NOTE {path.name}:{finding.get('line')}: {about}")
    for undo in program.undos:
        place = f"{path.name}:{undo.line}"
        try:
            broken = record(curling, program, undo.source_without, direct.stdout)
        except Problem as problem:
            result.add_problem(place, f"without `{undo.text}`, {problem}")
            continue
        changed = broken.how != "finished" or broken.output != direct.stdout
        noted = is_noted(undo, broken.findings, correct.findings)
        result.deletions.append(Deletion(changed, noted))
        if not noted:
            effect = "the output changed" if changed else "the output is the same"
            result.messages.append(f"MISSED {place}: `{undo.text}` ({effect}; ended as {broken.how})")
    return result


def report(results):
    """Prints the totals, and returns whether the recorder passed."""
    problems = sum(result.problems for result in results)
    recorded = sum(result.recorded for result in results)
    steps = sum(result.steps_compared for result in results)
    with_notes = sum(result.has_note for result in results)
    deletions = [deletion for result in results for deletion in result.deletions]
    harmful = [deletion.noted for deletion in deletions if deletion.changed_output]
    harmless = [deletion.noted for deletion in deletions if not deletion.changed_output]
    print(f"Programs recorded: {recorded} of {len(results)}. Calls and returns that agree: {steps}.")
    print(f"Problems: {problems}.")
    print(f"Correct programs with a note: {with_notes} of {recorded}.")
    print(f"Deleted undos noted: {sum(harmful)} of {len(harmful)} that change the output,", end=" ")
    print(f"{sum(harmless)} of {len(harmless)} that do not.")
    failures = [
        (recorded == 0, "nothing was checked"),
        (problems > 0, "a recording differs or could not be made"),
        (10 * sum(harmful) < 9 * len(harmful), "fewer than 90% of the deleted undos that change the output are noted"),
        (5 * with_notes > recorded, "more than one correct program in five has a note"),
    ]
    reasons = [reason for failed, reason in failures if failed]
    print(f"Failed: {'; '.join(reasons)}." if reasons else "Passed.")
    return not reasons


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("curling", type=Path, help="the curling executable")
    parser.add_argument("folder", type=Path, help="the folder of programs")
    parser.add_argument("names", nargs="*", default=[], help="the programs to check, with or without their suffixes")
    options = parser.parse_args()
    paths = sorted(path for path in options.folder.glob("*") if path.suffix in SUFFIXES)
    if options.names:
        for name in options.names:
            if not any(name in (path.name, path.stem) for path in paths):
                sys.exit(f"There is no program {name} in {options.folder}.")
        paths = [path for path in paths if path.name in options.names or path.stem in options.names]
    # The recorder runs in a temporary folder, from which a relative path would lead nowhere.
    curling = str(options.curling.resolve() if options.curling.is_file() else options.curling)
    results = []
    with ThreadPoolExecutor(WORKERS) as pool:
        for result in pool.map(lambda path: study(curling, path), paths):
            results.append(result)
            for message in result.messages:
                print(message, flush=True)
    return 0 if report(results) else 1


if __name__ == "__main__":
    sys.exit(main())
