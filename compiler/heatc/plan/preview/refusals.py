"""The updates that an engine refuses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from heatc.diagnostics.wording import listing
from heatc.intrinsics import logic
from heatc.intrinsics.operation import is_failure
from heatc.ir.values import MISSING, OMIT, Unknown, Value
from heatc.plan.preview import aws_updates
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty
from heatc.plan.preview.contrast import Contrast
from heatc.plan.preview.heat_updates import VOLUME
from heatc.plan.preview.instances import Instance
from heatc.plan.preview.symbols import at, member, revealed
from heatc.plan.preview.verdicts import Verdict

Reasons = Iterator[tuple[str, Certainty]]


def failures(new: Instance) -> Reasons:
    """What could not be checked until the inputs had values."""
    values = [*map(new.interpreter.value, new.step.checks), new.exists, new.names]
    values += new.definition.values()
    if fault := next(filter(is_failure, values), None):
        yield f"it cannot be made: {fault.args[0]}", YES


def of_update(old: Instance, new: Instance, verdict: Verdict, contrast: Contrast) -> Reasons:
    if verdict.with_its_stack and verdict.replaced is YES:
        return
    if verdict.retyped and new.side.plan.target == "aws":
        if verdict.replaced is YES:
            yield f"its type cannot change from `{old.step.type}` to `{new.step.type}`", YES
        return
    if not verdict.retyped:
        yield (
            "its `external_id` cannot be added, changed or removed",
            contrast.differs(old.external_id, new.external_id),
        )
        if new.step.external_id is not None:
            return
        yield from _immutable_parameters(old, new, contrast)
    immutable: dict[str, Certainty] = {}
    for one in verdict.findings:
        if one.effect == "immutable":
            name = ".".join(map(str, one.found.path[1:2])) if one.found else ""
            immutable[name] = max(one.certainty, immutable.get(name, NO))
    if new.side.plan.target == "aws":
        yield from _refused_by_aws(old, new, verdict, contrast, immutable)
    else:
        yield from ((_is_immutable(name), certainty) for name, certainty in immutable.items())
    yield from _restricted(new, verdict)
    yield from _shrunk_volume(old, new, verdict)
    yield from _fixed_name(old, new, verdict, contrast)


def _is_immutable(name: str) -> str:
    return f"property `{name}` is immutable"


def _refused_by_aws(
    old: Instance,
    new: Instance,
    verdict: Verdict,
    contrast: Contrast,
    immutable: Mapping[str, Certainty],
) -> Reasons:
    """A resource that is made anew takes any values. A custom one is never asked to be."""
    is_custom = new.rules.on_other_change == "may_replace"
    is_kept = YES if is_custom else verdict.replaced.negated()
    for name, certainty in immutable.items():
        if not aws_updates.only_spells_out_default(old, new, name):
            yield _is_immutable(name), min(certainty, is_kept)
    for reason, certainty in aws_updates.refused_in_place(old, new, contrast):
        yield reason, min(certainty, is_kept)


def _old_parameter(old: Instance, name: str) -> Value:
    """A plan has the values of immutable parameters, of inputs, and of what a parent passes."""
    if name in old.step.immutable:
        return old.interpreter.value(old.step.immutable[name])
    if old.parent is None:
        return old.side.parameter(name)
    passed = member(old.definition["properties"], name)
    return MISSING if passed is None else passed


def _immutable_parameters(old: Instance, new: Instance, contrast: Contrast) -> Reasons:
    for name, expr in new.step.immutable.items():
        if (before := _old_parameter(old, name)) is not MISSING:
            changed = contrast.differs(before, new.interpreter.value(expr))
            yield (
                f"parameter `{name}` is immutable",
                min(changed, MAYBE if new.approximate else YES),
            )


def unknown_parameters(old: Instance, new: Instance) -> Iterator[str]:
    """The assumption about parameters that have only now become immutable."""
    if names := [name for name in new.step.immutable if _old_parameter(old, name) is MISSING]:
        owner = f" of `{new.address}`" if new.address else ""
        yield (
            f"newly immutable parameters{owner} are assumed unchanged, "
            f"as the old plan does not hold them: {listing(names)}"
        )


def _restricted(new: Instance, verdict: Verdict) -> Reasons:
    actions = revealed(new.interpreter.value(new.step.policies.get("restricted_actions")))
    if not isinstance(actions, list):
        return
    if "replace" in actions:
        yield "`restricted_actions` forbids replacing it", verdict.replaced
    if "update" in actions:
        # Heat updates a nested stack or a group every time.
        updated = YES if new.is_stack else verdict.updated
        yield "`restricted_actions` forbids updating it", min(updated, verdict.replaced.negated())


def _shrunk_volume(old: Instance, new: Instance, verdict: Verdict) -> Reasons:
    if new.rules.class_name != VOLUME:
        return
    before, after = (revealed(at(one.definition, ("properties", "size"))) for one in (old, new))
    if isinstance(before, int) and isinstance(after, int) and after < before:
        is_kept = verdict.replaced.negated()
        yield "a volume's `size` cannot shrink", min(is_kept, MAYBE if new.approximate else YES)


def _fixed_name(old: Instance, new: Instance, verdict: Verdict, contrast: Contrast) -> Reasons:
    rules = new.rules
    certain = (rules.name_property,) if rules.name_property else rules.unique_properties
    names = certain or rules.perhaps_unique_properties
    if not names or not verdict.replaced or verdict.retyped:
        return
    clash = min(_is_set_and_same(old, new, name, contrast) for name in names)
    # If only the name can bring a replacement about, the new resource has another.
    own = [("properties", name) for name in names]
    others = max(
        (
            one.replaces
            for one in verdict.findings
            if not one.found or one.found.path[:2] not in own
        ),
        default=NO,
    )
    reason = (
        f"it must be replaced, but its {listing(names)} stay{'' if names[1:] else 's'} the same"
    )
    yield reason, min(others, clash, YES if certain else MAYBE)


def _is_set_and_same(old: Instance, new: Instance, name: str, contrast: Contrast) -> Certainty:
    before, after = (at(one.definition, ("properties", name)) for one in (old, new))
    plain = revealed(after)
    if plain is None or plain is OMIT or plain == "":
        return NO
    is_set = MAYBE if type(plain) is Unknown and logic.may_be_absent(plain) else YES
    return min(is_set, contrast.differs(before, after).negated())
