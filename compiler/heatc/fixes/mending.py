"""Making fixes, checking again, and keeping only those that did what they were for."""

from __future__ import annotations

import gc
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import attrs

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.span import Span
from heatc.fixes.checked import fixes_in, text_of
from heatc.fixes.edits import Edit, Fix, apart, applied
from heatc.fixes.files import ChangedFiles, encoding_of
from heatc.pipeline import Settings
from heatc.project.config import Config
from heatc.project.verdict import Checked
from heatc.source.workspace import Workspace

# One fix may uncover the need for another. These bound how long that goes on.
_MOST_ROUNDS = 50
_MOST_FOLLOW_UPS = 3


class Offer(NamedTuple):
    found: Diagnostic
    fix: Fix


class Change(NamedTuple):
    """What has become of one file."""

    before: bytes
    after: bytes
    # The edits of each round, which count the characters that the rounds before it left.
    rounds: tuple[tuple[Edit, ...], ...]


class _Entry(NamedTuple):
    """A resource, an output or the like: a place that stays the same while lines move."""

    path: str
    keys: tuple[str, ...]


class _Kind(NamedTuple):
    """Findings of one kind are counted, as nothing else follows one through an edit."""

    entry: _Entry
    names: tuple[str, ...]
    is_error: bool


@attrs.frozen(slots=False, eq=False)
class State:
    """The files with some fixes made, and what a check finds in them."""

    checked: Checked
    config: Config
    # By real path.
    changes: dict[str, Change] = attrs.Factory(dict)
    made: tuple[Offer, ...] = ()

    @cached_property
    def offers(self) -> list[Offer]:
        pairs = zip(self.checked.verdict.diagnostics, self.fixes, strict=True)
        return [Offer(found, fix) for found, fix in pairs if fix]

    @cached_property
    def fixes(self) -> list[Fix | None]:
        return fixes_in(self.checked, self.config)

    def entry(self, span: Span) -> _Entry:
        keys = self.checked.documents.keys_to(span).split("/")
        return _Entry(span.file.path, tuple(keys[:2]))

    def entries(self, found: Diagnostic) -> set[_Entry]:
        return {self.entry(one.span) for one in (found, *found.related)}

    def kind(self, found: Diagnostic) -> _Kind:
        return _Kind(self.entry(found.span), found.names, found.severity == "error")

    def count(self, diagnostics: Iterable[Diagnostic]) -> Counter[_Kind]:
        return Counter(map(self.kind, diagnostics))


@attrs.frozen
class Mender:
    settings: Settings
    # Runs the same check again, on other files.
    check: Callable[[Workspace], Checked]
    may_guess: bool

    def mend(self, state: State) -> State:
        """Go on until no fix is kept, so that a second run has nothing to do."""
        for _ in range(_MOST_ROUNDS):
            tried = (self._with_those_that_hold(state, batch) for batch in self._batches(state))
            better = next((one for one in tried if one is not state), None)
            if better is None:
                break
            state = better
        return state

    def allowed(self, state: State) -> list[Offer]:
        return [one for one in state.offers if one.fix.is_safe or self.may_guess]

    def _batches(self, state: State) -> list[list[Offer]]:
        """Guesses go first and by themselves: they are judged less strictly, and uncover more.

        First of all are those at a suppression, which says what its author wants left alone.
        """
        turns: tuple[list[Offer], ...] = ([], [], [])
        for one in self.allowed(state):
            turn = 2 if one.fix.is_safe else int(one.found.code != Code.UNUSED_SUPPRESSION)
            turns[turn].append(one)
        return [batch for offers in turns for batch in _apart(offers)]

    def _with_those_that_hold(self, state: State, batch: list[Offer]) -> State:
        """All are tried at once. If that does harm, the batch is split to find what does it."""
        best, kept, waiting = state, list[Offer](), [batch]
        while waiting:
            group = waiting.pop()
            after, harmed = self._try(state, [*kept, *group])
            if harmed is None:
                best, kept = after, [*kept, *group]
                continue
            suspects = [one for one in group if state.entry(one.found.span) in harmed]
            others = [one for one in group if state.entry(one.found.span) not in harmed]
            if suspects and others:
                waiting += suspects, others
            elif not suspects or len({state.entry(one.found.span) for one in group}) < len(group):
                # Otherwise each is the only fix in an entry that is harmed, and all are dropped.
                half = len(group) // 2
                waiting += (group[half:], group[:half]) if half else ()
        return best

    def _try(self, state: State, batch: list[Offer]) -> tuple[State, set[_Entry] | None]:
        """The files with the batch, and the entries that it has harmed; None if it did no harm."""
        after = self._apply(state, batch)
        harm = _harm(state, batch, after)
        for _ in range(_MOST_FOLLOW_UPS):
            kinds = set(map(after.kind, harm))
            cures = (
                [one for one in self.allowed(after) if after.kind(one.found) in kinds]
                if harm
                else []
            )
            if not cures:
                break
            after = self._apply(after, _apart(cures)[0])
            harm = _harm(state, batch, after)
        if harm or after.checked.tally.failures:
            return after, {after.entry(found.span) for found in harm}
        return after, None

    def _apply(self, state: State, batch: Sequence[Offer]) -> State:
        changes, files = dict(state.changes), state.checked.files
        for real, offers in _by_file(batch).items():
            path = offers[0].fix.path
            content, text = files.read(path), text_of(state.checked, path) or ""
            edits = tuple(sorted(edit for one in offers for edit in one.fix.edits))
            before, _, rounds = changes.get(real) or Change(content, content, ())
            after = applied(text, edits).encode(encoding_of(content))
            changes[real] = Change(before, after, (*rounds, edits))
        # The command runs with the collector off, and each check leaves a whole model behind.
        gc.collect()
        contents = {real: change.after for real, change in changes.items()}
        checked = self.check(ChangedFiles(self.settings, files, contents))
        return State(checked, state.config, changes, (*state.made, *batch))


def _harm(state: State, batch: Sequence[Offer], after: State) -> list[Diagnostic]:
    """The findings that should have gone, and the new ones that count against the batch.

    A safe fix may bring none. A guess may uncover faults that the slip had hidden, but no error
    that involves the resource, output or other entry in which it is made.
    """
    mended = state.count(one.found for one in batch)
    expected = state.count(state.checked.verdict.diagnostics) - mended
    now = after.checked.verdict.diagnostics
    excess = after.count(now) - expected
    edited = {kind.entry for kind in mended}
    names = {one.found.remedy.old for one in batch if one.found.remedy} - {""}

    def counts(found: Diagnostic) -> bool:
        if batch[0].fix.is_safe or after.kind(found) in mended:
            return True
        if found.code in (Code.SYNTAX, Code.DUPLICATE_KEY):
            return True
        # What one stack takes for a slip in an environment may be just what another needs.
        if found.subject and found.subject.name in names:
            return True
        return found.severity == "error" and not edited.isdisjoint(after.entries(found))

    return [found for found in now if after.kind(found) in excess and counts(found)]


def _by_file(offers: Iterable[Offer]) -> dict[str, list[Offer]]:
    files = defaultdict(list)
    for one in offers:
        files[os.path.realpath(one.fix.path)].append(one)
    return files


def _apart(offers: Iterable[Offer]) -> list[list[Offer]]:
    """Batches in each of which no two fixes touch the same text."""
    batches: dict[int, list[Offer]] = defaultdict(list)
    for some in _by_file(offers).values():
        for number, group in enumerate(apart(some, lambda one: one.fix.edits)):
            batches[number] += group
    return list(batches.values())
