"""Whether two values differ, when parts of them are not known."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeGuard

from heatc.intrinsics import logic
from heatc.intrinsics.text import cut_at_keys
from heatc.ir.identity import Identities, parts
from heatc.ir.operations import Op
from heatc.ir.values import OMIT, Path, Unknown, Value, is_known, shapes_of
from heatc.plan.preview.certainty import MAYBE, NO, YES, Certainty, agreed, certainly
from heatc.plan.preview.symbols import Texts, is_id, is_sealed, revealed

# The operations whose result changes whenever the argument at this position alone does.
_ONE_TO_ONE = {
    Op.BASE64: 0,
    Op.CONFORM: 0,
    Op.DIGEST: 1,
    Op.JSON: 0,
    Op.NAMES: 0,
    Op.SUBSTITUTE: 0,
    Op.TEXT: 0,
    Op.URL: 0,
}
# Those whose result holds, or is decided by, all that this argument holds.
_KEEPS = _ONE_TO_ONE | {Op.CONCAT: 0, Op.JOIN: 1, Op.OTHERWISE: 0, Op.WITHOUT_NULLS: 0}
# A list or map with more differences than this is reported as a whole.
_MOST_DIFFERENCES = 50


class Found(NamedTuple):
    path: Path
    old: Value
    new: Value
    certainty: Certainty


class Contrast:
    """Equality is Python's, as it is in Heat. Each pair of values is compared only once."""

    def __init__(self) -> None:
        self.texts = Texts()
        self._identities = Identities()
        self._answers: dict[tuple[int, int], Certainty] = {}
        self._found: dict[tuple[int, int], tuple[list[Found], Value, Value]] = {}
        self._renewed: dict[int, bool] = {}

    def differs(self, old: Value, new: Value) -> Certainty:
        old, new = revealed(old), revealed(new)
        if old is new:
            return NO
        key = (self._identities.of(old), self._identities.of(new))
        if key[0] == key[1]:
            return NO
        if key not in self._answers:
            self._answers[key] = self._differs(old, new)
        return self._answers[key]

    def identity(self, value: Value) -> int:
        """Values with the same number are equal."""
        return self._identities.of(revealed(value))

    def differences(self, old: Value, new: Value) -> list[Found]:
        """The smallest parts that differ. A secret is never looked into."""
        certainty = self.differs(old, new)
        if certainty is NO:
            return []
        key = (id(old), id(new))
        if key not in self._found:
            found: list[Found] = []
            for step, before, after in _side_by_side(old, new):
                inner = self.differences(before, after)
                found += (one._replace(path=(step, *one.path)) for one in inner)
                if len(found) > _MOST_DIFFERENCES:
                    break
            if not 0 < len(found) <= _MOST_DIFFERENCES:
                found = [Found((), old, new, certainty)]
            self._found[key] = (found, old, new)
        return self._found[key][0]

    def _differs(self, old: Value, new: Value) -> Certainty:
        if type(old) is Unknown or type(new) is Unknown:
            return self._unknowns(old, new)
        if isinstance(old, dict) and isinstance(new, dict):
            answers = (self.differs(old.get(k, OMIT), new.get(k, OMIT)) for k in {*old, *new})
            return max(answers, default=NO)
        if isinstance(old, list) and isinstance(new, list):
            return self._lists(old, new)
        return certainly(old != new)

    def _lists(self, old: list[Value], new: list[Value]) -> Certainty:
        old_loose, new_loose = ([*map(logic.may_be_absent, one)] for one in (old, new))
        if len(old) - sum(old_loose) > len(new) or len(new) - sum(new_loose) > len(old):
            return YES
        if len(old) != len(new):
            return YES if self._holds_renewed(new) else MAYBE
        answers = list(map(self.differs, old, new))
        # Members that come and go on one side alone shift the others.
        shifts = any(
            answer is not NO and (before or after)
            for answer, before, after in zip(answers, old_loose, new_loose, strict=True)
        )
        return MAYBE if shifts and not self._holds_renewed(new) else max(answers, default=NO)

    def _unknowns(self, old: Value, new: Value) -> Certainty:
        if self._holds_renewed(new):
            return YES
        if type(old) is Unknown and type(new) is Unknown and old.op == new.op:
            answer = self._same_operation(old, new)
            if answer is not MAYBE:
                return answer
        if _is_choice(old):
            return agreed(self.differs(arm, new) for arm in old.args[1:])
        if _is_choice(new):
            return agreed(self.differs(old, arm) for arm in new.args[1:])
        if not logic.can_be_equal(old, new) or (is_id(old) and new == ""):
            return YES
        if all(isinstance(one, (str, Unknown)) for one in (old, new)):
            before, after = self.texts.pieces(old), self.texts.pieces(new)
            if not (_is_only(before, old) and _is_only(after, new)):
                return self._text(before, after)
        return MAYBE

    def _same_operation(self, old: Unknown, new: Unknown) -> Certainty:
        if old.op is Op.REF:
            # No two resources have the same id.
            return certainly(old.args != new.args)
        if len(old.args) != len(new.args):
            return MAYBE
        unlike = [n for n, arg in enumerate(old.args) if not self._alike(arg, new.args[n])]
        if old.op is Op.CONFORM and _same_conversion(old, new):
            unlike = [position for position in unlike if position == 0]
        if not unlike:
            return NO
        if old.op is Op.IF and 0 not in unlike:
            return agreed(map(self.differs, old.args[1:], new.args[1:]))
        if old.op is Op.MERGE:
            before, after = _last_word(old), _last_word(new)
            return max([MAYBE, *(self.differs(before[k], after[k]) for k in before if k in after)])
        if old.op is Op.CONCAT and unlike == [0] and old.args[1] is False:
            return self._concatenations(revealed(old.args[0]), revealed(new.args[0]))
        if unlike == [_ONE_TO_ONE.get(old.op)] and not _may_convert_alike(old, new):
            return max(MAYBE, self.differs(old.args[unlike[0]], new.args[unlike[0]]))
        return MAYBE

    def _concatenations(self, old: Value, new: Value) -> Certainty:
        if not (isinstance(old, list) and isinstance(new, list) and len(old) == len(new)):
            return MAYBE
        unlike = [pair for pair in zip(old, new, strict=True) if self.differs(*pair)]
        # If two of the lists change, items may only have moved from one to the next.
        if len(unlike) == 1 and all(isinstance(one, list) for one in unlike[0]):
            return self.differs(*unlike[0])
        return MAYBE

    def _alike(self, old: Value, new: Value) -> bool:
        """Whether they are equal and of the same kind. 1 equals true, but gives another text."""
        if self.differs(old, new) is not NO:
            return False
        old, new = revealed(old), revealed(new)
        if self._identities.of(old) == self._identities.of(new):
            return True
        if type(old) is Unknown or type(new) is Unknown:
            return True
        if isinstance(old, dict) and isinstance(new, dict):
            return all(self._alike(value, new.get(key, OMIT)) for key, value in old.items())
        if isinstance(old, list) and isinstance(new, list):
            return all(map(self._alike, old, new))
        return json.dumps(old) == json.dumps(new)

    def _text(self, old: list[Value], new: list[Value]) -> Certainty:
        """Compare two texts by what is left when all that they start and end with is gone."""
        for _ in range(2):
            trimmed = self._without_common_start(old, new)
            if trimmed is None:
                return YES
            old, new = (
                [piece[::-1] if isinstance(piece, str) else piece for piece in reversed(pieces)]
                for pieces in trimmed
            )
        if not old or not new:
            rest = old or new
            if not rest:
                return NO
            return YES if any(isinstance(one, str) or is_id(one) for one in rest) else MAYBE
        if len(old) == len(new) == 1 and is_id(old[0]) and is_id(new[0]):
            return YES
        unknowns = [
            Counter(self._identities.of(one) for one in pieces if not isinstance(one, str))
            for pieces in (old, new)
        ]
        letters = [
            Counter("".join(one for one in pieces if isinstance(one, str))) for pieces in (old, new)
        ]
        # With the same Unknowns in both, equal texts need the same letters around them.
        return YES if unknowns[0] == unknowns[1] and letters[0] != letters[1] else MAYBE

    def _without_common_start(
        self, old: list[Value], new: list[Value]
    ) -> tuple[list[Value], list[Value]] | None:
        """None if they start differently."""
        for index, (before, after) in enumerate(zip(old, new, strict=False)):
            if isinstance(before, str) and isinstance(after, str):
                if before == after:
                    continue
                common = min(len(before), len(after))
                if before[:common] != after[:common]:
                    return None
                rests = ([before[common:], *old[index + 1 :]], [after[common:], *new[index + 1 :]])
                return [p for p in rests[0] if p != ""], [p for p in rests[1] if p != ""]
            if isinstance(before, str) or isinstance(after, str) or self.differs(before, after):
                return old[index:], new[index:]
        shorter = min(len(old), len(new))
        return old[shorter:], new[shorter:]

    def _holds_renewed(self, value: Value) -> bool:
        """Whether the value is certain to hold something that did not exist before."""
        value = revealed(value)
        if is_known(value):
            return False
        number = self._identities.of(value)
        if number not in self._renewed:
            if _is_choice(value):
                self._renewed[number] = all(map(self._holds_renewed, value.args[1:]))
            elif type(value) is Unknown and value.op is Op.RENEWED:
                self._renewed[number] = True
            else:
                self._renewed[number] = any(map(self._holds_renewed, self._kept(value)))
        return self._renewed[number]

    def _kept(self, value: Value) -> list[Value]:
        """The parts that are certain to come through into the value."""
        if type(value) is not Unknown:
            return list(parts(value))
        if value.op in _KEEPS:
            return [value.args[_KEEPS[value.op]]]
        if value.op is Op.MERGE:
            return list(_last_word(value).values())
        match value.op, [revealed(arg) for arg in value.args]:
            case Op.REPLACE, [str(template), dict(params), _]:
                return [params[key] for key in cut_at_keys(template, params)[1::2]]
            case Op.SPLIT, [_, whole] | [_, whole, None]:
                return [whole]
        return []


def _is_choice(value: Value) -> TypeGuard[Unknown]:
    return type(value) is Unknown and value.op is Op.IF


def _is_only(pieces: list[Value], value: Value) -> bool:
    """Whether taking the text apart has shown nothing new."""
    return isinstance(value, str) or (len(pieces) == 1 and pieces[0] is value)


def _same_conversion(old: Unknown, new: Unknown) -> bool:
    """Whether two uses of `conform` differ only in what they refuse."""
    before, after = ({**one.args[1], "constraints": [], "required": True} for one in (old, new))
    return before == after and old.args[2] == new.args[2]


def _may_convert_alike(old: Unknown, new: Unknown) -> bool:
    """Whether values of two kinds, such as 1 and "1", go into a conversion."""
    return old.op in (Op.CONFORM, Op.TEXT) and shapes_of(old.args[0]) != shapes_of(new.args[0])


def _last_word(merge: Unknown) -> dict[str, Value]:
    """The entries of a merge that are final, as no Unknown map after them could replace them."""
    maps = revealed(merge.args[0])
    entries: dict[str, Value] = {}
    for one in reversed(maps) if isinstance(maps, list) else ():
        if not isinstance(one, dict):
            break
        entries = {**one, **entries}
    return entries


def _side_by_side(old: Value, new: Value) -> Iterator[tuple[str | int, Value, Value]]:
    if is_sealed(old) or is_sealed(new):
        return
    old, new = logic.members_of(old), logic.members_of(new)
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield key, old.get(key, OMIT), new.get(key, OMIT)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        if not any(map(logic.may_be_absent, (*old, *new))):
            yield from zip(range(len(old)), old, new, strict=True)
