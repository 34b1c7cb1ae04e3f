"""The changes as a unified diff that shows no hidden value."""

from __future__ import annotations

import difflib
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heatc.diagnostics.wording import MASK, relative
from heatc.fixes.edits import Edit
from heatc.fixes.files import encoding_of
from heatc.fixes.layout import Layout, read
from heatc.fixes.mending import Change
from heatc.frontend.heat.environment import mask_values
from heatc.frontend.hidden_text import mask_hidden_defaults
from heatc.project.verdict import Checked

_MOST_CONTEXT = 3
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NO_LINE_END = "\n\\ No newline at end of file\n"

_Stretch = tuple[int, int]
_Step = tuple[str, int, int, int, int]


class Patch(NamedTuple):
    text: str
    # Unset if a changed line had to be masked, so that `patch` would refuse it or write the mask.
    can_be_applied: bool


def patch_for(path: str, change: Change, first: Checked, last: Checked) -> Patch:
    """`path` is a real one. Lines around a change are left out as far as they hold a secret."""
    old, new = (one.decode(encoding_of(one)) for one in (change.before, change.after))
    # A fix may be what shows a value to be secret, so each side takes the other's masks too.
    early, late = _secrets(path, old, first), _secrets(path, new, last)
    undoing = [_undone(edits) for edits in change.rounds[::-1]]
    old_lines, new_lines = _LINE.findall(old), _LINE.findall(new)
    old_shown = _masked(old_lines, early + _moved(late, undoing))
    new_shown = _masked(new_lines, late + _moved(early, change.rounds))

    matcher = difflib.SequenceMatcher(None, old_lines, new_lines)
    for context in range(_MOST_CONTEXT, -1, -1):
        # Grouping trims the matcher's own steps, which is harmless only while the context shrinks.
        groups = list(matcher.get_grouped_opcodes(context))
        body = "".join(_hunks(groups, old_shown, new_shown))
        if is_whole := body == "".join(_hunks(groups, old_lines, new_lines)):
            break
    name = relative(path, os.path.realpath("."))
    return Patch(f"--- {_label('a/' + name)}\n+++ {_label('b/' + name)}\n{body}", is_whole)


def _secrets(path: str, text: str, checked: Checked) -> list[_Stretch]:
    found = read(path, text, checked.files.limits)
    if found is None:
        return [(0, len(text))]
    document, layout = found[0], Layout(text, *found)
    mask_hidden_defaults(document)
    if path in map(os.path.realpath, checked.tally.environments):
        mask_values(document)
    spellings = {one for one in checked.tally.files if os.path.realpath(one) == path}
    hidden = [span for span in checked.tally.hidden if span.file.path in spellings]
    earlier = [old for new, old in document.file.replaced if any(map(new.holds, hidden))]
    spans = (*document.file.masked, *hidden, *earlier)
    return [(layout.start(span), layout.end(span)) for span in spans]


def _undone(edits: Sequence[Edit]) -> list[Edit]:
    """Edits that restore the lengths, though not the text."""
    undone, shift = [], 0
    for start, end, text in edits:
        undone.append(Edit(start + shift, start + shift + len(text), " " * (end - start)))
        shift += len(text) - (end - start)
    return undone


def _moved(stretches: list[_Stretch], rounds: Sequence[Sequence[Edit]]) -> list[_Stretch]:
    """Where the stretches are after the edits. One that an edit cuts into grows to hold it."""
    for edits in rounds:
        for start, end, text in reversed(edits):
            shift = len(text) - (end - start)
            stretches = [
                (
                    first + shift if first >= end else min(first, start),
                    last if last <= start else max(last, end) + shift,
                )
                for first, last in stretches
            ]
    return stretches


def _masked(lines: Sequence[str], secrets: Sequence[_Stretch]) -> list[str]:
    is_secret = bytearray(sum(map(len, lines)))
    for first, last in secrets:
        is_secret[first:last] = b"\1" * len(is_secret[first:last])
    shown, start = [], 0
    for line in lines:
        content = line.rstrip("\r\n")
        marks = zip(content, is_secret[start : start + len(content)], strict=True)
        runs = itertools.groupby(marks, key=lambda pair: pair[1])
        pieces = (MASK if hidden else "".join(one for one, _ in run) for hidden, run in runs)
        shown.append("".join(pieces) + line[len(content) :])
        start += len(line)
    return shown


def _hunks(
    groups: Sequence[Sequence[_Step]], old: Sequence[str], new: Sequence[str]
) -> Iterator[str]:
    for steps in groups:
        yield f"@@ -{_range(steps[0][1], steps[-1][2])} +{_range(steps[0][3], steps[-1][4])} @@\n"
        for kind, old_start, old_end, new_start, new_end in steps:
            lines = [(" " if kind == "equal" else "-") + line for line in old[old_start:old_end]]
            lines += ["+" + line for line in new[new_start:new_end] if kind != "equal"]
            yield from (line if line.endswith("\n") else line + _NO_LINE_END for line in lines)


def _range(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"


def _label(name: str) -> str:
    """A name with a space or the like is quoted, as git does."""
    plain = re.sub(rb'[^ -~]|["\\]', lambda one: b"\\%03o" % one[0][0], os.fsencode(name)).decode()
    return name if plain == name and " " not in name else f'"{plain}"'
