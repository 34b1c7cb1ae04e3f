"""Applies the rules that Heat's resource types have beyond their schemas."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping

import attrs

from heatc.catalog import predicates
from heatc.catalog.predicates import LIKELY, YES, Scope
from heatc.catalog.rule_forms import Rule
from heatc.catalog.rule_table import DEFINITION_RULES, RULES
from heatc.ir.values import Path, Value


@attrs.frozen
class Violation:
    """A broken rule. `path` is the place most at fault, or () for the resource as a whole.

    It is not `certain` if it depends on how a cloud is set up, or if Heat's check would miss it
    because an attribute is still empty then. `at_create` marks a failure that Heat meets only
    as it creates the resource, and so never on its precheck's placeholders.
    """

    path: Path
    message: str
    help: str = ""
    others: tuple[Path, ...] = ()
    certain: bool = True
    at_create: bool = False


def check(
    type_name: str, properties: Mapping[str, Value], given: Collection[str]
) -> Iterator[Violation]:
    """The rules that converted `properties` break. `given` has the keys that the author wrote."""
    return _violations(RULES.get(type_name, ()), properties, given)


def check_definition(type_name: str, definition: Mapping[str, Value]) -> Iterator[Violation]:
    """The few rules that reach beyond properties.

    `definition` holds `properties`, `metadata` and the converted `update_policy`, and each
    violation's path starts with one of those keys.
    """
    return _violations(DEFINITION_RULES.get(type_name, ()), definition, definition)


def _violations(rules: Iterable[Rule], root: Scope, given: Collection[str]) -> Iterator[Violation]:
    for rule in rules:
        ceiling = YES if rule.where is None else rule.where.truth(root)
        if ceiling < LIKELY:
            continue
        for path, scope in _scopes(root, rule.each) if rule.each else (((), root),):
            truth = rule.broken.truth(scope)
            if truth >= LIKELY:
                places = _places(rule, path, scope, given)
                certain = rule.certain and min(truth, ceiling) == YES
                yield Violation(
                    places[0], rule.message, rule.help, places[1:], certain, rule.at_create
                )


def _scopes(scope: Scope, each: str) -> Iterator[tuple[Path, Scope]]:
    key, _, rest = each.partition(".")
    for index, item in predicates.members(scope, key):
        if not isinstance(item, dict):
            continue
        if rest:
            yield from (((key, index, *path), inner) for path, inner in _scopes(item, rest))
        else:
            yield (key, index), item


def _places(rule: Rule, path: Path, scope: Scope, given: Collection[str]) -> tuple[Path, ...]:
    """The rule's keys that have a value, those that the author wrote before the defaults."""
    found = [
        (*path, *key.split(".")) for key in rule.keys if predicates.lookup(scope, key) is not None
    ]
    written = [place for place in found if place[0] in given]
    # A value that the author gave under an older name is not in `given`, yet is the best place.
    return tuple(written or found[:1] or [path])
