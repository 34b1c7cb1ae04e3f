"""What a type's rules make of the differences between two definitions."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from heatc.ir.values import MISSING, Path, Unknown, Value
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty, certainly
from heatc.plan.preview.contrast import Contrast, Found
from heatc.plan.preview.instances import Instance
from heatc.plan.preview.results import Effect
from heatc.plan.preview.symbols import at, is_id, member, revealed
from heatc.plan.preview.table import EFFECTS, Keys, Rule


@attrs.frozen
class Finding:
    """A reason for an effect: a difference, or else a rule that holds in any update."""

    effect: Effect
    certainty: Certainty
    found: Found | None = None
    rule: Rule | None = None

    @property
    def replaces(self) -> Certainty:
        if self.effect == "may_replace":
            return min(self.certainty, MAYBE)
        return self.certainty if self.effect == "replace" else NO


@attrs.frozen
class Effects:
    old: Instance
    new: Instance
    contrast: Contrast

    def findings(self) -> list[Finding]:
        rules = self.new.rules.rules
        if any(rule.effect == "none" and self._holds(rule) is YES for rule in rules):
            return []
        differences = list(self._differences())
        findings = [Finding(self._own_effect(one.path), one.certainty, one) for one in differences]
        for rule in rules:
            if rule.effect == "none" or (rule.changed and not differences):
                continue
            if (certainty := self._holds(rule)) is NO:
                continue
            concerned = [
                one for one in differences if any(_overlap(one.path, p) for p in rule.changed)
            ]
            findings += [
                Finding(rule.effect, min(certainty, one.certainty), one, rule) for one in concerned
            ] or [Finding(rule.effect, certainty, None, rule)]
        return findings

    def _differences(self) -> Iterator[Found]:
        old, new = self.old.definition, self.new.definition
        for part in new:
            if self.contrast.differs(old[part], new[part]) is NO:
                continue
            pairs: list[tuple[Path, Value, Value]] = [((part,), old[part], new[part])]
            ours, theirs = revealed(old[part]), revealed(new[part])
            if part == "properties" and isinstance(ours, dict) and isinstance(theirs, dict):
                # Each has its own effect, and one that is null is the same as one that is not set.
                pairs = [
                    ((part, name), member(old[part], name), member(new[part], name))
                    for name in {**ours, **theirs}
                ]
            for path, before, after in pairs:
                for one in self.contrast.differences(before, after):
                    yield one._replace(path=(*path, *one.path))

    def _own_effect(self, path: Path) -> Effect:
        rules = self.new.rules
        if path[0] != "properties":
            return "in_place"
        if path[1:]:
            return rules.on_change.get(str(path[1]), rules.on_other_change)
        # It is not known which of the properties change.
        possible = {*rules.on_change.values(), rules.on_other_change}
        return "in_place" if possible == {"in_place"} else "may_replace"

    def _holds(self, rule: Rule) -> Certainty:
        answers = [self._is(at(self.new.definition, path), wanted) for path, wanted in rule.when]
        return min([YES, *answers, *(self._changed(rule, path) for path in rule.changed)])

    def _is(self, value: Value, wanted: Value) -> Certainty:
        if wanted is not MISSING:
            return self.contrast.differs(wanted, value).negated()
        value = revealed(value)
        return MAYBE if type(value) is Unknown and not is_id(value) else certainly(value)

    def _changed(self, rule: Rule, path: Keys) -> Certainty:
        old, new = self.old.definition, self.new.definition
        if rule.inputs_of:
            return self._inputs_changed(at(old, path), at(new, path), rule.inputs_of)
        if not rule.keys_from:
            return self._changed_at(old, new, path)
        keys = revealed(at(new, rule.keys_from)) or []
        if not isinstance(keys, list) or not all(isinstance(key, str) for key in keys):
            return min(MAYBE, self._changed_at(old, new, path))
        return max((self._changed_at(old, new, (*path, key)) for key in keys), default=NO)

    def _changed_at(self, old: Value, new: Value, path: Keys) -> Certainty:
        if not path:
            return self.contrast.differs(old, new)
        if path[0] != "*":
            return self._changed_at(member(old, path[0]), member(new, path[0]), path[1:])
        before, after = _members(old), _members(new)
        if before is None or after is None:
            return min(MAYBE, self.contrast.differs(old, new))
        return max(
            (self._changed_at(before.get(k), after.get(k), path[1:]) for k in {*before, *after}),
            default=NO,
        )

    def _inputs_changed(self, old: Value, new: Value, config: Keys) -> Certainty:
        """Whether an input that the new config marks had a value, and now has another."""
        before, after = _declared_inputs(self.old, config), _declared_inputs(self.new, config)
        answer = NO
        for name, declared in after.items():
            marked = self._is(member(declared, "replace_on_change"), True)
            if marked and (name in before or member(old, name) is not None):
                values = (_input(old, name, before.get(name)), _input(new, name, declared))
                answer = max(answer, min(marked, self.contrast.differs(*values)))
        return answer


def strongest(findings: list[Finding]) -> Effect:
    """The effect of one difference, for which there may be several reasons."""
    certainty = max(one.certainty for one in findings)
    effects: list[Effect] = [
        "may_replace" if one.effect == "replace" and one.certainty < certainty else one.effect
        for one in findings
    ]
    return max(effects, key=EFFECTS.index)


def _overlap(path: Path, pattern: Keys) -> bool:
    return all(key in ("*", step) for step, key in zip(path, pattern, strict=False))


def _members(value: Value) -> dict[str | int, Value] | None:
    value = revealed(value)
    if isinstance(value, list):
        return dict(enumerate(value))
    return (
        None if type(value) is Unknown else dict(value.items()) if isinstance(value, dict) else {}
    )


def _declared_inputs(instance: Instance, config: Keys) -> dict[str, Value]:
    """The inputs of a config that the same plan makes."""
    ref = revealed(at(instance.definition, config))
    found = instance.side.instances.get(ref.args[0]) if is_id(ref) else None
    listed = revealed(at(found.definition, ("properties", "inputs"))) if found else None
    if not isinstance(listed, list):
        return {}
    named = ((revealed(member(one, "name")), one) for one in listed)
    return {name: one for name, one in named if isinstance(name, str)}


def _input(values: Value, name: str, declared: Value) -> Value:
    given = member(values, name)
    return member(declared, "default") if given is None else given
