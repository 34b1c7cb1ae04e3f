"""Write `docs/codes.md` from the source that `heatc explain` reads."""

from __future__ import annotations

import textwrap
from pathlib import Path

from heatc.diagnostics.explanations import Explanation, explanations
from heatc.rules.loading import parts_of_codes

PAGE = Path(__file__).resolve().parents[1] / "docs" / "codes.md"

_INTRODUCTION = """\
# Diagnostic codes

`heatc explain CODE` prints any section of this page. A code names a kind of fault, not its
severity. A fault is an error if the stack is certain to fail with the given inputs. It is a warning
if it fails only for other values, or deploys but is almost surely not what was meant; or if heatc
could not check something, or Heat's own limits or precheck refuse a sound template.
[Configuration](configuration.md#severity) can change that for each code.

`tools/generate_codes_page.py` writes this page from `compiler/heatc/diagnostics/explanations/`.
The tests check every example and every fix.

Some codes cover several rules. Each of those has a name of its own, which the JSON output gives as
`rule`. Flags, configuration and comments take either, and the rule's own name counts over the code.

| Code | Meaning |
| --- | --- |
"""


def section(one: Explanation) -> str:
    files = (
        f"```{Path(name).suffix[1:]}\n# {name}\n{content}```\n"
        for name, content in one.failing.files.items()
    )
    parts = [
        f"## {one.code}\n",
        textwrap.fill(f"{one.why} {one.note}", 100, break_on_hyphens=False) + "\n",
        f"Example, for `{one.failing.command}`:\n",
        *files,
        "Fix:\n",
        f"```diff\n{one.fix()}```\n",
    ]
    if rules := parts_of_codes().get(one.code):
        rows = "".join(f"| `{name}` | {summary} |\n" for name, summary in rules.items())
        parts.append(f"| Rule | Reports |\n| --- | --- |\n{rows}")
    return "\n".join(parts)


def page() -> str:
    known = explanations()
    rows = (
        f"| [`{code}`](#{code}) | {one.summary}{' (off by default)' * one.is_off_by_default} |\n"
        for code, one in known.items()
    )
    return "\n".join([_INTRODUCTION + "".join(rows), *map(section, known.values())])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
