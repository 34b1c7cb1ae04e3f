"""Diagnostics that hold only the lines that they show, with every secret on them masked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic, Related
from heatc.diagnostics.span import SourceFile, Span


def detached(diagnostics: Sequence[Diagnostic], hidden: Iterable[Span] = ()) -> list[Diagnostic]:
    """Copies with plain places, which can be pickled. `hidden` are further places to mask."""
    masked: dict[str, list[Span]] = defaultdict(list)
    for span in hidden if diagnostics else ():
        masked[span.file.path].append(span)
    shown: dict[SourceFile, set[int]] = defaultdict(set)
    for found in diagnostics:
        for place in (found.span, *(one.span for one in (*found.related, *found.chain))):
            shown[place.file].add(place.line)
    excerpts = {file: _excerpt(file, lines, masked[file.path]) for file, lines in shown.items()}

    def moved(notes: Sequence[Related]) -> tuple[Related, ...]:
        return tuple(Related(one.message, _in(excerpts[one.span.file], one.span)) for one in notes)

    return [
        lean.replace(
            found,
            span=_in(excerpts[found.span.file], found.span),
            related=moved(found.related),
            chain=moved(found.chain),
        )
        for found in diagnostics
    ]


def _excerpt(file: SourceFile, wanted: set[int], hidden: list[Span]) -> SourceFile:
    if not file.text:
        return SourceFile(str(file.path))
    lines = enumerate(file.lines[: max(wanted)], 1)
    text = "".join(f"{line if number in wanted else ''}\n" for number, line in lines)
    excerpt = SourceFile(str(file.path), text)
    earlier = [old for new, old in file.replaced if any(new.holds(one) for one in hidden)]
    excerpt.masked = [_in(excerpt, secret) for secret in (*file.masked, *hidden, *earlier)]
    return excerpt


def bare(span: Span) -> Span:
    """The place alone, with none of its file's text."""
    return _in(SourceFile(str(span.file.path)), span)


def _in(file: SourceFile, span: Span) -> Span:
    return Span(file, span.line, span.column, span.end_line, span.end_column)
