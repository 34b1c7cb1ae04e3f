"""Values as a preview may show them."""

from __future__ import annotations

import math
from collections.abc import Callable

from heatc.diagnostics.wording import MASK
from heatc.intrinsics import logic
from heatc.ir.operations import Op
from heatc.ir.values import OMIT, Data, Path, Unknown, Value, is_secret
from heatc.plan.interpreter import FROM_THE_CLOUD
from heatc.plan.preview.scripts import Scripts
from heatc.plan.preview.symbols import Texts

_ANSWERS = (*FROM_THE_CLOUD, Op.RENEWED, Op.UNSURE)
# Operations that are named after what they work on.
_THIN = (Op.SELECT, Op.CONFORM, Op.OTHERWISE, Op.TEXT, Op.SUBSTITUTE, Op.EXPECT)


class Display:
    def __init__(self, texts: Texts, is_handed_down: Callable[[Value], bool]) -> None:
        self._texts = texts
        self._scripts = Scripts(texts, _describe, _is_hidden, is_handed_down)
        self._shown: dict[int, tuple[Data, Value]] = {}

    def pair(self, old: Value, new: Value) -> tuple[Data, Data]:
        """Both are masked if either is secret: a value may be hidden in only one of the plans."""
        if _is_hidden(old) or _is_hidden(new):
            return _masked(old), _masked(new)
        return self._data(old), self._data(new)

    def lines(self, old: Value, new: Value, path: Path) -> tuple[str, ...]:
        """The diff by lines, if the values are scripts. AWS takes its user data in Base64."""
        return self._scripts.diff(old, new, is_encoded=path[-1] == "UserData")

    def _data(self, value: Value) -> Data:
        if isinstance(value, float) and not math.isfinite(value):
            return str(value)
        if not isinstance(value, (Unknown, list, dict)):
            return None if value is OMIT else value
        if id(value) not in self._shown:
            self._shown[id(value)] = (self._composite(logic.members_of(value)), value)
        return self._shown[id(value)][0]

    def _composite(self, value: Value) -> Data:
        if isinstance(value, list):
            return [self._data(item) for item in value]
        if isinstance(value, dict):
            return {key: self._data(item) for key, item in value.items()}
        pieces = self._texts.pieces(value)
        return "".join(
            f"<{_describe(one)}>" if isinstance(one, Unknown) else str(one) for one in pieces
        )


def _is_hidden(value: Value) -> bool:
    # The name of a secret attribute gives nothing away.
    return is_secret(value) and not (type(value) is Unknown and value.op in _ANSWERS)


def _masked(value: Value) -> Data:
    return None if value is None or value is OMIT else MASK


def _describe(value: Unknown) -> str:
    if value.op in _ANSWERS:
        address, *name = value.args
        age = {Op.RENEWED: "new ", Op.UNSURE: "next "}.get(value.op, "")
        return f"{age}{name[0] if name else 'id'} of {address or 'the stack'}"
    if value.op is Op.INPUT:
        return f"input {value.args[0]}" if value.args[0] else "not known"
    if value.op is Op.MEMBER:
        return "member's name"
    if value.op is Op.FAIL:
        return "an error"
    if value.op in _THIN and type(value.args[0]) is Unknown:
        inner = _describe(value.args[0])
        return f"part of {inner.removeprefix('part of ')}" if value.op is Op.SELECT else inner
    return f"result of {value.op}"
