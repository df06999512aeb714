"""study.py CURLING [MUTANTS [SEED]]: follows each right program, and so many wrong one-line changes to them.

It fails if a right program's calls differ from its true ones, if anything said of a mutant is untrue, or if fewer
than 95% have their fault located. With CURLING_STUDY_CHECK set, it also shows what `check` makes of each.
"""
import collections
import concurrent.futures
import functools
import itertools
import json
import math
import os
import pathlib
import random
import statistics
import subprocess
import sys
import tempfile
import time

import claims
from mutations import mutants_of
from spy import true_events

DATA = pathlib.Path(__file__).resolve().parent.parent / "data"
PROGRAMS = sorted((DATA / "programs" / "right").iterdir())
CURLING = sys.argv[1]


def watch(source, *flags):
    done = subprocess.run([CURLING, "watch", "--json", *flags, source], capture_output=True, text=True)
    return json.loads(done.stdout) if done.stdout else None, done.returncode


def follow_right(program):
    """Its problems."""
    with tempfile.TemporaryDirectory() as folder:
        source = pathlib.Path(folder, program.name)
        source.write_text(program.read_text())
        said, status = watch(source, "--input", DATA / "programs" / "small" / "never-same-throw.txt")
        true = [(each.depth, list(each.cell)) for each in true_events(source, said["board"], said["input"]) if each.begins and each.wanted]
    if status == 0 and said["fault"] is None and true and true == [(call["depth"], call["cell"]) for call in said["calls"]]:
        return []
    return [f"{program.name}: status {status}, {len(said['calls'])} calls for {len(true)}, {said['trouble']}"]


def check_claims(source):
    """What `check` says of a mutant: its input must fail, and a named mistake is shown for the reader to judge."""
    done = subprocess.run([CURLING, "check", "--json", source], capture_output=True, text=True)
    checked = json.loads(done.stdout)
    if checked["verdict"] == "wrong-answer":
        again = subprocess.run([CURLING, "watch", "--json", "--input", "-", source], input=checked["input"], capture_output=True, text=True)
        seen = json.loads(again.stdout)
        report = subprocess.run([CURLING, "check", source], capture_output=True, text=True).stdout
        claims.expect(seen["printed"] != seen["answer"] or "-O0" in report, "it is right on the input that check gives")
        starts = ("Likely", "All ", "The answer for board 2", "When compiled", "The program passes")
        return " | ".join(line for line in report.splitlines() if line.startswith(starts))
    return checked["verdict"]


def follow_mutant(mutant):
    """Nothing for a crash, a hang or a harmless change; else its outcome, its seconds and a line about it."""
    program, (number, changed, text) = mutant
    with tempfile.TemporaryDirectory() as folder:
        source = pathlib.Path(folder, program.name)
        source.write_text(text)
        began = time.monotonic()
        said, _ = watch(source)
        seconds = time.monotonic() - began
        if not said or said["printed"] in (None, said["answer"]):
            return None
        where = f"{program.name}:{number} `{changed}` on {'/'.join(said['board'])}"
        if not said["fault"]:
            return "not followed", seconds, f"{where}: {said['trouble']['text'][:130]}"
        try:
            claims.check(said, functools.partial(true_events, source))
            if os.environ.get("CURLING_STUDY_CHECK"):
                where += f" [check: {check_claims(source)}]"
        except claims.Untrue as why:
            return "UNTRUE", seconds, f"{where}: {said['fault']['text']} ({why})"
        return said["fault"]["kind"], seconds, f"{where}: {said['fault']['text']}"


def study_mutants(pool, count, seed):
    chance = random.Random(seed)
    by_program = [[(program, each) for each in mutants_of(program)] for program in PROGRAMS]
    for each in by_program + [by_program]:
        chance.shuffle(each)
    waiting = (mutant for round in zip(*by_program) for mutant in round)
    results = []
    while len(results) < count and (batch := list(itertools.islice(waiting, count - len(results)))):
        for result in filter(None, pool.map(follow_mutant, batch)):
            print("%-12s %4.1f s  %s" % result, flush=True)
            results.append(result)
    tally = collections.Counter(outcome for outcome, _, _ in results)
    seconds = [each for _, each, _ in results]
    print(f"{len(results)} mutants: {dict(tally)}; median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s")
    return tally["UNTRUE"] == 0 and tally["not followed"] <= math.ceil(0.05 * len(results))


def main():
    count, seed = (list(map(int, sys.argv[2:])) + [0, 1][len(sys.argv) - 2:])
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        problems = sum(pool.map(follow_right, PROGRAMS), [])
        print("\n".join(problems) or f"{len(PROGRAMS)} right programs: exactly their calls, and no fault", flush=True)
        return (count == 0 or study_mutants(pool, count, seed)) and not problems


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
