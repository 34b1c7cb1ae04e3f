"""Runs that are killed or whose calls are spoilt. The next run must end where Heat's did."""

import random
import re
from collections import Counter
from dataclasses import dataclass

from .command import Heatc
from .comparison import Outcome
from .history import heat_record, history_of, load, save
from .judging import judge, leftovers
from .proxy import Fault, Proxy

KILLS = [Fault.KILL_BEFORE, Fault.KILL_DURING, Fault.KILL_AFTER]
SPOILERS = [fault for fault in Fault if fault not in KILLS]
SPOILT_WRITES, SPOILT_READS = 0.35, 0.08


@dataclass(frozen=True)
class Life:
    """A stack from its create to its destroy, with a chooser of faults for each of those runs."""

    seed: int
    name: str
    choosers: list
    # The step after whose mishap the stack is destroyed, and not applied again.
    abandoned_at: int | None = None


def kill_at(point, fault):
    return lambda write: fault if write == point else None


def spoil(chance):
    def choose(write):
        spoilt = chance.random() < (SPOILT_WRITES if write else SPOILT_READS)
        return chance.choice(SPOILERS) if spoilt else None

    return choose


def lives(case, undisturbed, seed):
    """The lives of a case. The points are drawn from the writes of its undisturbed record."""
    chance = random.Random(f"{seed} {case.name}")
    points = []
    for stage in undisturbed["stages"][1:]:
        every = [(n, fault) for n in range(1, len(stage["writes"]) + 1) for fault in KILLS]
        chance.shuffle(every)
        points.append([kill_at(*point) for point in every])
    for number in range(case.kills):
        yield Life(seed, f"killed {number + 1}", [each.pop() for each in points])
    for number, step in enumerate(case.steps):
        choosers = [None] * number + [points[number].pop()]
        yield Life(seed, f"killed in `{step.name}`, then destroyed", choosers, number)
    for number in range(2):
        yield Life(
            seed, f"spoilt {number + 1}", [spoil(random.Random(chance.random())) for _ in points]
        )


def disturbed_record(cloud, case, life):
    counts, story = Counter(), []

    def disturbed(name, run, chooser):
        result = run(chooser)
        faults = [fault for fault, _ in result["faults"]]
        counts.update(f"faults: {fault}" for fault in faults)
        if any(kill.value in faults for kill in KILLS):
            counts["kills"] += 1
        elif faults:
            counts[f"spoilt runs that {'finished' if result['ok'] else 'left it to the next'}"] += 1
        elif chooser:
            counts["runs that ended before their fault"] += 1
        story.extend(f"{name}: {fault}: {call}" for fault, call in result["faults"])
        if "Traceback" in result.get("reason", ""):
            misses.append(f"{name}: {result['reason']}")
        return result

    misses = []
    with history_of(cloud, case) as history, Proxy(history.project.login) as proxy:
        heatc = Heatc(history.project, history.folder, proxy)
        runs = [
            (step.name, lambda faults, step=step: heatc.apply(*history.inputs(step), faults))
            for step in case.steps
        ]
        runs.append(("destroy", heatc.destroy))
        for number, chooser in enumerate(life.choosers):
            name, run = runs[number]
            result = disturbed(name, run, chooser)
            if number == life.abandoned_at:
                stage = history.note("destroy", heatc.destroy())
            else:
                stage = history.note(name, result if result["ok"] else run(None))
            if not stage["ok"]:
                misses.append(f"{stage['name']}: the next run fails: {stage['reason']}")
                break
    return history.record | {"story": story, "counts": counts, "misses": misses}


def misses_of(cloud, case, life, record):
    if record["misses"]:
        return record["misses"]
    if life.abandoned_at is None:
        return judge(case, heat_record(cloud, case), record)[0]
    return leftovers(record)


def live(cloud, case, life, resume):
    side = re.sub(r"\W+", "-", f"seed {life.seed} {life.name}")
    record = load(side, case) if resume else None
    if record is None or misses_of(cloud, case, life, record):
        record = disturbed_record(cloud, case, life)
        save(side, case, record)
    misses = misses_of(cloud, case, life, record)
    counts = Counter(record["counts"])
    return Outcome(f"{case.name}, {life.name}", misses and misses + record["story"], counts)
