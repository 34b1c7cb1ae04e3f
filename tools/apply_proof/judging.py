"""What is wrong with a record of heatc, given Heat's record of the same case."""

import json
import re

from .normal_form import COUNTERS, normal_form

ABSENT = object()
SHOWN = 300


def shown(value):
    return "nothing" if value is ABSENT else json.dumps(value, ensure_ascii=False)[:SHOWN]


def differences(wanted, found, path=""):
    if isinstance(wanted, dict) and isinstance(found, dict):
        for key in wanted | found:
            yield from differences(wanted.get(key, ABSENT), found.get(key, ABSENT), f"{path}/{key}")
    elif isinstance(wanted, list) and isinstance(found, list) and len(wanted) == len(found):
        for index, pair in enumerate(zip(wanted, found, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif wanted != found or type(wanted) is not type(found):
        yield f"{path}: {shown(found)} in place of {shown(wanted)}"


def by_id(resources, without=()):
    """The resources as they were read, with their lists in one order."""

    def tidy(value):
        if isinstance(value, dict):
            return {key: tidy(member) for key, member in value.items() if key not in without}
        if isinstance(value, list):
            return sorted(map(tidy, value), key=lambda member: json.dumps(member, sort_keys=True))
        return value

    return {f"{kind} {each['id']}": tidy(each) for kind in resources for each in resources[kind]}


def leftovers(record):
    """How the project differs at the end from what it was."""
    first, last = (by_id(record["stages"][end]["resources"], COUNTERS) for end in (0, -1))
    return [f"not as it was: {difference}" for difference in differences(first, last)]


def unlike_heat(case, heat, record):
    """Each difference, under the first stage that shows it."""
    seen = set()
    stages = zip(record["stages"], normal_form(case, heat), normal_form(case, record), strict=False)
    for number, (stage, wanted, found) in enumerate(stages):
        if wanted["ok"] != found["ok"]:
            reason = stage.get("reason") or heat["stages"][number].get("reason")
            yield f"{stage['name']}: only {'Heat' if wanted['ok'] else 'heatc'} succeeds: {reason}"
            return
        # heatc refuses before it makes anything, where Heat may fail halfway through the create.
        if number == 1 and not wanted["ok"]:
            continue
        for difference in differences(wanted, found):
            if difference not in seen:
                seen.add(difference)
                yield f"{stage['name']}: {difference}"


def judge(case, heat, record):
    """The misses, and the reasons for those differences that the case declares."""
    misses, declared = [], set()
    for difference in unlike_heat(case, heat, record):
        reasons = {why for pattern, why in case.differs.items() if re.search(pattern, difference)}
        declared |= reasons
        if not reasons:
            misses.append(difference)
    return misses + ([] if case.retains else leftovers(record)), declared
