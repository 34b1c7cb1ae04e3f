"""The updates that AWS refuses only for some values, which a plan's table cannot say."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from heatc.ir.values import Data, Value
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty
from heatc.plan.preview.contrast import Contrast
from heatc.plan.preview.instances import Instance
from heatc.plan.preview.symbols import at, member, revealed

_Reasons = Iterator[tuple[str, Certainty]]

# What an immutable property is when it is left out. To spell that out changes nothing.
_DEFAULTS: Mapping[str, Mapping[str, Data]] = {
    "AWS::EC2::Volume": {"Encrypted": False, "MultiAttachEnabled": False},
    "AWS::KMS::Key": {
        "KeySpec": "SYMMETRIC_DEFAULT",
        "KeyUsage": "ENCRYPT_DECRYPT",
        "MultiRegion": False,
        "Origin": "AWS_KMS",
    },
}
# RDS's storage may have grown by itself, and whether a smaller size is then passed over is unsure.
_ONLY_GROWS: Mapping[str, tuple[str, Certainty]] = {
    "AWS::EC2::Volume": ("Size", YES),
    "AWS::RDS::DBInstance": ("AllocatedStorage", MAYBE),
}
# A property, and the value from which there is no way back.
_ONE_WAY: Mapping[str, tuple[str, Data]] = {
    "AWS::OpenSearchService::Domain": ("IPAddressType", "dualstack"),
}
_TABLES = ("AWS::DynamoDB::Table", "AWS::DynamoDB::GlobalTable")


def _property(instance: Instance, name: str) -> Value:
    return at(instance.definition, ("properties", name))


def only_spells_out_default(old: Instance, new: Instance, name: str) -> bool:
    default = _DEFAULTS.get(new.rules.class_name, {}).get(name)
    values = (revealed(_property(one, name)) for one in (old, new))
    return default is not None and all(value in (None, default) for value in values)


def refused_in_place(old: Instance, new: Instance, contrast: Contrast) -> _Reasons:
    """What the service refuses, if the resource is kept."""
    type_name = new.rules.class_name
    if type_name in _ONLY_GROWS:
        name, certainty = _ONLY_GROWS[type_name]
        before, after = (str(revealed(_property(one, name))) for one in (old, new))
        if before.isdecimal() and after.isdecimal() and float(after) < float(before):
            yield f"its `{name}` cannot shrink", certainty
    if type_name in _ONE_WAY:
        name, last = _ONE_WAY[type_name]
        was, now = (_property(one, name) for one in (old, new))
        if revealed(was) == last and now is not None:
            yield f"its `{name}` cannot be changed back", contrast.differs(was, now)
    if type_name in _TABLES:
        yield from _indexes(old, new, contrast)
    if type_name == "AWS::EC2::PrefixList":
        yield (
            "its `Entries` and its `MaxEntries` cannot change in one update",
            min(
                contrast.differs(_property(old, name), _property(new, name))
                for name in ("Entries", "MaxEntries")
            ),
        )


def _by_name(indexes: Value) -> dict[str, Value] | None:
    """None if it is not known which there are."""
    listed = revealed(indexes) or []
    if not isinstance(listed, list):
        return None
    named: dict[Data, Value] = {revealed(member(one, "IndexName")): one for one in listed}
    return named if all(isinstance(name, str) for name in named) else None


def _indexes(old: Instance, new: Instance, contrast: Contrast) -> _Reasons:
    before, after = (_by_name(_property(one, "GlobalSecondaryIndexes")) for one in (old, new))
    if before is None or after is None:
        return
    if len(before.keys() ^ after.keys()) > 1:
        yield "only one global secondary index can be added or removed in an update", YES
    for part in ("KeySchema", "Projection"):
        changes = (
            contrast.differs(member(before[name], part), member(after[name], part))
            for name in before.keys() & after.keys()
        )
        yield f"the `{part}` of a global secondary index cannot change", max(changes, default=NO)
