"""Findings that a file says to ignore: by a comment, or by metadata where JSON has no comments."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator
from itertools import accumulate

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, warning
from heatc.diagnostics.span import SourceFile, Span
from heatc.diagnostics.wording import Remedy, advise, did_you_mean
from heatc.rules.loading import every_code, is_code
from heatc.source.tree import Document, Node

MARK = "heatc"
CFN_LINT = "cfn-lint"

COMMENT = re.compile(r"(?<!\S)#\s*heatc:\s*ignore\b(?:\s*\[([^\]]*)\])?")
_WORD = re.compile(r"[^\s,]+")
_KEY = re.compile(r"[\s-]*(?:[\w.:-]+:\s)?\s*")

_Position = tuple[int, int]


@lean.dataclass(eq=False)
class Suppression:
    # As written: it may be empty, or no code at all.
    code: str
    span: Span
    start: _Position
    end: _Position
    used: bool = False
    # The rule that it stands for, if it was written for cfn-lint.
    cfn_lint_rule: str = ""

    def covers(self, found: Diagnostic) -> bool:
        if self.cfn_lint_rule.startswith("W") and found.severity == "error":
            return False
        return self.code in found.names and self.start <= (found.line, found.column) < self.end

    @property
    def is_sound(self) -> bool:
        return is_code(self.code)

    def as_unused(self) -> Diagnostic:
        if self.is_sound:
            message = f"there is no `{self.code}` here to ignore"
            help: str = advise("remove this", Remedy("stale", self.code))
        elif self.code:
            message = f"there is no code `{self.code}`, so this ignores nothing"
            help = did_you_mean(self.code, sorted(every_code())) or advise(
                "`heatc explain` lists the codes", Remedy("unsound", self.code)
            )
        else:
            message = "this names no code, so it ignores nothing"
            help = advise("list the codes in brackets, as in `[empty-lookup]`", Remedy("list"))
        return warning(Code.UNUSED_SUPPRESSION, _alone(self.span), message, help)


class Suppressions:
    """Those of one file, in which the ones that cover a finding are looked up by their place."""

    def __init__(self, found: list[Suppression]) -> None:
        self._all = found
        self._everywhere = [one for one in found if one.start == (0, 0)]
        self._local = sorted((one for one in found if one.start != (0, 0)), key=_start)
        # How far any of them, up to each, reaches.
        self._reach = list(accumulate((one.end for one in self._local), max))

    def __iter__(self) -> Iterator[Suppression]:
        return iter(self._all)

    def covering(self, found: Diagnostic) -> list[Suppression]:
        place = (found.line, found.column)
        first = bisect.bisect_right(self._reach, place)
        near = self._local[first : bisect.bisect_right(self._local, place, key=_start)]
        return [one for one in (*self._everywhere, *near) if one.covers(found)]


def _start(suppression: Suppression) -> _Position:
    return suppression.start


def suppressions_in(document: Document) -> list[Suppression]:
    return [*_comments(document), *_metadata(document.root), *_for_cfn_lint(document.root)]


def _comments(document: Document) -> Iterator[Suppression]:
    """A comment covers its line or, alone on a line, the next; and all of a string begun there."""
    file = document.file
    scalars = _scalars_by_line(document.root)
    for number, text in enumerate(file.lines, 1):
        for comment in COMMENT.finditer(text):
            if any(_holds(one, number, comment.start() + 1) for one in scalars.get(number, ())):
                continue
            line = number
            while line < len(file.lines) and file.lines[line - 1].lstrip()[:1] in ("#", ""):
                line += 1
            last = max([line, *(_last_line(one) for one in scalars.get(line, ()))])
            words = _WORD.finditer(text, *comment.span(1)) if comment[1] else ()
            named = [(word[0], word.span()) for word in words] or [("", comment.span())]
            for code, (start, end) in named:
                span = Span(file, number, start + 1, number, end + 1)
                yield Suppression(code, span, (line, 0), (last + 1, 0))


def _scalars_by_line(root: Node) -> dict[int, list[Node]]:
    scalars: dict[int, list[Node]] = {}
    waiting, seen = [root], set()
    while waiting:
        node = waiting.pop()
        if id(node) in seen:
            continue
        seen.add(id(node))
        waiting += node.items()
        waiting += (part for _, key, value in node.entries() for part in (key, value))
        if node.members is None:
            for line in range(node.line, _last_line(node) + 1):
                scalars.setdefault(line, []).append(node)
    return scalars


def _last_line(node: Node) -> int:
    """A block scalar ends at the start of the line after it."""
    return node.end_line - (node.end_column == 1 and node.end_line > node.line)


def _holds(scalar: Node, line: int, column: int) -> bool:
    """Whether a place is in a string's text, where `#` starts no comment."""
    if line == scalar.line:
        written = scalar.file.lines[line - 1][scalar.column - 1 :]
        if re.match(r"(?:[!&]\S+\s+)*[|>]", written):
            return False
    return (scalar.line, scalar.column) <= (line, column) < (scalar.end_line, scalar.end_column)


def _under_metadata(root: Node, tool: str) -> Iterator[tuple[Node, _Position, _Position]]:
    """What metadata holds for a tool, and what it covers: its resource, or at the top all."""
    resources = root.get("Resources") or root.get("resources")
    holders: list[tuple[_Position, Node]] = [((0, 0), root)]
    for _, key, node in resources.entries() if resources else ():
        holders.append(((key.line, key.column), node))
    for start, holder in holders:
        metadata = holder.get("Metadata") or holder.get("metadata")
        if metadata and (found := metadata.get(tool)):
            yield found, start, (holder.end_line, holder.end_column)


def _metadata(root: Node) -> Iterator[Suppression]:
    """`Metadata: {heatc: {ignore: [...]}}`."""
    for ours, start, end in _under_metadata(root, MARK):
        listed = ours.get("ignore")
        for node in (listed.items() or [listed]) if listed else [ours]:
            code = node.data if isinstance(node.data, str) and listed else ""
            yield Suppression(code, node, start, end)


def _for_cfn_lint(root: Node) -> Iterator[Suppression]:
    """`Metadata: {cfn-lint: {config: {ignore_checks: [...]}}}`, for the rules' counterparts.

    As in cfn-lint, the start of an id stands for all such rules only at the top of a template.
    """
    for theirs, start, end in _under_metadata(root, CFN_LINT):
        from heatc.catalog.cfn_lint_rules import counterparts

        config = theirs.get("config")
        listed = config.get("ignore_checks") if config else None
        for node in listed.items() if listed else ():
            for rule, counterpart in counterparts().items():
                if rule == node.data or (start == (0, 0) and rule.startswith(str(node.data))):
                    for code in counterpart.codes:
                        yield Suppression(code, node, start, end, cfn_lint_rule=rule)


def _alone(span: Span) -> Span:
    """The place in a copy of its line with the values masked, as any of them may be a secret."""
    text = span.file.lines[span.line - 1]
    file = SourceFile(span.file.path, "\n" * (span.line - 1) + text)
    end = span.end_column if span.end_line == span.line else len(text) + 1
    key, comment = _KEY.match(text), COMMENT.search(text)
    first = key.end() + 1 if key else 1
    if comment:
        stretches = [(first, len(text[: comment.start()].rstrip()) + 1)]
    else:
        stretches = [(first, span.column), (end, len(text) + 1)]
    file.masked = [Span(file, span.line, a, span.line, b) for a, b in stretches if a < b]
    return Span(file, span.line, span.column, span.line, end)
