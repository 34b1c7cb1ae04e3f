"""A rule of a resource type, and the forms that most rules take."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from heatc.catalog.predicates import Predicate, any_of, exceeds, is_set, one_of, several
from heatc.diagnostics.wording import listing


class Rule(NamedTuple):
    """`broken` holds for properties that Heat refuses.

    `keys` are the places involved, the one most at fault first. With `each`, the rule and its
    keys apply to every member of that list (lists within lists are joined by dots), and `where`
    is a further condition on the properties as a whole.
    """

    broken: Predicate
    keys: tuple[str, ...]
    message: str
    help: str = ""
    each: str = ""
    where: Predicate | None = None
    certain: bool = True
    at_create: bool = False


Present = Callable[[str], Predicate]


def within(each: str, *rules: Rule) -> tuple[Rule, ...]:
    return tuple(rule._replace(each=each) for rule in rules)


def at_most_one(*keys: str, present: Present = is_set) -> Rule:
    if len(keys) == 2:
        message = f"{listing(keys, 'and')} cannot be used together"
    else:
        message = f"only one of {listing(keys, 'and')} can be given"
    return Rule(several(*map(present, keys)), keys, message)


def at_least_one(*keys: str, present: Present = is_set) -> Rule:
    lead = "either" if len(keys) == 2 else "one of"
    return Rule(~any_of(*map(present, keys)), keys, f"{lead} {listing(keys, 'or')} is required")


def exactly_one(*keys: str, present: Present = is_set) -> tuple[Rule, Rule]:
    return at_most_one(*keys, present=present), at_least_one(*keys, present=present)


def needs(key: str, other: str, present: Present = is_set) -> Rule:
    return Rule(present(key) & ~present(other), (key,), f"`{key}` needs `{other}` as well")


def required_when(key: str, switch: str, *settings: str, present: Present = is_set) -> Rule:
    message = f"`{key}` is required when `{switch}` is {listing(settings, 'or')}"
    return Rule(one_of(switch, *settings) & ~present(key), (key, switch), message)


def refused_when(key: str, switch: str, *settings: str, present: Present = is_set) -> Rule:
    message = f"`{key}` cannot be used when `{switch}` is {listing(settings, 'or')}"
    return Rule(present(key) & one_of(switch, *settings), (key, switch), message)


def only_when(key: str, switch: str, *settings: str, present: Present = is_set) -> Rule:
    message = f"`{key}` can only be used when `{switch}` is {listing(settings, 'or')}"
    return Rule(present(key) & ~one_of(switch, *settings), (key, switch), message)


def not_above(key: str, limit: str) -> Rule:
    return Rule(exceeds(key, limit), (key, limit), f"`{key}` is greater than `{limit}`")


def not_below(key: str, limit: str) -> Rule:
    return Rule(exceeds(limit, key), (key, limit), f"`{key}` is less than `{limit}`")
