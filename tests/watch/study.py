"""study.py CURLING [COUNT [SEED]] follows each right program, and COUNT one-line slips that give a Wrong Answer.

It fails if a right program's calls differ from its true ones, if anything said about a slip is untrue, or if too few
slips are located. A slip is located if the reported line is within two lines of it, or if the report shows the
changed variable with a wrong value.
"""
import collections
import concurrent.futures
import functools
import itertools
import json
import math
import statistics
import subprocess
import sys
import time

import claims
from judging import BREAKS_DOWN, BY_LINE, BY_VALUE, LOCATED, UNTRUE, judge
from running import written
from screening import DATA, HARMLESS, PROGRAMS, screen, wrong_slips
from spy import true_events

Result = collections.namedtuple("Result", "slip said seconds outcome reason")
TARGET_PERCENT = 90
FULL_COUNT = 300
FALSE_ALARMS = 0.01
BATCH = 20


def watch(curling, source, *flags):
    done = subprocess.run([curling, "watch", "--json", *flags, source], capture_output=True, text=True, check=False)
    return json.loads(done.stdout) if done.stdout else None, done.returncode


def problem_of_right(curling, program):
    if (verdict := screen(program.name, program.read_text())) != HARMLESS:
        return f"{program.name} is not right: {verdict}"
    with written(program.name, program.read_text()) as source:
        said, status = watch(curling, source, "--input", DATA / "programs" / "small" / "never-same-throw.txt")
        if not said:
            return f"{program.name}: status {status}, and no result"
        true = claims.true_calls(true_events(source, said["board"], said["input"]))
    if status != 0 or said["fault"] or not true or true != claims.listed_calls(said):
        return f"{program.name}: status {status}, {len(said['calls'])} calls for {len(true)}, {said['trouble']}"
    try:
        claims.expect(claims.lay(said["board"], said["calls"])[2] is None, "a call cannot come from its parent")
    except claims.Untrue as why:
        return f"{program.name}: {why}"
    return None


def follow_slip(curling, slip):
    with written(slip.program.name, slip.text) as source:
        began = time.monotonic()
        said, _ = watch(curling, source)
        seconds = time.monotonic() - began
    return Result(slip, said, seconds, *judge(curling, slip, said))


def line_about(result):
    slip, fault = result.slip, (result.said or {}).get("fault") or {}
    words = f"{fault.get('text', '')} ({result.reason})" if result.reason else fault.get("text", "")
    return (f"{result.outcome:9} {slip.kind:9} {result.seconds:4.1f} s  {slip.program.name}:{slip.number} "
            f"`{slip.changed.strip()}` -> line {fault.get('line') or '-'}: {' '.join(words.split())}")


def fewest_located(count):
    """A small study fails only on a result that a product which just meets the target would rarely give."""
    if count >= FULL_COUNT:
        return math.ceil(count * TARGET_PERCENT / 100)
    share = TARGET_PERCENT / 100
    chances = (math.comb(count, hits) * share ** hits * (1 - share) ** (count - hits) for hits in range(count + 1))
    return max(1, sum(total < FALSE_ALARMS for total in itertools.accumulate(chances)))


def listed(tally):
    return ", ".join(f"{name} {count}" for name, count in tally.most_common()) or "none"


def print_summary(results, set_aside):
    for kind in sorted({result.slip.kind for result in results}):
        tally = collections.Counter(result.outcome for result in results if result.slip.kind == kind)
        print(f"{kind:9} {sum(tally[each] for each in LOCATED)} of {sum(tally.values())} located: {listed(tally)}")
    tally, count = collections.Counter(result.outcome for result in results), len(results)
    seconds = [result.seconds for result in results]
    print(f"Not counted: {listed(set_aside)}")
    print(f"{count} slips: {listed(tally)}")
    print(f"Located: {(tally[BY_LINE] + tally[BY_VALUE]) / count:.1%} ({tally[BY_LINE] / count:.1%} by the line, "
          f"{tally[BY_VALUE] / count:.1%} by a value alone); {fewest_located(count)} slips must be")
    print(f"Time: median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s")


def study_slips(curling, pool, count, seed):
    results, set_aside = [], collections.Counter()
    waiting = wrong_slips(seed, set_aside)
    while batch := list(itertools.islice(waiting, min(BATCH, count - len(results)))):
        for result in pool.map(functools.partial(follow_slip, curling), batch):
            if result.outcome == BREAKS_DOWN:
                set_aside[BREAKS_DOWN] += 1
            else:
                print(line_about(result), flush=True)
                results.append(result)
    print_summary(results, set_aside)
    outcomes = [result.outcome for result in results]
    return UNTRUE not in outcomes and sum(each in LOCATED for each in outcomes) >= fewest_located(len(results))


def main(curling, count="0", seed="1"):
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        problems = list(filter(None, pool.map(functools.partial(problem_of_right, curling), PROGRAMS)))
        print("\n".join(problems) or f"{len(PROGRAMS)} right programs: exactly their calls, and no fault", flush=True)
        return (int(count) == 0 or study_slips(curling, pool, int(count), int(seed))) and not problems


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
