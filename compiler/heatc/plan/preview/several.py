"""The previews of several stacks as one report, in each format."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from heatc.diagnostics.wording import counted, printable
from heatc.plan.preview import rendering
from heatc.plan.preview.results import Preview


@attrs.frozen
class StackPreview:
    name: str
    template: str
    preview: Preview = Preview(changes=())
    # Why the stack could not be compared, in which case the preview is empty.
    problem: str | None = None


def as_json(stacks: Sequence[StackPreview], notes: Sequence[str]) -> str:
    entries = [
        {"name": one.name, "template": one.template, "problem": one.problem}
        | rendering.fields_of(one.preview)
        for one in stacks
    ]
    return rendering.as_json({"stacks": entries, "assumptions": notes})


def as_text(stacks: Sequence[StackPreview], notes: Sequence[str]) -> str:
    text = ""
    for one in stacks:
        template = "" if one.name == one.template else f" ({one.template})"
        text += printable(f"== {one.name}{template} ==") + "\n"
        if one.problem:
            text += f"error: not compared: {printable(one.problem)}\n\n"
        else:
            text += f"{rendering.as_text(one.preview)}\n"
    text += "".join(f"note: {printable(note)}\n" for note in notes)
    return f"{text}{_summary(stacks)}\n"


def as_markdown(stacks: Sequence[StackPreview], notes: Sequence[str]) -> str:
    """Every stack's summary comes before any details, as those may be cut off."""
    blocks = [f"\n*Note:* {rendering.prose(note)}\n" for note in notes]
    for number, one in enumerate(stacks):
        outcome = (
            f"**not compared:** {rendering.prose(one.problem)}"
            if one.problem
            else "**refused.** " * one.preview.refused + rendering.summary(one.preview)
        )
        blocks.append(("" if number else "\n") + f"- {rendering.code(one.name)}: {outcome}\n")
    for one in sorted(stacks, key=lambda one: rendering.gravest(one.preview)):
        if details := list(rendering.blocks(one.preview)):
            blocks += [f"\n#### {rendering.code(one.name)}\n", *details]
    return rendering.comment(_summary(stacks), blocks)


def _summary(stacks: Sequence[StackPreview]) -> str:
    if not stacks:
        return "The change touches no stack."
    failed = sum(one.problem is not None for one in stacks)
    rest = f"; {failed:,} could not be compared" if failed else ""
    return f"The change touches {counted(len(stacks), 'stack')}{rest}."
