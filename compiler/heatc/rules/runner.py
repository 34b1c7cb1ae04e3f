"""Running the rules over a model.

A rule only says what is wrong. The runner tries each arm of an open condition, decides how severe
a finding is, adds the chain of nested stacks, and keeps secrets out of the words.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import CORE_CODES, OFF_BY_DEFAULT
from heatc.diagnostics.diagnostic import Diagnostic, Related, Subject
from heatc.diagnostics.wording import name_proposed_by, remedy_of
from heatc.ir.nodes import Call
from heatc.model.cases import Case, Choice, each_case
from heatc.model.model import Model
from heatc.model.records import ResourceInstance
from heatc.model.situation import Situation
from heatc.model.stack_views import WholeStack
from heatc.model.views import CallView, ResourceView
from heatc.rules.loading import rules_for
from heatc.rules.rule import Finding, Rule, spot_of

_WITHHELD = "; the details are left out, as they may show a hidden value"


class Result(NamedTuple):
    diagnostic: Diagnostic
    # Set if this resource is certain to be refused wherever it exists, whatever the secrets are.
    refused: ResourceInstance | None = None


class _Sighting(NamedTuple):
    """A finding in one case, with the choices that had been made when the rule gave it."""

    diagnostic: Diagnostic
    situation: Situation
    choices: tuple[Choice, ...]
    rests_on_secret: bool


class _Tried(NamedTuple):
    """One case: its findings by their identity, and all its choices."""

    sightings: dict[object, _Sighting]
    choices: frozenset[int]
    fails_anyway: bool


def run_rules(
    model: Model, switches: Mapping[str, bool], checkpoint: Callable[[], None]
) -> Iterator[Result]:
    """`switches` turn codes on and off. A rule's own name counts over the code that covers it."""
    types = {one.resolved.name for one in model.resources if isinstance(one.resolved, ResourceType)}
    rules = rules_for(model.target, types, model.snapshot)
    rules = [rule for rule in rules if _is_on(rule, switches)]
    yield from _on_resources(model, [rule for rule in rules if rule.kind == "resource"], checkpoint)
    yield from _on_calls(model, [rule for rule in rules if rule.kind == "call"])
    case = Case(model, model.today, Situation())
    for rule in (rule for rule in rules if rule.kind == "stack"):
        yield from (Result(found) for found, _ in _judge(rule, WholeStack(case), case))


def _is_on(rule: Rule, switches: Mapping[str, bool]) -> bool:
    usually = not rule.traits.get("off_by_default") and rule.code not in OFF_BY_DEFAULT
    if rule.traits.get("severity") == "error" and rule.code in CORE_CODES:
        # Such an error stops a plan whatever is said of its code, so it must still be found.
        return usually if rule.name == rule.code else switches.get(rule.name, usually)
    return switches.get(rule.name, switches.get(rule.code, usually))


def _on_resources(
    model: Model, rules: Sequence[Rule], checkpoint: Callable[[], None]
) -> Iterator[Result]:
    # The schemas' own rules go first, as their faults are the first that a deploy meets.
    rules = sorted(
        rules, key=lambda one: (one.traits.get("only_if_sound", False), not one.has_fixed_texts)
    )
    by_type: dict[str, list[Rule]] = {}
    for record in model.resources:
        checkpoint()
        name = record.resolved.name if isinstance(record.resolved, ResourceType) else ""
        if name not in by_type:
            by_type[name] = [one for one in rules if not one.subjects or name in one.subjects]
        case = Case(model, record.place.world, record.situation)
        view, has_fault = ResourceView(case, record), False
        is_readable = view.is_readable
        for rule in by_type[name]:
            if not (is_readable or rule.traits.get("always")):
                continue
            if has_fault and rule.traits.get("only_if_sound"):
                continue
            for found, is_refusal in _judge(rule, view, case):
                has_fault = has_fault or is_refusal or found.severity == "error"
                yield Result(found, record if is_refusal else None)


def _on_calls(model: Model, rules: Sequence[Rule]) -> Iterator[Result]:
    by_op: dict[object, list[Rule]] = defaultdict(list)
    for rule in rules:
        for op in rule.subjects:
            by_op[op].append(rule)
    for instance in model.instances:
        for expr, value, situation in instance.evaluated.values():
            if type(expr) is Call and expr.op in by_op:
                case = Case(model, instance.place.world, situation)
                view = CallView(case, instance, expr, value)
                for rule in by_op[expr.op]:
                    for found, _ in _judge(rule, view, case):
                        yield Result(found)


def _judge(rule: Rule, view: object, case: Case) -> list[tuple[Diagnostic, bool]]:
    """Each finding, and whether the subject fails wherever it exists."""
    # Nearly every rule finds nothing and meets no open condition, so that is tried cheaply first.
    if case.answers or case.has_seen_secret or case.has_used_secret:
        case.restart(())
    for _ in rule.check(view):
        break
    else:
        if not case.answers or (rule.traits.get("in_every_case") and not case.fails_anyway):
            return []
    return _judge_each_case(rule, view, case)


def _judge_each_case(rule: Rule, view: object, case: Case) -> list[tuple[Diagnostic, bool]]:
    def sightings() -> dict[object, _Sighting]:
        seen: dict[object, _Sighting] = {}
        for finding in rule.check(view):
            one = _sighting(rule, finding, case)
            span = one.diagnostic.span
            seen.setdefault((span.file.path, span.line, span.column, finding.detail), one)
        return seen

    tried, is_partial = [], False
    for seen, is_partial in each_case(case, sightings):  # noqa: B007
        tried.append(_Tried(seen, _identities(case, case.choices), case.fails_anyway))
    return list(_verdicts(rule, case, tried, is_partial))


def _identities(case: Case, choices: Sequence[Choice]) -> frozenset[int]:
    return frozenset(case.model.solver.identities.of(one.guard.value) for one in choices)


def _verdicts(
    rule: Rule, case: Case, tried: list[_Tried], is_partial: bool
) -> Iterator[tuple[Diagnostic, bool]]:
    first: dict[object, _Sighting] = {}
    for one in tried:
        first = one.sightings | first
    # Where the stack fails anyway, it does not matter that the rule finds nothing.
    alive = [one for one in tried if not one.fails_anyway]
    everywhere = {
        key
        for key, sighting in first.items()
        if not sighting.choices or (not is_partial and all(key in one.sightings for one in alive))
    }
    # Different faults in different arms are together as certain as one fault in all of them.
    every_case_has_an_error = not is_partial and all(
        any(
            key not in everywhere and found.diagnostic.severity == "error"
            for key, found in one.sightings.items()
        )
        for one in alive
    )
    for key, sighting in first.items():
        found, situation = sighting.diagnostic, sighting.situation
        if not any(key in one.sightings for one in alive) and sighting.choices:
            continue
        if any(
            one.sightings[key].diagnostic.severity == "warning"
            for one in alive
            if key in one.sightings
        ):
            found = found.only_when()
        if key in everywhere or (every_case_has_an_error and found.severity == "error"):
            is_refusal = found.severity == "error" and not sighting.rests_on_secret
            if found.severity == "error" and not situation.certain:
                found = found.only_when(*situation.conditions())
            yield found, is_refusal
        elif not rule.traits.get("in_every_case"):
            needed = _needed_choices(case, key, sighting.choices, alive)
            if not any(one.is_guess for one in needed):
                guards = (*situation.guards, *(one.guard for one in needed))
                yield found.only_when(*situation._replace(guards=guards).conditions()), False


def _needed_choices(
    case: Case, key: object, choices: Sequence[Choice], tried: Sequence[_Tried]
) -> list[Choice]:
    """The choices without those that make no difference to whether the finding is there."""
    needed = list(choices)
    for choice in choices:
        fewer = [one for one in needed if one is not choice]
        wanted = _identities(case, fewer)
        if fewer and all(key in one.sightings for one in tried if wanted <= one.choices):
            needed = fewer
    return needed


def _sighting(rule: Rule, finding: Finding, case: Case) -> _Sighting:
    spot = spot_of(finding.at)
    situation = (spot.situation if rule.kind == "stack" else None) or case.situation
    message, help, related = finding.message, finding.help, (*finding.related, *spot.trail)
    if case.has_seen_secret and not rule.has_fixed_texts:
        # The rule could have put anything that it made of the secret into its words.
        message, help = rule.summary[:1].lower() + rule.summary[1:] + _WITHHELD, ""
        related = tuple(Related("this is involved", one.span) for one in related)
    found = Diagnostic(
        rule.code,
        rule.traits.get("severity", "warning") if finding.certain else "warning",
        spot.span,
        message,
        str(help),
        related,
        situation.chain,
        Subject("value", "", detail=finding.detail),
        situation.owner,
        suggestion=name_proposed_by(help),
        remedy=remedy_of(help),
        rule=rule.name,
    )
    if rule.traits.get("names_conditions") and not situation.certain:
        found = found.only_when(*situation.conditions())
    return _Sighting(
        found, situation, tuple(case.choices), case.has_seen_secret or case.has_used_secret
    )
