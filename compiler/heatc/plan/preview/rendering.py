"""A preview as text, as JSON, and as Markdown for a review comment."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator

import attrs

from heatc.diagnostics.wording import counted, printable
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import TooLarge
from heatc.limits import MOST_SHOWN_IN_VALUES, Limits
from heatc.limits import refusal as limit_refusal
from heatc.plan.contents import PlanError
from heatc.plan.preview.explanation import show
from heatc.plan.preview.results import Change, Difference, Disruption, Preview, Refusal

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
_DISRUPTIONS = {
    "rebuild": "rebuilt",
    "erase": "erased",
    "restart": "restarted",
    "detach": "detached",
}
_WIDEST_VALUE = 100
_WIDEST_LINE = 240
_MOST_LINES, _MOST_LINES_IN_A_COMMENT = 200, 60
_LEAD = 20
# Review sites refuse comments from 65,536 characters on.
_LONGEST_MARKDOWN = 60_000


def fields_of(record: object) -> dict[str, object]:
    assert isinstance(record, (Preview, Change, Difference, Disruption, Refusal))
    return attrs.asdict(record, recurse=False)


def as_json(previews: object) -> str:
    """A preview, or data that holds some. Raises PlanError if that is too long.

    Each member of a group has the whole of a script that changes, so this can be vast.
    """
    budget = Budget(limits := Limits())
    room = MOST_SHOWN_IN_VALUES * limits.value_size

    def counted_fields(record: object) -> dict[str, object]:
        nonlocal room
        if isinstance(record, Difference):
            room -= budget.size(record.old) + budget.size(record.new) + sum(map(len, record.lines))
            if room < 0:
                raise TooLarge("value_size")
        return fields_of(record)

    try:
        return json.dumps(previews, default=counted_fields) + "\n"
    except TooLarge as passed:
        ending = limit_refusal(limits, passed.limit)[0]
        raise PlanError(f"the preview as JSON {ending}; as text, long values are cut") from None


def as_text(preview: Preview) -> str:
    lines = []
    for change in preview.changes:
        if change.action != "none":
            lines.append(f"{_verb(change)} {change.address} ({_type(change)})")
            for one in change.differences:
                if one.lines:
                    lines.append(f"    {show(one.path)}:{_remarks(one)}")
                    lines += (f"        {line}" for line in _script(one, _MOST_LINES))
                else:
                    old, new = _values(one)
                    lines.append(f"    {show(one.path)}: {old} -> {new}{_remarks(one)}")
            lines += (f"    {_harm(one)}: {one.reason}" for one in change.disruptions)
            if change.chain:
                lines.append(f"    why: {_why(change)}")
    lines += [""] if lines else []
    lines += map(_refusal, preview.refusals)
    lines += (f"note: {one}" for one in preview.assumptions)
    lines.append(summary(preview))
    return "".join(f"{printable(line)}\n" for line in lines)


def as_markdown(preview: Preview) -> str:
    return comment(summary(preview), blocks(preview))


def comment(lead: str, details: Iterable[str]) -> str:
    """As many of the details as fit in a review comment."""
    text = f"### Update preview\n\n{lead}\n"
    for block in details:
        if len(text) + len(block) > _LONGEST_MARKDOWN:
            return f"{text}\nThe rest is left out; the text and JSON formats have it all.\n"
        text += block
    return text


def blocks(preview: Preview) -> Iterator[str]:
    for refusal in preview.refusals:
        word = "Refused" if refusal.certain else "May be refused"
        subject = f"{code(refusal.address)}: " if refusal.address else ""
        yield f"\n> **{word}:** {subject}{prose(refusal.reason)}\n"
    for one in preview.assumptions:
        yield f"\n*Note:* {prose(one)}\n"
    changed = (change for change in preview.changes if change.action != "none")
    for number, change in enumerate(sorted(changed, key=_rank)):
        lines = [f"- **{_verb(change)}** {code(change.address)} ({code(_type(change))})"]
        lines += (f"  - **{_harm(one)}:** {one.reason}" for one in change.disruptions)
        for difference in change.differences:
            path = code(show(difference.path))
            if difference.lines:
                lines.append(f"  - {path}:{_remarks(difference)}")
                lines += (f"    {line}" for line in _fenced(difference))
            else:
                old, new = map(code, _values(difference))
                lines.append(f"  - {path}: {old} → {new}{_remarks(difference)}")
        if change.chain:
            lines.append(f"  - Why: {prose(_why(change))}")
        yield ("" if number else "\n") + "".join(f"{line}\n" for line in lines)


def gravest(preview: Preview) -> tuple[int, bool]:
    """Lower for a preview that matters more to a reviewer."""
    return min(map(_rank, preview.changes), default=(len(_ACTIONS), True))


def _rank(change: Change) -> tuple[int, bool]:
    loses_data = any(one.loses_data for one in change.disruptions)
    return 0 if loses_data else list(_ACTIONS).index(change.action), not change.disruptions


def _type(change: Change) -> str:
    return change.type or "type not known"


def _harm(disruption: Disruption) -> str:
    return disruption.kind if disruption.certain else f"may {disruption.kind}"


def _script(difference: Difference, most: int) -> list[str]:
    lines = [_cut(line, 0, _WIDEST_LINE).expandtabs() for line in difference.lines[:most]]
    if rest := len(difference.lines[most:]):
        lines.append(f"… and {counted(rest, 'more line')}; the JSON format has them all")
    return lines


def _fenced(difference: Difference) -> list[str]:
    """A code block that no line of the script can close."""
    lines = [printable(line) for line in _script(difference, _MOST_LINES_IN_A_COMMENT)]
    fence = "`" * (1 + max(map(len, re.findall("`+", "\n".join(["``", *lines])))))
    return [f"{fence}diff", *lines, fence]


def code(text: str) -> str:
    """A code span, in which nothing is markup, a link or a mention."""
    text = printable(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text or not text else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def prose(sentence: str) -> str:
    """Our words, with users' names in backticks. A backtick in a name must not let it out."""
    pieces = sentence.split("`")
    is_ours = all(re.fullmatch(r"[A-Za-z0-9 ,:;'…]*", piece) for piece in pieces[::2])
    if len(pieces) % 2 == 0 or not is_ours or not all(pieces[1:-1]):
        return code(sentence)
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
        differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
        start = max(next(differing, min(len(old), len(new))) - _LEAD, 0)
    return _cut(old, start), _cut(new, start)


def _cut(text: str, start: int, width: int = _WIDEST_VALUE) -> str:
    end = start + width
    return f"{'…' if start else ''}{text[start:end]}{'…' if text[end:] else ''}"


def _refusal(refusal: Refusal) -> str:
    lead = "error: the update is" if refusal.certain else "warning: the update may be"
    place = f" at `{refusal.address}`" if refusal.address else ""
    return f"{lead} refused{place}: {refusal.reason}"


def summary(preview: Preview) -> str:
    counts: Counter[str] = Counter(change.action for change in preview.changes)
    parts = [f"{counts[one]:,} {words}" for one, words in _ACTIONS.items() if counts[one]]
    if not parts:
        return "No resources."
    harms = ", ".join(_harms(preview))
    return f"{', '.join(parts)}." + (f" Of these, {harms}." if harms else "")


def _harms(preview: Preview) -> Iterator[str]:
    for kind, word in _DISRUPTIONS.items():
        answers = (
            [one.certain for one in change.disruptions if one.kind == kind]
            for change in preview.changes
        )
        counts = Counter(any(certain) for certain in answers if certain)
        for is_certain, verb in ((True, "will be"), (False, "may be")):
            if counts[is_certain]:
                yield f"{counts[is_certain]:,} {verb} {word}"
