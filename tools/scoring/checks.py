"""The five comparisons. Each raises a Miss, or may give a remark on how the case held."""

import functools
import json
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from case_files import Case, laid_out

from .overruled import amended
from .trial import Miss, Runner, Trial, inputs, values

# The fates that a prediction with a "may" leaves open.
COVERS = {"may_update": {"none", "update"}, "may_replace": {"none", "update", "replace"}}


def points_at(diagnostic: dict[str, Any], place: str) -> bool:
    file, _, lines = place.rpartition(":")
    first, _, last = lines.partition("-")
    return any(
        os.path.normpath(spot["file"]) == file and int(first) <= spot["line"] <= int(last or first)
        for spot in [diagnostic, *diagnostic.get("related", ())]
    )


def check_verdict(trial: Trial) -> str | None:
    case = trial.case
    status, out = trial.heatc("check", *inputs(case), "--format", "json", allowed=(0, 1))
    found = json.loads(out)["diagnostics"]
    errors = [one for one in found if one["severity"] == "error"]
    if bool(errors) != (status == 1):
        raise Miss(f"exit status {status} with {len(errors)} errors")
    if errors and case["verdict"] in ("accept", "warn"):
        raise Miss("false error: {file}:{line} {code}: {message}".format(**errors[0]))
    if case["verdict"] == "accept":
        return "accepted with warnings" if found else None
    wanted = errors if case["verdict"] == "reject" else found
    if not wanted:
        raise Miss(f"nothing reported, wanted {case['verdict']}")
    for place in case.get("at", ()):
        if not any(points_at(one, place) for one in wanted):
            raise Miss(f"nothing reported at {place}")
    if "code" in case and not any(one["code"] == case["code"] for one in wanted):
        raise Miss(f"no {case['code']} reported")
    for word in case.get("mentions", ()):
        if not any(word in f"{one['message']} {one.get('help')}" for one in wanted):
            raise Miss(f"no message mentions {word}")
    return None


def check_dependencies(trial: Trial) -> None:
    _, out = trial.heatc("graph", *inputs(trial.case), "--format", "json")
    edges = [edge for edge in json.loads(out)["edges"] if "/" not in edge["from"] + edge["to"]]
    every = {(edge["from"], edge["to"]) for edge in edges}
    written = {(edge["from"], edge["to"]) for edge in edges if edge["why"] != "implicit"}
    explicit, implicit, at_most = (
        set(map(tuple, trial.case["heat"]["deps"][kind]))
        for kind in ("explicit", "implicit", "implicit_at_most")
    )
    if written != explicit:
        missing, extra = sorted(explicit - written), sorted(written - explicit)
        raise Miss(f"missing {missing[:3]}, extra {extra[:3]}")
    if extra := sorted(every - written - at_most):
        raise Miss(f"extra implicit {extra[:3]}")
    # An implicit edge may be left out where other edges give the same order.
    while (
        further := {(start, end) for start, via in every for other, end in every if via == other}
        - every
    ):
        every |= further
    if implicit - every:
        raise Miss(f"missing implicit {sorted(implicit - every)[:3]}")


def first_difference(wanted: Any, given: Any, path: str) -> str | None:
    """Where two values differ. A key that is null equals a key that is absent."""
    if isinstance(wanted, dict) and isinstance(given, dict):
        parts = [(key, wanted.get(key), given.get(key)) for key in wanted | given]
    elif isinstance(wanted, list) and isinstance(given, list) and len(wanted) == len(given):
        parts = list(zip(range(len(wanted)), wanted, given, strict=True))
    elif wanted == given and isinstance(wanted, bool) == isinstance(given, bool):
        return None
    else:
        return f"{path}: Heat has {wanted!r:.100}, heatc {given!r:.100}"
    differences = (first_difference(one, other, f"{path}.{key}") for key, one, other in parts)
    return next(filter(None, differences), None)


def check_order(case: Case, started: Iterable[str]) -> None:
    """All that is inside a root resource starts after all that is inside what it needs."""
    roots = [address.split("/")[0] for address in started]
    last = {root: place for place, root in enumerate(roots)}
    edges = case["heat"].get("deps", {})
    for waiting, needed in edges.get("explicit", []) + edges.get("implicit", []):
        if waiting in last and roots.index(waiting) < last.get(needed, -1):
            raise Miss(f"{waiting} started before all of {needed}")


def check_run(trial: Trial, late: bool = False) -> None:
    case, recorded = trial.case, trial.case["heat"]["run"]
    plan, cloud = trial.scratch / "plan.json", trial.scratch / "cloud.json"
    cloud.write_text(json.dumps(recorded["cloud"]))
    if late:
        left_open = [word for name in case["parameters"] for word in ("--input", name)]
        trial.heatc("compile", *inputs(case | {"parameters": {}}), *left_open, "-o", plan)
    else:
        trial.heatc("compile", *inputs(case), "--embed-secrets", "-o", plan)
    flags = ["--replay", cloud, "--show-secrets", "--format", "json"]
    late_values = values(case, case["folder"]) if late else []
    result = json.loads(trial.heatc("run", plan, *late_values, *flags, apart=True)[1])
    check_order(case, result["resources"])
    for part in ("outputs", "resources"):
        wanted, given = recorded[part], result[part]
        if part == "resources":
            wanted, given = (
                {address: resource["properties"] for address, resource in side.items()}
                for side in (wanted, given)
            )
        if difference := first_difference(wanted, given, part):
            raise Miss(difference)


def check_update(trial: Trial) -> str | None:
    case = trial.case
    before, after = trial.scratch / "before.json", trial.scratch / "after.json"
    trial.heatc("compile", *inputs(case), "--embed-secrets", "-o", before)
    trial.heatc("compile", *inputs(case | case["update"]), "--embed-secrets", "-o", after)
    refused = case["heat"].get("update", "ok") != "ok"
    _, out = trial.heatc(
        "diff", before, after, "--format", "json", allowed=[int(refused)], apart=True
    )
    predicted = {change["address"]: change["action"] for change in json.loads(out)["changes"]}
    if refused:
        return None
    fates = case.get("fates") or case["heat"].get("fates", {})
    for address in fates | predicted:
        fate, action = fates.get(address, "no such resource"), predicted.get(address, "none")
        if fate not in COVERS.get(action, {action}):
            raise Miss(f"{address}: Heat did {fate}, heatc said {action}")
    return "with a 'may'" if COVERS.keys() & predicted.values() else None


class Check(NamedTuple):
    compare: Callable[[Trial], str | None]
    applies: Callable[[Case], bool]


CHECKS = {
    "verdict": Check(check_verdict, lambda case: True),
    "deps": Check(check_dependencies, lambda case: "deps" in case["heat"]),
    "run": Check(check_run, lambda case: "run" in case["heat"]),
    "late": Check(functools.partial(check_run, late=True), lambda case: "run" in case["heat"]),
    "update": Check(check_update, lambda case: "update" in case["heat"] or "fates" in case),
}


def hold(check: str, case: Case, runner: Runner) -> str | None:
    """Makes one comparison for one case."""
    with laid_out(case) as ready, tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        return CHECKS[check].compare(Trial(amended(ready, check, scratch), scratch, runner))
