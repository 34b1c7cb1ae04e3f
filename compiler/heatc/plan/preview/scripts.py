"""A text of several lines as a diff by lines, in which only the secret parts are masked."""

from __future__ import annotations

import base64
import contextlib
import difflib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import attrs

from heatc.diagnostics.wording import MASK
from heatc.intrinsics.text import cut_at_keys
from heatc.ir import types
from heatc.ir.identity import Identities, parts
from heatc.ir.operations import Op
from heatc.ir.values import MISSING, OMIT, Unknown, Value, is_known, is_secret, witness
from heatc.plan.preview.symbols import Texts, revealed
from heatc.plan.secrecy import Secrets

_CONTEXT = 2
# Shorter text turns up by chance, and masking each such place would give the secret away.
_SHORTEST_SECRET = 4
# Matching lines takes quadratic time at worst. Longer stretches are shown as replaced whole.
_MOST_PAIRS = 4_000_000
# As in `Texts`, text that is joined to itself is taken apart only so far.
_MOST_PIECES = 2000
_LONGEST_TEXT = 1 << 20


class _Line(NamedTuple):
    shown: str
    # Tells apart lines that look the same but hold other secrets or other Unknowns.
    secrets: tuple[int, ...]
    unknowns: tuple[int, ...]


@attrs.define
class _Script:
    lines: list[_Line] = attrs.Factory(list)
    secrets: list[Value] = attrs.Factory(list)
    # For each secret, the word before it on its line, such as `PASSWORD=`.
    places: Counter[str] = attrs.Factory(Counter)


class Scripts:
    """`describe` words an Unknown. `is_hidden` says whether a piece of text is to be masked.

    A secret text that `is_handed_down` to a nested stack is not taken apart: the parameter that
    takes it may be hidden, which makes all of it secret, and a plan does not say.
    """

    def __init__(
        self,
        texts: Texts,
        describe: Callable[[Unknown], str],
        is_hidden: Callable[[Value], bool],
        is_handed_down: Callable[[Value], bool],
    ) -> None:
        self._texts = texts
        self._describe = describe
        self._is_hidden = is_hidden
        self._is_handed_down = is_handed_down
        self._identities = Identities()
        self._diffs: dict[tuple[int, int, bool], tuple[tuple[str, ...], Value, Value]] = {}

    def diff(self, old: Value, new: Value, *, is_encoded: bool) -> tuple[str, ...]:
        """A unified diff with no file names. Empty unless one of two texts has several lines."""
        key = (id(old), id(new), is_encoded)
        if key not in self._diffs:
            before, after = self._script(old, is_encoded), self._script(new, is_encoded)
            lines: tuple[str, ...] = ()
            if before and after and max(len(before.lines), len(after.lines)) > 1:
                lines = tuple(_diff(before, after))
            self._diffs[key] = (lines, old, new)
        return self._diffs[key][0]

    def _script(self, value: Value, is_encoded: bool) -> _Script | None:
        if value is None or value is OMIT:
            return _Script()
        if is_encoded:
            value = self._decoded(value)
        if not isinstance(value, (str, Unknown)):
            return None
        pieces = self._pieces(value)
        if pieces is None or (pieces and not any(isinstance(one, str) for one in pieces)):
            return None
        script, shown = _Script(), ""
        secrets: list[int] = []
        unknowns: list[int] = []
        for piece in pieces:
            if isinstance(piece, str):
                *ended, rest = piece.split("\n")
                for text in ended:
                    script.lines.append(_Line(shown + text, tuple(secrets), tuple(unknowns)))
                    shown, secrets, unknowns = "", [], []
                shown += rest
                continue
            (secrets if is_secret(piece) else unknowns).append(self._identities.of(revealed(piece)))
            if is_secret(piece):
                script.secrets.append(piece)
                script.places["".join(shown.rsplit(maxsplit=1)[-1:])] += 1
            if type(piece) is Unknown and not self._is_hidden(piece):
                shown += f"<{self._describe(piece)}>"
            else:
                shown += MASK
        if shown:
            script.lines.append(_Line(shown, tuple(secrets), tuple(unknowns)))
        return script

    def _decoded(self, value: Value) -> Value:
        """The text behind Base64, or the value itself if it is something else."""
        if isinstance(value, str):
            with contextlib.suppress(ValueError):
                return base64.b64decode(value, validate=True).decode()
        elif type(value) is Unknown and not self._is_handed_down(value):
            if value.op is Op.BASE64:
                return value.args[0]
            if value.op is Op.CONFORM:
                return self._decoded(value.args[0])
        return value

    def _pieces(self, value: Value) -> list[Value] | None:
        """What is written in the open, with the secrets and Unknowns in between."""
        pieces: list[Value] = []
        waiting, length = [value], 0
        for _ in range(4 * _MOST_PIECES):
            if not waiting:
                return pieces if length <= _LONGEST_TEXT else None
            part = waiting.pop()
            if not is_secret(part):
                found = self._texts.pieces(part)
                length += sum(len(one) for one in found if isinstance(one, str))
                pieces += found
            elif not self._is_handed_down(part) and (inner := _open_parts(part)) is not None:
                waiting += reversed(inner)
            else:
                pieces.append(part)
        return None


def _open_parts(value: Value) -> list[Value] | None:
    """What an operation on a secret puts end to end, if how it does so is no secret itself.

    Unlike `Texts`, this never looks behind a mask: an argument that is secret as a whole is an
    Unknown, and so matches no pattern here.
    """
    if type(value) is not Unknown:
        return None
    found: list[Value]
    match value.op, value.args:
        case Op.CONFORM, (Unknown() as inner, {"type": "string"}, _):
            return [inner]
        case Op.JOIN, (str(delimiter), list(lists), _):
            if not all(isinstance(one, list) for one in lists):
                return None
            found = [part for one in lists for item in one for part in (delimiter, item)][1:]
        case Op.REPLACE, (str(template), dict(params), _):
            cut = cut_at_keys(template, params)
            found = [params[text] if n % 2 else text for n, text in enumerate(cut)]
        case _:
            return None
    return [_as_text(part) for part in found if part is not None]


def _as_text(part: Value) -> Value:
    if isinstance(part, (str, Unknown)):
        return part
    if isinstance(part, (int, float)):
        return str(part)
    return Unknown(Op.JSON, (part,), types.STRING, secret=is_secret(part))


def _diff(old: _Script, new: _Script) -> Iterator[str]:
    secrets = _secrets_in([*old.secrets, *new.secrets])
    hunks = list(_Matcher(old.lines, new.lines).get_grouped_opcodes(_CONTEXT))
    have_moved = any(
        _secrets_of(old.lines[old_start:old_end]) != _secrets_of(new.lines[new_start:new_end])
        for hunk in hunks
        for _, old_start, old_end, new_start, new_end in hunk
    )
    # A value may be hidden in only one of the plans. Where a text has a secret in a place where
    # the other has none, any line that only the other has may hold it in the open.
    hides_old = have_moved and bool(new.places - old.places)
    hides_new = have_moved and bool(old.places - new.places)
    for hunk in hunks:
        first, last = hunk[0], hunk[-1]
        yield f"@@ -{_range(first[1], last[2])} +{_range(first[3], last[4])} @@"
        for tag, old_start, old_end, new_start, new_end in hunk:
            before, after = old.lines[old_start:old_end], new.lines[new_start:new_end]
            if tag == "equal":
                yield from (f" {secrets.scrub(line.shown)}" for line in before)
                continue
            for sign, lines, hides in (("-", before, hides_old), ("+", after, hides_new)):
                yield from (sign + (MASK if hides else secrets.scrub(one.shown)) for one in lines)


def _secrets_of(lines: list[_Line]) -> list[int]:
    return [secret for line in lines for secret in line.secrets]


def _secrets_in(pieces: list[Value]) -> Secrets:
    """The values that went into the secret pieces, in case a text spells one out as well."""
    secrets, seen = Secrets(), set()
    while pieces:
        value = pieces.pop()
        if is_known(value) or id(value) in seen:
            continue
        seen.add(id(value))
        if type(value) is Unknown and value.secret and (data := witness(value)) is not MISSING:
            for text in _lines_in(data):
                secrets.add(text)
        pieces += parts(value)
    return secrets


def _lines_in(data: Value) -> Iterator[str]:
    if isinstance(data, (list, dict)):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _lines_in(item)
    elif isinstance(data, str) or type(data) in (int, float):
        yield from (
            line for line in str(data).splitlines() if len(line.strip()) >= _SHORTEST_SECRET
        )


class _Matcher(difflib.SequenceMatcher[_Line]):
    """Leaves out of the matching what two texts start and end with, which is nearly all."""

    def __init__(self, old: list[_Line], new: list[_Line]) -> None:
        super().__init__(None, (), ())
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[difflib.Match]:
        old, new = self._old, self._new
        start = _common_start(old, new)
        end = _common_start(old[start:][::-1], new[start:][::-1])
        before, after = old[start : len(old) - end], new[start : len(new) - end]
        blocks = [(0, 0, start)]
        if len(before) * len(after) <= _MOST_PAIRS:
            inner = difflib.SequenceMatcher(None, before, after).get_matching_blocks()
            blocks += ((start + a, start + b, size) for a, b, size in inner)
        blocks.append((len(old) - end, len(new) - end, end))
        found = [difflib.Match(*block) for block in blocks if block[2]]
        return [*found, difflib.Match(len(old), len(new), 0)]


def _common_start(old: list[_Line], new: list[_Line]) -> int:
    unlike = (index for index, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1])
    return next(unlike, min(len(old), len(new)))


def _range(start: int, end: int) -> str:
    return f"{start + 1 if end > start else start},{end - start}"
