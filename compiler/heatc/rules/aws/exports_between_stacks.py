"""Imports against exports, for AWS stacks that are checked together.

The stacks may go to different regions or accounts, and others that are not being checked may
export anything. So nothing here is certain, and all that is found is a warning.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence

from heatc import lean
from heatc.catalog.resource_types import Catalog
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, warning
from heatc.diagnostics.report import Report
from heatc.diagnostics.span import SourceFile, Span
from heatc.diagnostics.wording import closest, suggest
from heatc.intrinsics.schemas import show_kinds, takes_kind
from heatc.intrinsics.text_pieces import text_pieces
from heatc.ir import types
from heatc.ir.identity import Identities
from heatc.ir.operations import Op
from heatc.ir.program import Program, resources_in
from heatc.ir.schema import Schema
from heatc.ir.values import OPEN, Named, PartList, Unknown, Value

# Stands for each stretch of a name that is not known. No export's name can hold one.
_ANY = "*"
# No export's name is longer.
_LONGEST_NAME = 255
_MOST_TO_SUGGEST_FROM = 2500


@lean.dataclass(frozen=True)
class Offer:
    name: str
    span: Span
    # The kind of id that the value is, if that is known.
    kind: str | None
    certain: bool


@lean.dataclass(frozen=True)
class Need:
    name: str
    span: Span
    # For each property that the value fills: its name, and the kinds of id that it takes.
    uses: tuple[tuple[str, tuple[str, ...]], ...]


@lean.dataclass(frozen=True)
class Exports:
    """What one stack, with its nested stacks, exports and imports. It can be pickled."""

    offers: tuple[Offer, ...] = ()
    needs: tuple[Need, ...] = ()

    def with_those_of(self, others: Sequence[Exports]) -> Exports:
        """`others` are the same stack's, in other regions or with other values."""
        every = (self, *others)
        return Exports(
            tuple(offer for one in every for offer in one.offers),
            tuple(need for one in every for need in one.needs),
        )


def summarise(program: Program) -> Exports:
    identities = Identities()
    uses: dict[int, dict[str, tuple[str, ...]]] = defaultdict(dict)
    catalog = Catalog(program.target)
    for resource in resources_in(program.root) if program.imports else ():
        if found := catalog.get(resource.type):
            for key, field, kinds in _imported_ids(resource.properties, found.properties, ""):
                uses[identities.of(key)][f"`{field}` of `{resource.type}`"] = kinds
    offers = (
        Offer(_pattern(one.name), _plain(one.span), _kind(one.value), one.certain)
        for one in program.exports
    )
    needs = (
        Need(_pattern(key), _plain(span), tuple(uses[identities.of(key)].items()))
        for key, span in program.imports
    )
    return Exports(tuple(offers), tuple(needs))


def _plain(span: Span) -> Span:
    """The place alone, without the tree under it."""
    file = SourceFile(span.file.path, span.file.text)
    file.masked = [Span(file, *_corners(secret)) for secret in span.file.masked]
    return Span(file, *_corners(span))


def _corners(span: Span) -> tuple[int, int, int, int]:
    return span.line, span.column, span.end_line, span.end_column


def _pattern(name: Value) -> str:
    return "".join(_ANY if piece is None else piece for piece in text_pieces(name))


def _kind(value: Value) -> str | None:
    if type(value) is Unknown and isinstance(value.type, types.Id):
        return value.type.kind
    return value.kind if type(value) is Named else None


def _imported_ids(
    value: Value, schema: Schema, field: str
) -> Iterator[tuple[Value, str, tuple[str, ...]]]:
    """Each import that fills a property which takes only some kinds of id."""
    if type(value) is Unknown:
        if value.op in (Op.CONFORM, Op.COMPACT, Op.TEXT):
            yield from _imported_ids(value.args[0], schema, field)
        elif value.op is Op.EXTERNAL and value.args[0] == "export" and "kinds" in schema:
            yield value.args[1], field, tuple(schema["kinds"])
    elif type(value) in OPEN and isinstance(value, dict):
        for name, member in value.items():
            if inner := schema.get("fields", {}).get(name):
                yield from _imported_ids(member, inner, name)
    elif isinstance(value, PartList) and "items" in schema:
        for item in value:
            yield from _imported_ids(item, schema["items"], field)


class _ByEnd:
    """Two names can be the same only if the known end of one ends with that of the other."""

    def __init__(self, offers: Sequence[Offer]) -> None:
        self._offers = offers
        self._ending_in: dict[str, list[int]] = defaultdict(list)
        self._with_end: dict[str, list[int]] = defaultdict(list)
        for position, offer in enumerate(offers):
            ends = _ends_of(offer.name)
            self._with_end[ends[0]].append(position)
            for end in ends:
                self._ending_in[end].append(position)

    def ending_like(self, name: str) -> list[Offer]:
        ends = _ends_of(name)
        found = {position for end in ends for position in self._with_end.get(end, ())}
        if _ANY in name:
            found.update(self._ending_in.get(ends[0], ()))
        return [self._offers[position] for position in sorted(found)]


def _ends_of(name: str) -> list[str]:
    """What follows the last stretch that is not known, and then each shorter end of that."""
    known = name.rpartition(_ANY)[2][-_LONGEST_NAME:]
    return [known[start:] for start in range(len(known) + 1)]


def check_exports(stacks: Sequence[Exports]) -> list[Diagnostic]:
    report = Report(_exported_twice(stacks))
    exact: dict[str, list[Offer]] = defaultdict(list)
    vague: list[Offer] = []
    for offer in (offer for stack in stacks for offer in stack.offers):
        (vague if _ANY in offer.name else exact[offer.name]).append(offer)
    every = [*vague, *(offer for offers in exact.values() for offer in offers)]
    offers = _ByEnd(every)
    for stack in stacks:
        for need in stack.needs:
            candidates = offers.ending_like(need.name)
            if matches := [one for one in candidates if _can_be_same(one.name, need.name)]:
                report.extend(_check_kinds(need, matches))
            elif len(every) > len(stack.offers):
                report.add(_unknown(need, every if len(every) <= _MOST_TO_SUGGEST_FROM else ()))
    return report.sorted()


def _can_be_same(first: str, second: str) -> bool:
    if _ANY not in second:
        first, second = second, first
    if _ANY not in second:
        return first == second
    head, *middle, tail = second.split(_ANY)
    if _ANY in first:
        # Whatever one has in the middle, a stretch of the other that is not known can hold.
        start, *_, end = first.split(_ANY)
        heads = head.startswith(start) or start.startswith(head)
        return heads and (tail.endswith(end) or end.endswith(tail))
    if not first.startswith(head):
        return False
    rest = first[len(head) :]
    for piece in middle:
        if piece not in rest:
            return False
        rest = rest[rest.index(piece) + len(piece) :]
    return rest.endswith(tail)


def _exported_twice(stacks: Sequence[Exports]) -> Iterator[Diagnostic]:
    """Within one stack the checker has said so. One template, used twice, is not at fault."""
    first: dict[str, tuple[Offer, Exports]] = {}
    placed = [(offer, stack) for stack in stacks for offer in stack.offers]
    for offer, stack in sorted(placed, key=lambda pair: pair[0].span.file.path):
        if offer.certain and _ANY not in offer.name:
            other, its_stack = first.setdefault(offer.name, (offer, stack))
            if its_stack is not stack and _stem(other) != _stem(offer):
                message = (
                    f"another stack exports `{offer.name}` too, and a region can have only one"
                )
                related = (Related("the other export", other.span),)
                help = "start the name with `${AWS::StackName}`"
                yield warning(Code.BAD_NAME, offer.span, message, help, related)


def _stem(offer: Offer) -> str:
    """The same for the JSON and the YAML form of one template."""
    return os.path.splitext(offer.span.file.path)[0]


def _unknown(need: Need, offers: Sequence[Offer]) -> Diagnostic:
    message = f"none of the stacks that are checked with this one exports `{need.name}`"
    # The start of a name mostly stands for the stack, which one side may know and the other not.
    by_name = {_alike(offer.name, need.name): offer for offer in offers}
    comparable = [name for name in by_name if name.count(_ANY) == need.name.count(_ANY)]
    near = closest(need.name, sorted(comparable), likeness=0.85)
    if near is None:
        help = "if a stack elsewhere does, ignore this warning"
        return warning(Code.UNKNOWN_EXPORT, need.span, message, help)
    related = (Related("a similar name is exported here", by_name[near].span),)
    return warning(Code.UNKNOWN_EXPORT, need.span, message, suggest(near), related)


def _alike(offered: str, needed: str) -> str:
    """An offered name such as `*-Vpc`, with its start taken from the name that is needed."""
    if offered.startswith(_ANY) and offered[1:2] in ("-", ":") and offered[1] in needed:
        parts = needed.rsplit(offered[1], offered.count(offered[1]))
        return parts[0] + offered[1:]
    return offered


def _check_kinds(need: Need, matches: Sequence[Offer]) -> Iterator[Diagnostic]:
    """Only if every export that the name can mean is of the wrong kind."""
    telling = [one for one in matches if one.name.strip(_ANY)]
    if not need.name.strip(_ANY) or not telling:
        return
    for subject, kinds in need.uses:
        if not any(one.kind is None or takes_kind(kinds, one.kind) for one in matches):
            wanted = show_kinds(kinds)
            message = f"property {subject} takes {wanted}, but this imports `id<{telling[0].kind}>`"
            related = (Related("it is exported here", telling[0].span),)
            yield warning(Code.WRONG_KIND, need.span, message, "", related)
