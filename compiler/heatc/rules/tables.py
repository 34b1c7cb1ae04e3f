"""Rules that are written as rows of a table: what Heat's own types refuse beyond their schemas.

Their texts are fixed, so unlike other rules they may look at the checker's values directly.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from heatc.catalog import predicates
from heatc.catalog.predicates import LIKELY, YES, Properties
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related, enclosing
from heatc.intrinsics import logic
from heatc.intrinsics.conform import show_path
from heatc.ir.nodes import GetAttr
from heatc.ir.values import OMIT, OPEN, PartMap, Path, Value, is_secret
from heatc.model.cases import Case
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, Rule, Traits
from heatc.rules.table_forms import Check, Checks, Tables

_TRAITS = Traits(severity="error", part_of=Code.RESOURCE_RULE, in_every_case=True)
# The checks of each type whose table has been loaded.
CHECKS: dict[str, list[Check]] = {}


class Violation(NamedTuple):
    """`path` is the place most at fault, or () for the resource as a whole.

    It is not `certain` if it depends on how a cloud is set up, or if Heat would miss it because an
    attribute is still empty when it validates.
    """

    path: Path
    message: str
    help: str
    others: tuple[Path, ...]
    certain: bool
    at_create: bool


def rules_in(tables: Tables) -> Iterator[Rule]:
    for type_name, table in tables.items():
        for name, row in table.items():
            checks = (row,) if isinstance(row, Check) else row
            CHECKS.setdefault(type_name, []).extend(checks)
            summary = "; or ".join(dict.fromkeys(check.message for check in checks))
            find = partial(_findings, checks)
            yield Rule(name, summary, "resource", (type_name,), find, _TRAITS, has_fixed_texts=True)


def violations(
    type_name: str, properties: Properties, given: Collection[str]
) -> Iterator[Violation]:
    """What converted `properties` break. `given` has the keys that the author wrote."""
    checks = CHECKS.get(type_name, ())
    return (found for check in checks for found in _violations(check, properties, given))


def violations_with(resource: ResourceView, instead: Mapping[str, Value]) -> Iterator[Violation]:
    """What a resource would break if some of its properties had other values."""
    real = resource._record.resource.properties
    properties = {**real, **instead} if isinstance(real, dict) else instead
    return violations(resource.type_name, properties, resource.given_names)


class _InOneCase(dict[str, Value]):
    """Properties whose open conditions are decided only as far as a check reads them."""

    case: Case

    def get(self, name: str, default: Any = None, /) -> Value:
        value = super().get(name)
        if type(value) in OPEN:
            value = self.case.settle_all(value)
            self.case.has_seen_secret |= is_secret(value)
        return None if value is OMIT else value


def _findings(checks: Checks, resource: ResourceView) -> Iterator[Finding]:
    case, written = resource._case, resource._record.given
    properties, given = resource._record.resource.properties, logic.members_of(written.value)
    if not isinstance(properties, dict) or not isinstance(given, dict):
        return
    if type(properties) is PartMap:
        properties = _InOneCase(properties)
        properties.case = case
    for number, check in enumerate(checks):
        for broken in _violations(check, properties, given):
            span = written.key_span(broken.path, case.decided)
            related = [
                Related(f"and `{show_path(path)}`", written.key_span(path, case.decided))
                for path in broken.others
            ]
            related += enclosing("in this resource", written.owner, span)
            # Heat applies most rules only before it creates anything, when attributes are empty.
            is_missed = (
                not broken.at_create
                and bool(broken.others)
                and any(
                    isinstance(written.deepest(path, case.decided)[0], GetAttr)
                    for path in (broken.path, *broken.others)
                )
            )
            certain = broken.certain and not is_missed
            yield Finding(span, broken.message, broken.help, related, certain, str(number))


def _violations(check: Check, root: Properties, given: Collection[str]) -> Iterator[Violation]:
    ceiling = YES if check.where is None else check.where.truth(root)
    if ceiling < LIKELY:
        return
    for path, properties in _maps_at(root, check.each) if check.each else (((), root),):
        truth = check.broken.truth(properties)
        if truth >= LIKELY:
            first, *others = _places(check, path, properties, given)
            certain = check.certain and min(truth, ceiling) == YES
            yield Violation(first, check.message, check.help, (*others,), certain, check.at_create)


def _maps_at(properties: Properties, each: str) -> Iterator[tuple[Path, Properties]]:
    key, _, rest = each.partition(".")
    for index, item in predicates.members(properties, key):
        if not isinstance(item, dict):
            continue
        if rest:
            yield from (((key, index, *path), inner) for path, inner in _maps_at(item, rest))
        else:
            yield (key, index), item


def _places(
    check: Check, path: Path, properties: Properties, given: Collection[str]
) -> tuple[Path, ...]:
    """The check's keys that have a value, those that the author wrote before the defaults."""
    found = [
        (*path, *key.split("."))
        for key in check.keys
        if predicates.lookup(properties, key) is not None
    ]
    written = [place for place in found if place[0] in given]
    # A value that the author gave under an older name is not in `given`, yet is the best place.
    return tuple(written or found[:1] or [path])
