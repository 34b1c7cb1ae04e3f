"""From all that a check found to what it reports: policy first, then the baseline."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.excerpts import detached
from heatc.diagnostics.repeats import once_for_each_cause
from heatc.diagnostics.report import Report
from heatc.project.baseline import Entry, compare, entry_for
from heatc.project.documents import Documents
from heatc.project.gate import Tally
from heatc.project.jobs import StackJob
from heatc.project.policy import Policy, Sieve
from heatc.rules.loading import needs_snapshot
from heatc.source.workspace import Workspace


class Verdict(NamedTuple):
    # What is reported, at the project's severities.
    diagnostics: list[Diagnostic]
    suppressed: int
    baselined: int
    # How many of the baseline's findings are no longer found.
    mended: int
    # What the baseline holds if it is written now.
    baseline: list[Entry]


class Checked(NamedTuple):
    """One whole check: what it read, the stacks that the user named, and what it found."""

    files: Workspace
    jobs: Sequence[StackJob]
    tally: Tally
    documents: Documents
    verdict: Verdict


def _as_shown(diagnostics: list[Diagnostic], policy: Policy) -> list[Diagnostic]:
    # Graded first, so that a place where the project makes it an error is not lost in a warning.
    return once_for_each_cause([policy.graded(found) for found in diagnostics])


def judge(
    tally: Tally,
    policy: Policy,
    documents: Documents,
    root: str,
    stored: Sequence[Entry] | None,
    *,
    accept_all: bool = False,
    whole_project: bool = False,
) -> Verdict:
    """`stored` is the baseline, if there is one. With `accept_all`, every finding joins it."""
    checked = tally.files

    def was_looked_for(path: str, code: str) -> bool:
        if tally.failures or path in tally.partly_checked:
            return False
        if path not in tally.with_snapshot and needs_snapshot(code):
            return False
        # An import is judged by all the stacks that are checked with it.
        return whole_project or (path in checked and code != Code.UNKNOWN_EXPORT)

    sieve = Sieve(policy, documents)
    kept = sieve.sift(tally.report.sorted())
    kept = Report([*kept, *sieve.unused(sorted(checked), was_looked_for)]).sorted()
    kept = detached(kept, tally.hidden)
    if stored is None and not accept_all:
        return Verdict(_as_shown(kept, policy), sieve.suppressed, 0, 0, [])
    entries = [entry_for(found, root, documents) for found in kept]
    known, gone = compare(kept, stored or (), root, documents)
    unjudged = [
        entry
        for entry in gone
        if not was_looked_for(os.path.normpath(os.path.join(root, entry.file)), entry.code)
    ]
    new = [] if accept_all else [found for at, found in enumerate(kept) if at not in known]
    return Verdict(
        _as_shown(new, policy),
        sieve.suppressed,
        baselined=len(kept) - len(new),
        mended=len(gone) - len(unjudged),
        baseline=[*entries, *unjudged],
    )
