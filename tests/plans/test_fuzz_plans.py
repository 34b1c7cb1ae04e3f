"""Mutated plans and answers give a result or a PlanError, and never anything else.

HEATC_FUZZ_SECONDS runs it for that long instead of for a fixed number of inputs.
"""

import contextlib
import faulthandler
import itertools
import json
import os
import random
import time

from plan_support import HERE, VECTORS

import heatc
from heatc.plan.reader import ARITIES, STYLES

SECONDS = float(os.environ.get("HEATC_FUZZ_SECONDS", "0"))
ROUNDS = 1500
LONGEST_ROUND = 120
ODD = [
    *(None, True, False, 0, 1, -1, 2, 10**400, 0.5, -0.0, 1e308, [], {}, [[]], [None], {"": {}}),
    *("", " ", "*", "/", "a/*", "0", "-1", "9" * 5000, "nan", "1e999", "\ud800", "\x00", "(", "[["),
    *({"$op": "number", "args": [name]} for name in ("NaN", "Infinity")),
    {"$op": "omit", "args": []},
    *ARITIES,
    *(style for _, styles in STYLES.values() for style in styles),
    *("string", "integer", "number", "boolean", "list", "map", "any", "start", "end", "resource"),
]
KEYS = [
    *("type", "default", "required", "lenient", "open", "shapes", "items", "values", "fields"),
    *("moves", "dropped", "constraints", "range", "length", "modulo", "allowed", "pattern"),
    *("format", "append", "wrap", "when", "members", "body", "external_id", "secret", "error"),
    *("ref", "attributes", "echoes", "ref_property"),
]


def seeds():
    found = [json.loads(path.read_text()) for path in sorted(HERE.glob("fixtures/*/*.json"))]
    for vector in VECTORS.values():
        plan = vector["plan"]
        if "refused" in vector["expected"]:
            continue
        if plan["steps"] or plan["inputs"]:
            found += [vector] * 4
        else:
            # One case at a time, so that a mutation is likely to be in what is evaluated.
            found += (
                vector | {"plan": plan | {"outputs": {name: output}}}
                for name, output in plan["outputs"].items()
            )
    return [json.dumps({key: one[key] for key in ("plan", "inputs", "cloud")}) for one in found]


def places(data):
    """Each container in the data, with each of its keys or indexes."""
    if isinstance(data, (list, dict)):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def mutate(case, other, rng):
    plan = case["plan"]
    parts = [plan[key] for key in ("steps", "outputs", "values", "inputs") if key in plan]
    scope = rng.choices([parts, [case["cloud"], case["inputs"]], [plan]], [6, 2, 1])[0]
    spots = [spot for part in scope for spot in places(part)] or list(places(plan))
    holder, key = rng.choice(spots)
    donor, at = rng.choice([*places(other["plan"]["outputs"]), *spots])
    new = json.loads(json.dumps(rng.choice([rng.choice(ODD), donor[at]])))
    old = holder[key]
    match rng.randrange(8):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.insert(key, new)
        case 1 | 2 if isinstance(holder, dict):
            holder[rng.choice(KEYS)] = new
        case 3:
            holder[key] = {"$op": "secret", "args": [old], "type": "any"}
        case 4:
            name = rng.choice(list(ARITIES))
            args = [old, new, rng.choice(ODD[:16])][: ARITIES[name][0]]
            holder[key] = {"$op": name, "args": rng.sample(args, len(args)), "type": "any"}
        case _:
            holder[key] = new


def damage(text, rng):
    at = rng.randrange(len(text))
    return text[:at] + rng.choice(["", '"', "]", "{", "\\", "NaN", "e999"]) + text[at + 1 :]


def attempt(text, case):
    """Whether the plan was run."""
    try:
        plan = heatc.Plan.from_json(text)
        drivers = [heatc.SimulatingDriver(plan)]
        with contextlib.suppress(heatc.PlanError):
            drivers.append(heatc.ReplayDriver(case["cloud"]))
        for driver in drivers:
            result = heatc.execute(plan, driver, inputs=case["inputs"], workers=1)
            json.dumps([result.resources, result.outputs, result.failed, result.output_errors])
    except heatc.PlanError:
        return False
    return True


def test_fuzz_plans_and_answers():
    texts, deadline, ran = seeds(), time.monotonic() + SECONDS, 0
    for number in itertools.count():
        if time.monotonic() > deadline if SECONDS else number == ROUNDS:
            break
        rng = random.Random(number)
        case, other = (json.loads(rng.choice(texts)) for _ in range(2))
        case["plan"]["operations"] = list(ARITIES)
        for _ in range(rng.choice([1, 1, 2, 4])):
            mutate(case, other, rng)
        text = json.dumps(case["plan"])
        text = damage(text, rng) if rng.random() < 0.05 else text
        # A hang ends the process with every thread's stack.
        faulthandler.dump_traceback_later(LONGEST_ROUND, exit=True, file=2)
        try:
            ran += attempt(text, case)
        except Exception as problem:
            problem.add_note(
                f"input {number}: {text}\n{json.dumps([case['inputs'], case['cloud']])}"
            )
            raise
        finally:
            faulthandler.cancel_dump_traceback_later()
    print(f"{number:,} inputs, of which {ran:,} ran")
    assert number / 5 < ran < number
