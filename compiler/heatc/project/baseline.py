"""The baseline: findings that a project lives with. Users commit it, so its format is stable."""

from __future__ import annotations

import functools
import json
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.wording import relative
from heatc.project.config import ProjectError
from heatc.project.documents import Documents
from heatc.project.same_value import is_another_value
from heatc.source.guard import read_file

BASELINE_NAME = "heatc-baseline.json"
FORMAT_VERSION = 1


class Entry(NamedTuple):
    """A finding with no line number. Messages change, so only the values in one count."""

    file: str
    at: str
    code: str
    severity: str
    message: str

    @property
    def place(self) -> tuple[str, str, str]:
        return self.file, self.at, self.code


def entry_for(found: Diagnostic, root: str, documents: Documents) -> Entry:
    path = found.span.file.path
    file, at = relative(path, root) if path else "", documents.keys_to(found.span)
    return Entry(file, at, str(found.code), found.severity, found.message)


def read_baseline(path: str) -> list[Entry]:
    """Raises OSError or ProjectError. Keys that a later release adds are passed over."""
    shown, names = relative(path), Entry._fields
    try:
        stored = json.loads(read_file(path))
        version = stored["format_version"]
        if version != FORMAT_VERSION:
            raise ProjectError(
                f"{shown}: this heatc reads baselines of format {FORMAT_VERSION},"
                f" not {version!r:.20}; upgrade it"
            )
        rows = [[row[name] for name in names] for row in stored["findings"]]
        if not all(isinstance(value, str) for row in rows for value in row):
            raise TypeError
    except (ValueError, LookupError, TypeError, RecursionError) as problem:
        line = f":{problem.lineno}" if isinstance(problem, json.JSONDecodeError) else ""
        raise ProjectError(
            f"{shown}{line}: this is not a baseline; "
            "mend it, or remove it and run `heatc check --write-baseline`"
        ) from None
    return [Entry(*row) for row in rows]


def baseline_text(entries: Iterable[Entry]) -> str:
    """One finding a line, in order, so that changes read and merge well."""
    rows = [json.dumps(entry._asdict(), ensure_ascii=False) for entry in sorted(entries)]
    findings = ",".join(f"\n    {row}" for row in rows) + "\n  " * bool(rows)
    return f'{{\n  "format_version": {FORMAT_VERSION},\n  "findings": [{findings}]\n}}\n'


def compare(
    current: Sequence[Diagnostic], stored: Iterable[Entry], root: str, documents: Documents
) -> tuple[set[int], list[Entry]]:
    """The positions of the current findings that are stored, and the stored ones that are gone.

    Each stored entry excuses one finding. A stored warning does not excuse an error, nor one bad
    value another.
    """

    @functools.cache
    def real(file: str) -> str:
        """An entry may name a file by a link to it."""
        return os.path.realpath(os.path.join(root, file)) if file.isprintable() else file

    def excuses(twin: Entry, found: Diagnostic) -> bool:
        return twin.severity in ("error", found.severity) and not is_another_value(
            twin.message, found, documents
        )

    # By their place, and then by their words, as all that is in one list has one place.
    spare: dict[tuple[str, str, str], dict[tuple[str, str], list[Entry]]] = defaultdict(dict)
    for entry in stored:
        by_words = spare[real(entry.file), entry.at, entry.code]
        by_words.setdefault((entry.severity, entry.message), []).append(entry)
    entries = [entry_for(found, root, documents) for found in current]
    known: set[int] = set()
    for exactly in (True, False):
        for position, entry in enumerate(entries):
            twins = {} if position in known else spare[real(entry.file), entry.at, entry.code]
            words: tuple[str, str] | None = (entry.severity, entry.message)
            if not exactly:
                found = current[position]
                words = next((key for key in twins if excuses(twins[key][0], found)), None)
            if words in twins:
                known.add(position)
                twins[words].pop()
                if not twins[words]:
                    del twins[words]
    return known, [entry for twins in spare.values() for same in twins.values() for entry in same]
