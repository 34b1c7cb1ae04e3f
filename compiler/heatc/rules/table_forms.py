"""The rows of a table of rules, and the forms that most rows take.

Heat tests some properties for None (`is_set`) and others for emptiness (`filled`). The difference
shows when a template passes `""`, so each row uses the one that Heat does.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from heatc.catalog.predicates import Predicate, any_of, exceeds, is_set, one_of, several
from heatc.diagnostics.wording import listing


class Check(NamedTuple):
    """`broken` holds for properties that Heat refuses.

    `keys` are the places involved, the one most at fault first. With `each`, the check and its
    keys apply to every member of that list (lists within lists are joined by dots), and `where`
    is a further condition on the properties as a whole. It is not `certain` if it hangs on how a
    cloud is set up. With `at_create`, Heat meets it only then, and never in its precheck.
    """

    broken: Predicate
    keys: tuple[str, ...]
    message: str
    help: str = ""
    each: str = ""
    where: Predicate | None = None
    certain: bool = True
    at_create: bool = False


Checks: TypeAlias = tuple[Check, ...]
# By type, and then by the name of the rule. A module's `TABLES` declares its rules.
Tables: TypeAlias = Mapping[str, Mapping[str, Check | Checks]]
Present = Callable[[str], Predicate]


def within(each: str, *checks: Check) -> tuple[Check, ...]:
    return tuple(check._replace(each=each) for check in checks)


def at_most_one(*keys: str, present: Present = is_set) -> Check:
    if len(keys) == 2:
        message = f"{listing(keys, 'and')} cannot be used together"
    else:
        message = f"only one of {listing(keys, 'and')} can be given"
    return Check(several(*map(present, keys)), keys, message)


def at_least_one(*keys: str, present: Present = is_set) -> Check:
    lead = "either" if len(keys) == 2 else "one of"
    return Check(~any_of(*map(present, keys)), keys, f"{lead} {listing(keys, 'or')} is required")


def exactly_one(*keys: str, present: Present = is_set) -> tuple[Check, Check]:
    return at_most_one(*keys, present=present), at_least_one(*keys, present=present)


def needs(key: str, other: str, present: Present = is_set) -> Check:
    return Check(present(key) & ~present(other), (key,), f"`{key}` needs `{other}` as well")


def required_when(key: str, switch: str, *settings: str, present: Present = is_set) -> Check:
    message = f"`{key}` is required when `{switch}` is {listing(settings, 'or')}"
    return Check(one_of(switch, *settings) & ~present(key), (key, switch), message)


def refused_when(key: str, switch: str, *settings: str, present: Present = is_set) -> Check:
    message = f"`{key}` cannot be used when `{switch}` is {listing(settings, 'or')}"
    return Check(present(key) & one_of(switch, *settings), (key, switch), message)


def only_when(key: str, switch: str, *settings: str, present: Present = is_set) -> Check:
    message = f"`{key}` can only be used when `{switch}` is {listing(settings, 'or')}"
    return Check(present(key) & ~one_of(switch, *settings), (key, switch), message)


def not_above(key: str, limit: str) -> Check:
    return Check(exceeds(key, limit), (key, limit), f"`{key}` is greater than `{limit}`")


def not_below(key: str, limit: str) -> Check:
    return Check(exceeds(limit, key), (key, limit), f"`{key}` is less than `{limit}`")


def quota_limits(*limits: str) -> Checks:
    return (at_least_one(*limits)._replace(message="the quota sets no limit"),)


def group_sizes(least: str, desired: str, most: str) -> Checks:
    return not_above(least, most), not_below(desired, least), not_above(desired, most)
