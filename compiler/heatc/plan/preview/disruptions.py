"""Finding the rebuilds, restarts, detachments and losses of data that come with a change."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import assert_never

from heatc.intrinsics import logic
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.values import Unknown, Value
from heatc.plan.preview import heat_updates as heat
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty, certainly
from heatc.plan.preview.contrast import Contrast
from heatc.plan.preview.instances import Instance
from heatc.plan.preview.results import Disruption
from heatc.plan.preview.symbols import at, is_id, member, revealed
from heatc.plan.preview.table import Keys
from heatc.plan.preview.verdicts import Verdict

# Equal to anything that existed before the update, for all that is known.
_CHOSEN_BY_THE_CLOUD = Unknown(Op.UNSURE, ("",), types.ANY)
# Members that differ are tried against each other only up to this many pairs.
_MOST_PAIRS = 2500


def in_place(
    old: Instance, new: Instance, verdict: Verdict, contrast: Contrast
) -> Iterator[Disruption]:
    """What an update does to a resource that keeps its id."""
    if not verdict.findings or verdict.replaced is YES:
        return
    is_sure = old.exists is True and new.exists is True and not new.approximate
    for trigger in heat.TRIGGERS.get(new.rules.class_name, ()):
        if fires := _fires(trigger, old, new, contrast):
            yield Disruption(
                kind=trigger.kind,
                path=("properties", *trigger.path),
                reason=trigger.reason,
                certain=fires is YES and trigger.certain and is_sure and not verdict.replaced,
            )


def of_removal(old: Instance, removed: Certainty) -> Iterator[Disruption]:
    """What comes apart when a resource goes, unless its policy keeps it in the cloud."""
    link = heat.LINKS.get(old.rules.class_name)
    if link is None or not removed:
        return
    if revealed(at(old.definition, ("policies", "deletion"))) == "Retain":
        return
    if joins := _is_set(_property(old, link.path)) if link.path else YES:
        certain = min(joins, removed) is YES and old.exists is True
        yield Disruption(kind="detach", path=(), reason=link.reason, certain=certain)


def _grows(old: Value, new: Value) -> Certainty:
    old, new = revealed(old), revealed(new)
    if isinstance(old, (int, float)) and isinstance(new, (int, float)):
        return certainly(new > old)
    return MAYBE


def _property(instance: Instance, path: Keys) -> Value:
    return at(instance.definition, ("properties", *path))


def _is_set(value: Value) -> Certainty:
    value = revealed(value)
    return MAYBE if type(value) is Unknown and not is_id(value) else certainly(value)


def _fires(trigger: heat.Trigger, old: Instance, new: Instance, contrast: Contrast) -> Certainty:
    before, after = _property(old, trigger.path), _property(new, trigger.path)
    if not (changed := contrast.differs(before, after)):
        return NO
    match trigger.test:
        case heat.Changes(policy):
            if policy is None:
                return changed
            return min(changed, contrast.differs(policy[1], _property(new, policy[:1])).negated())
        case heat.Leaves():
            return min(changed, _is_set(before))
        case heat.Grows():
            return _grows(before, after)
        case heat.LosesMember() as test:
            return min(changed, _loses_member(revealed(before), revealed(after), test, contrast))
        case _:
            assert_never(trigger.test)


def _loses_member(old: Value, new: Value, test: heat.LosesMember, contrast: Contrast) -> Certainty:
    if not old:
        return min(MAYBE, _is_set(new)) if test.has_default else NO
    new = new or []
    if not (isinstance(old, list) and isinstance(new, list)):
        return MAYBE
    # A server that was given no network at all has no interface to lose.
    old = [one for one in old if revealed(member(one, "allocate_network")) != "none"]
    gone, come = _without_equals(old, new, contrast)
    if len(gone) * len(come) > _MOST_PAIRS:
        return MAYBE
    answer = NO
    for one in gone:
        likeness = [_is_counterpart(one, other, test, contrast) for other in come]
        kept = max(likeness, default=NO)
        if kept is YES:
            del come[likeness.index(YES)]
        answer = max(answer, min(kept.negated(), MAYBE if logic.may_be_absent(one) else YES))
    return answer


def _without_equals(
    old: list[Value], new: list[Value], contrast: Contrast
) -> tuple[list[Value], list[Value]]:
    """The members of each list that the other lacks, in whatever order they stand."""
    waiting: dict[int, list[Value]] = defaultdict(list)
    for one in new:
        waiting[contrast.identity(one)].append(one)
    gone = []
    for one in old:
        if equals := waiting[contrast.identity(one)]:
            equals.pop()
        else:
            gone.append(one)
    return gone, [one for left in waiting.values() for one in left]


def _is_counterpart(
    old: Value, new: Value, test: heat.LosesMember, contrast: Contrast
) -> Certainty:
    old, new = revealed(old), revealed(new)
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return contrast.differs(old, new).negated()
    answer = YES
    for key in {*old, *new}.difference(test.ignored):
        before, after = member(old, key), member(new, key)
        if key in test.filled_in and after is None:
            continue
        if key in test.filled_in and before is None:
            before = _CHOSEN_BY_THE_CLOUD
        same = contrast.differs(before, after).negated()
        answer = min(answer, max(same, MAYBE) if key in test.doubtful else same)
    return answer
