"""A preview as text, as JSON, and as Markdown for a review comment."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Iterator

import attrs

from heatc.diagnostics.wording import printable
from heatc.plan.preview.explanation import show
from heatc.plan.preview.results import Change, Difference, Preview, Refusal

# In the order of how much they matter to a reviewer, with their words in the summary.
_ACTIONS = {
    "replace": "to replace",
    "delete": "to delete",
    "may_replace": "that may be replaced",
    "update": "to update",
    "may_update": "that may be updated",
    "create": "to create",
    "none": "unchanged",
}
_EFFECTS = {"replace": "forces replacement", "may_replace": "may force replacement"}
_WIDEST_VALUE = 100
_LEAD = 20
# Review sites refuse comments from 65,536 characters on.
_LONGEST_MARKDOWN = 60_000


def as_json(preview: Preview) -> str:
    def fields(record: object) -> dict[str, object]:
        assert isinstance(record, (Preview, Change, Difference, Refusal))
        return attrs.asdict(record, recurse=False)

    return json.dumps(preview, default=fields) + "\n"


def as_text(preview: Preview) -> str:
    lines = []
    for change in preview.changes:
        if change.action != "none":
            lines.append(f"{_verb(change)} {change.address} ({change.type})")
            for one in change.differences:
                old, new = _values(one)
                lines.append(f"    {show(one.path)}: {old} -> {new}{_remarks(one)}")
            if change.chain:
                lines.append(f"    why: {_why(change)}")
    lines += [""] if lines else []
    lines += map(_refusal, preview.refusals)
    lines += (f"note: {one}" for one in preview.assumptions)
    lines.append(_summary(preview))
    return "".join(f"{printable(line)}\n" for line in lines)


def as_markdown(preview: Preview) -> str:
    text = f"### Update preview\n\n{_summary(preview)}\n"
    for block in _blocks(preview):
        if len(text) + len(block) > _LONGEST_MARKDOWN:
            return f"{text}\nThe rest is left out; the text and JSON formats have it all.\n"
        text += block
    return text


def _blocks(preview: Preview) -> Iterator[str]:
    for refusal in preview.refusals:
        word = "Refused" if refusal.certain else "May be refused"
        subject = f"{_code(refusal.address)}: " if refusal.address else ""
        yield f"\n> **{word}:** {subject}{_prose(refusal.reason)}\n"
    for one in preview.assumptions:
        yield f"\n*Note:* {_prose(one)}\n"
    order = list(_ACTIONS)
    changed = (change for change in preview.changes if change.action != "none")
    for number, change in enumerate(sorted(changed, key=lambda one: order.index(one.action))):
        lines = [f"- **{_verb(change)}** {_code(change.address)} ({_code(change.type)})"]
        for difference in change.differences:
            old, new = map(_code, _values(difference))
            path = _code(show(difference.path))
            lines.append(f"  - {path}: {old} → {new}{_remarks(difference)}")
        if change.chain:
            lines.append(f"  - Why: {_prose(_why(change))}")
        yield ("" if number else "\n") + "".join(f"{line}\n" for line in lines)


def _code(text: str) -> str:
    """A code span, in which nothing is markup, a link or a mention."""
    text = printable(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text or not text else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def _prose(sentence: str) -> str:
    """Our words, with users' names in backticks. A backtick in a name must not let it out."""
    pieces = sentence.split("`")
    is_ours = all(re.fullmatch(r"[A-Za-z0-9 ,:;'…]*", piece) for piece in pieces[::2])
    if len(pieces) % 2 == 0 or not is_ours or not all(pieces[1:-1]):
        return _code(sentence)
    return printable(sentence)


def _verb(change: Change) -> str:
    if change.action in ("create", "delete") and "none" in change.outcomes:
        return f"may {change.action}"
    if not change.action.startswith("may_"):
        return f"{change.action} if it exists" if "none" in change.outcomes else change.action
    possible = [one for one in change.outcomes if one != "none"]
    if {"create", "delete"}.isdisjoint(possible):
        return change.action.replace("_", " ")
    return f"may {' or '.join(possible)}"


def _why(change: Change) -> str:
    return ", so ".join(change.chain).replace(", so …, so ", ", … so ")


def _remarks(difference: Difference) -> str:
    remarks = [] if difference.certain else ["may be the same"]
    if difference.effect != "in_place":
        remarks.append(_EFFECTS.get(difference.effect, difference.effect))
    return f" ({'; '.join(remarks)})" if remarks else ""


def _values(difference: Difference) -> tuple[str, str]:
    """Long values are cut to where they start to differ."""
    old, new = (json.dumps(one, ensure_ascii=False) for one in (difference.old, difference.new))
    start = 0
    if max(len(old), len(new)) > _WIDEST_VALUE and old != new:
        start = max(len(os.path.commonprefix([old, new])) - _LEAD, 0)  # noqa: RUF071
    return _cut(old, start), _cut(new, start)


def _cut(text: str, start: int) -> str:
    end = start + _WIDEST_VALUE
    return f"{'…' if start else ''}{text[start:end]}{'…' if text[end:] else ''}"


def _refusal(refusal: Refusal) -> str:
    lead = "error: the update is" if refusal.certain else "warning: the update may be"
    place = f" at `{refusal.address}`" if refusal.address else ""
    return f"{lead} refused{place}: {refusal.reason}"


def _summary(preview: Preview) -> str:
    counts: Counter[str] = Counter(change.action for change in preview.changes)
    parts = [f"{counts[one]:,} {words}" for one, words in _ACTIONS.items() if counts[one]]
    return f"{', '.join(parts)}." if parts else "No resources."
