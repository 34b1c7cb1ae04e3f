"""A value as a rule sees it: settled for one case, traced to its text, and masked if secret."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

from heatc.diagnostics.diagnostic import Related
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import MASK, quote
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.coercion import Rules
from heatc.intrinsics.conform import Problem, conform
from heatc.ir import types
from heatc.ir.nodes import Const, MapExpr
from heatc.ir.operations import Op
from heatc.ir.schema import Schema
from heatc.ir.values import (
    MISSING,
    OMIT,
    OPEN,
    Data,
    Path,
    Unknown,
    Value,
    is_known,
    is_secret,
    make_list,
    make_map,
    type_of,
    witness,
)
from heatc.limits import Limits
from heatc.model import outlines
from heatc.model.cases import Case
from heatc.model.records import ResourceInstance, Traced
from heatc.model.situation import Situation

_ANYTHING = Unknown(Op.INPUT, ("?",), types.union((types.ANY, types.ABSENT)))
# Reading a member of an enum is slow, and these are read for most values.
_REF, _LEAVE_IDS_ALONE = Op.REF, (Op.CONFORM, Op.TEXT, Op.EXPECT, Op.SECRET)
_NOTHING: Iterator[ValueView] = iter(())
_SHAPES = ((dict, "map"), (list, "list"), (str, "text"), (bool, "boolean"), (int | float, "number"))


class Spot(NamedTuple):
    """A place to report a finding at, with the notes that lead to where its value comes from."""

    span: Span
    trail: tuple[Related, ...] = ()
    # For a rule that looks at the whole stack: the situation of what is written there.
    situation: Situation | None = None


class ValueView:
    """Each question has a safe answer for what is not known: None, False, or nothing to go through.

    `view["key"]` and `view[0]` give a member, which may be unset or not known, but never raise.
    In an f-string a view gives its text, or a mask if it is secret.
    """

    __slots__ = ("_case", "_inside_secret", "_members", "_path", "_schema", "_traced", "_value")

    def __init__(
        self,
        case: Case,
        value: Value,
        traced: Traced,
        schema: Schema | None = None,
        path: Path = (),
        inside_secret: bool = False,
    ) -> None:
        """`traced` is the whole that the value is a part of, at `path`. `schema` is the whole's."""
        self._case = case
        self._value = value
        self._traced = traced
        self._schema = schema
        self._path = path
        self._inside_secret = inside_secret
        # Kept if they are the same in every case, as many rules ask for the same ones.
        self._members: dict[str | int, ValueView] = {}

    def _opened(self) -> tuple[Value, bool]:
        """The value in this case, with a secret's own value in its place; and whether it is one."""
        if type(self._value) is not Unknown or _is_reference(self._value):
            return self._value, self._inside_secret
        value, secret = self._case.settle(self._value), self._inside_secret
        while type(value) is Unknown:
            secret = secret or value.secret
            if value.witness is not MISSING:
                self._case.has_used_secret = True
                return value.witness, secret
            if value.op is not Op.SECRET:
                break
            value = self._case.settle(value.args[0])
        return value, secret

    def _member(self, step: str | int, value: Value, secret: bool) -> ValueView:
        return ValueView(self._case, value, self._traced, self._schema, (*self._path, step), secret)

    def _is_there(self, member: Value) -> bool:
        return not logic.may_be_absent(member) or not logic.may_be_absent(self._case.settle(member))

    # Members

    def __getitem__(self, step: str | int) -> ValueView:
        if type(step) is str:
            if (known := self._members.get(step)) is not None:
                return known
            value = self._value
            if value is OMIT or isinstance(value, dict):
                member = value.get(step, OMIT) if isinstance(value, dict) else OMIT
                known = self._members[step] = self._member(step, member, self._inside_secret)
                return known
        whole, secret = self._opened()
        if type(whole) is Unknown:
            return self._member(step, _ANYTHING, secret)
        if isinstance(whole, list) and isinstance(step, int):
            for position, item in enumerate(self):
                if position == step:
                    return item
        found = whole.get(step, OMIT) if isinstance(whole, dict) and isinstance(step, str) else OMIT
        return self._member(step, found, secret)

    def at(self, path: Path) -> ValueView:
        """The place at a path, of which nothing but the place is known."""
        whole = (*self._path, *path)
        return ValueView(self._case, _ANYTHING, self._traced, self._schema, whole)

    def __iter__(self) -> Iterator[ValueView]:
        """The members that are certain to be in a list. `length` says whether that is all."""
        return _NOTHING if self._value is OMIT else self._items()

    def _items(self) -> Iterator[ValueView]:
        whole, secret = self._opened()
        if not isinstance(whole, list):
            return
        members = self._members if whole is self._value else {}
        for index, item in enumerate(whole):
            if isinstance(item, (dict, str)) or self._is_there(item):
                if index not in members:
                    members[index] = self._member(index, item, secret)
                yield members[index]

    def __bool__(self) -> bool:
        raise TypeError("a value may not be known, so ask `is_set`, `is_unset` or `flag`")

    def entries(self) -> Iterator[tuple[str, ValueView]]:
        """The keys of a map that are certain to be in it, each with its value."""
        whole, secret = self._opened()
        for key, item in whole.items() if isinstance(whole, dict) else ():
            if self._is_there(item):
                self._case.has_seen_secret |= secret
                yield key, self._member(key, item, secret)

    @property
    def length(self) -> int | None:
        """Of a text, a list or a map; 0 if it is unset. None if it is not known."""
        whole = self._opened()[0]
        if not isinstance(whole, (list, dict)):
            if whole is OMIT or whole is None:
                return 0
            return len(whole) if isinstance(whole, str) else None
        if type(whole) not in OPEN:
            return len(whole)
        members = whole.values() if isinstance(whole, dict) else whole
        loose = [self._case.settle(one) for one in members if logic.may_be_absent(one)]
        if any(one is not OMIT and logic.may_be_absent(one) for one in loose):
            return None
        return len(whole) - sum(one is OMIT for one in loose)

    @property
    def size_in_bytes(self) -> int | None:
        """Of a text, in UTF-8."""
        text = self._opened()[0]
        return len(text.encode(errors="replace")) if isinstance(text, str) else None

    # The value itself

    @property
    def is_unset(self) -> bool:
        """Certainly left out, null, or an empty text, list or map."""
        return self._value is OMIT or (not _is_reference(self._value) and self.length == 0)

    @property
    def is_set(self) -> bool:
        """Certainly not `is_unset`. Zero and false are set, and so is the id of a new resource."""
        if self._value is OMIT:
            return False
        value = self._opened()[0]
        if type(value) is Unknown:
            return _reference_in(value) is not None
        return bool(self.length) or isinstance(value, (int, float))

    @property
    def data(self) -> Data:
        """The value if all of it is known, else None. Reading a secret withholds the message."""
        value, secret = self._opened()
        if type(value) in OPEN:
            value = self._case.settle_all(value)
            value, secret = witness(value), secret or is_secret(value)
        if value is MISSING or value is OMIT:
            return None
        self._case.has_seen_secret |= secret
        return value

    @property
    def text(self) -> str | None:
        return self.data if isinstance(self._opened()[0], str) else None

    @property
    def shape(self) -> str | None:
        """`absent`, `map`, `list`, `text`, `number` or `boolean`. None if it is not known."""
        value = self._opened()[0]
        if type(value) is Unknown:
            return None if outlines.outline_of(value) == outlines.ANY else "text"
        if value is OMIT or value is None:
            return "absent"
        return next((name for type_, name in _SHAPES if isinstance(value, type_)), None)

    @property
    def outline(self) -> str:
        """For AWS: a scalar as text, with gaps for what is not known. See `model/outlines.py`."""
        value, secret = self._opened()
        self._case.has_seen_secret |= secret
        return outlines.outline_of(value)

    @property
    def literal(self) -> str | None:
        """For AWS: a scalar as text, if all of it is known and it has no dynamic reference."""
        return None if outlines.has_gap(outline := self.outline) else outline

    @property
    def kind(self) -> str | None:
        """The kind of id that it is, such as `S3.Bucket.Arn`."""
        return outlines.kind_of(self._opened()[0])

    def from_json(self) -> ValueView:
        """What a JSON text holds; any other value as it is. Raises ValueError if it is not JSON.

        Its texts may have gaps, so read them with `outline` or `literal`. They all have one place.
        """
        if self.shape != "text":
            return self
        try:
            value = json.loads(outline := self.outline, strict=False)
        except (ValueError, RecursionError) as problem:
            if not outlines.has_gap(outline):
                raise ValueError(getattr(problem, "msg", "it is too large")) from None
            value = _ANYTHING
        return ValueView(self._case, value, self._traced, None, self._path, self._opened()[1])

    @property
    def integer(self) -> int | None:
        return self.data if type(self._opened()[0]) is int else None

    @property
    def flag(self) -> bool | None:
        return self.data if type(self._opened()[0]) is bool else None

    @property
    def identity(self) -> int | None:
        """A number that two values share only if they are certain to be equal. None if unset."""
        value = self._opened()[0]
        if value is _ANYTHING or self.is_unset:
            return None
        if type(value) is Unknown:
            if logic.may_be_absent(value) or value.op is Op.FAIL:
                return None
            value = _reference_in(value) or value
        return self._case.model.solver.identities.of(value)

    @property
    def sealed(self) -> Value:
        """The checker's own value, with no case applied, and with a blank for each secret."""
        return seal(self._value if not self._inside_secret else logic.secret(self._value))

    @property
    def settled(self) -> Value:
        """As `sealed`, but as it is in this case."""
        value = self._case.settle_all(self._value)
        return seal(value if not self._inside_secret else logic.secret(value))

    def problems(self, schema: Schema, rules: Rules) -> Iterator[Problem]:
        """What a schema has against the value, in any arm. None of them quotes a secret."""
        assumed = [guard.value for guard in self._case.situation.guards]
        value = logic.secret(self._value) if self._inside_secret else self._value
        for problem in conform(value, schema, rules, Budget(Limits()))[1]:
            if not problem.doubtful and self._case.model.solver.can_hold(
                [*assumed, *problem.guards]
            ):
                yield problem

    def target(self) -> ResourceInstance | None:
        """The resource whose id this is, in any stack. Rules use `ResourceView.referent`."""
        reference = _reference_in(self._opened()[0])
        return None if reference is None else self._case.world.find(reference.args[0])

    def source(self) -> ResourceInstance | None:
        """The resource whose id or attribute this is. Rules use `ResourceView.source_of`."""
        value = outlines.unconverted(self._opened()[0])
        if type(value) is Unknown and value.op in (Op.REF, Op.ATTR):
            return self._case.world.find(value.args[0])
        return None

    def __format__(self, specification: str) -> str:
        value, secret = self._opened()
        if secret or is_secret(value):
            return MASK
        if (found := self.target()) is not None:
            return found.resource.name
        if isinstance(value, str):
            return quote(value).removeprefix('"').removesuffix('"')
        return quote(value) if is_known(value) and value is not OMIT else "…"

    def __repr__(self) -> str:
        return format(self)

    # Places

    def _written_path(self) -> Path:
        """The path as the author wrote it, which may be under a property's older name."""
        path: list[str | int] = []
        schema, given = self._schema, self._traced.value
        for step in self._path:
            given = logic.members_of(given)
            written = step
            if schema is not None and isinstance(given, dict) and step not in given:
                older = (one["from"][0] for one in schema.get("moves", ()) if one["to"] == step)
                written = next((name for name in older if name in given), step)
            path.append(written)
            if schema is not None:
                schema = (
                    schema.get("fields", {}).get(step)
                    if isinstance(step, str)
                    else schema.get("items")
                )
            if isinstance(given, list) and isinstance(step, int) and step < len(given):
                given = given[step]
            else:
                given = given.get(str(written)) if isinstance(given, dict) else None
        return tuple(path)

    @property
    def spot(self) -> Spot:
        """Where the author would change the value. For one that is left out, the map's own key."""
        path, decided = self._written_path(), self._case.decided
        expr, rest = self._traced.deepest(path, decided)
        if rest and isinstance(expr, (Const, MapExpr)):
            return Spot(self._traced.key_span(path[: len(path) - len(rest)], decided))
        return Spot(expr.span, self._traced.trail(path, decided))

    @property
    def span(self) -> Span:
        """The same place, for a finding that needs no notes."""
        return self._traced.span(self._written_path(), self._case.decided)

    @property
    def is_written_out(self) -> bool:
        """Whether the value stands here as a constant, and no function gives it."""
        expr, rest = self._traced.deepest(self._written_path(), self._case.decided)
        return isinstance(expr, Const) and not rest

    @property
    def key(self) -> Spot:
        """The key under which the value is written."""
        return Spot(self._traced.key_span(self._written_path(), self._case.decided))


def _is_reference(value: Value) -> bool:
    """The commonest Unknown, which is the same in every case."""
    return type(value) is Unknown and value.op is _REF and not value.secret


def _reference_in(value: Value) -> Unknown | None:
    """The `ref` that the value is, through conversions that leave an id as it is."""
    while type(value) is Unknown and value.op in _LEAVE_IDS_ALONE:
        value = value.args[0]
    return value if type(value) is Unknown and value.op is _REF else None


def seal(value: Value) -> Value:
    """The value, with an Unknown that holds nothing in the place of each secret."""
    if not is_secret(value):
        return value
    if isinstance(value, list):
        return make_list([seal(item) for item in value])
    if isinstance(value, dict):
        return make_map({key: seal(item) for key, item in value.items()})
    return Unknown(Op.SECRET, (), type_of(value), secret=True)


def unknown_view(case: Case, traced: Traced) -> ValueView:
    return ValueView(case, _ANYTHING, traced)


def allowing_for_misspelling(value: Value, schema: Schema) -> Value:
    """In a map with a key that its schema lacks, any field left out may be the one meant."""
    if isinstance(value, list) and "items" in schema:
        return make_list([allowing_for_misspelling(item, schema["items"]) for item in value])
    if not isinstance(value, dict) or not (fields := schema.get("fields")):
        return value
    known = {
        key: allowing_for_misspelling(one, fields[key]) if key in fields else one
        for key, one in value.items()
    }
    is_doubtful = not schema.get("open") and not known.keys() <= fields.keys()
    return make_map(dict.fromkeys(fields if is_doubtful else (), _ANYTHING) | known)
