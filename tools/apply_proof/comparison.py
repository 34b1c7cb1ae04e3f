"""A case taken through `apply` and `destroy`, and held to Heat's record."""

from collections import Counter
from dataclasses import dataclass, field

from .command import Heatc
from .history import heat_record, history_of, load, save
from .judging import differences, judge
from .proxy import Proxy


@dataclass
class Outcome:
    name: str
    misses: list
    counts: Counter = field(default_factory=Counter)
    record: dict | None = None


def changes_from_repeating(history, heatc, step, stage):
    again = heatc.apply(*history.inputs(step))
    if not again["ok"]:
        yield f"fails: {again['reason']}"
        return
    yield from (f"sends {call}" for call in again["writes"])
    steady = [name for name in stage["outputs"] if "console" not in name]
    yield from differences(
        *({name: run["outputs"][name] for name in steady} for run in (stage, again))
    )


def needs_agents(stage):
    return not stage["ok"] and not stage["writes"] and "user_data_format" in stage["reason"]


def heatc_record(cloud, case):
    misses = []
    with history_of(cloud, case) as history, Proxy(history.project.login) as proxy:
        heatc = Heatc(history.project, history.folder, proxy)
        for step in case.steps:
            if step.lose:
                history.lose(step)
            stage = history.note(step.name, heatc.apply(*history.inputs(step)))
            if not stage["ok"]:
                break
            changes = changes_from_repeating(history, heatc, step, stage)
            misses += [f"{step.name}, applied again: {change}" for change in changes]
        has_state = any(history.folder.glob(".heatc/*.db"))
        history.note("destroy", heatc.destroy() if has_state else {"ok": True})
        record = history.record | {"misses": misses}
        save("heatc", case, record)
    return record


def compare(cloud, case, resume):
    """With `resume`, a saved record that holds stands for a new run."""
    if resume and (record := load("heatc", case)):
        outcome = assess(cloud, case, record)
        if not outcome.misses:
            return outcome
    return assess(cloud, case, heatc_record(cloud, case))


def assess(cloud, case, record):
    misses = record["misses"] + [
        f"{step.name}: {stage.get('reason', 'must be refused')}"
        for step, stage in zip(case.steps, record["stages"][1:-1], strict=False)
        if stage["ok"] == step.refused
    ]
    group = "corpus templates" if case.template else "stacks"
    created = record["stages"][1]
    if case.template and needs_agents(created):
        return Outcome(case.name, [], Counter({f"{group} that need Heat's agents": 1}), record)
    heat = heat_record(cloud, case)
    if case.is_local:
        misses += [
            f"sends {call}" for stage in record["stages"] for call in stage.get("writes", ())
        ]
    if case.template and not created["ok"] and not heat["stages"][1]["ok"]:
        group, misses = f"{group} that both refuse", []
    unlike, declared = judge(case, heat, record)
    updates = zip(heat["stages"][2:-1], record["stages"][2:-1], strict=False)
    counts = Counter([group])
    counts.update(
        f"updates that both {'make' if ours['ok'] else 'refuse'}"
        for theirs, ours in updates
        if theirs["ok"] == ours["ok"]
    )
    counts.update(f"cases with a declared difference: {reason}" for reason in declared)
    return Outcome(case.name, misses + unlike, counts, record)
