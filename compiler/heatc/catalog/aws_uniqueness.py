"""What must be unique in each of AWS's types. `tools/generate_aws_uniqueness.py` writes it."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple

from heatc.catalog import store

_CATALOG = "aws_uniqueness"


class UniqueList(NamedTuple):
    # With a `*` for each list on the way.
    path: Sequence[str]
    # The keys that tell the items apart; none if the whole item does.
    keys: Sequence[str] = ()
    # If set, items may repeat, but at most this many may differ.
    most: int | None = None


class Uniqueness(NamedTuple):
    # The properties in which two resources cannot all agree. The last is the one to change. One
    # that ends in `?` has a default, so it also agrees if both leave it out.
    identifier: Sequence[str] = ()
    # Unset for a setting or an attachment, of which a second may just overwrite the first.
    is_refused_twice: bool = False
    lists: Sequence[UniqueList] = ()
    # Unset where a repeated item may get through, as in the older types that have no handlers.
    is_schema_enforced: bool = False


@functools.cache
def uniqueness_of(type_name: str) -> Uniqueness:
    if type_name not in store.index(_CATALOG):
        return Uniqueness()
    entry = store.read(_CATALOG, type_name)
    entry["lists"] = [UniqueList(**one) for one in entry.get("lists", ())]
    return Uniqueness(**entry)
