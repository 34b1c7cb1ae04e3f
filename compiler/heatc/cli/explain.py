"""`heatc explain`."""

from __future__ import annotations

import argparse
import textwrap
from collections.abc import Mapping

from heatc.cli.output import CannotRun, write_result
from heatc.diagnostics.explanations import Explanation, explanations
from heatc.diagnostics.wording import did_you_mean
from heatc.rules.loading import parts_of_codes

_WIDTH = 88
_INDENT = "    "


def run(arguments: argparse.Namespace) -> int:
    known = explanations()
    parts = parts_of_codes()
    covered_by = {name: code for code, names in parts.items() for name in names}
    if arguments.code is None:
        width = max(map(len, known))
        text = "".join(
            f"{name:{width}}  {one.summary}{' (off by default)' * one.is_off_by_default}\n"
            for name, one in known.items()
        )
    elif arguments.code in known:
        text = _page(known[arguments.code]) + _parts(parts.get(arguments.code, {}))
    elif (code := covered_by.get(arguments.code)) is not None:
        summary = textwrap.fill(f"{arguments.code}: {parts[code][arguments.code]}", _WIDTH)
        text = f"{summary}\n\nIt is reported as `{code}`; `heatc explain {code}` says more.\n"
    else:
        help = (
            did_you_mean(arguments.code, [*known, *covered_by]) or "`heatc explain` lists the codes"
        )
        raise CannotRun(f"there is no code `{arguments.code}`; {help}")
    write_result(text, None)
    return 0


def _parts(summaries: Mapping[str, str]) -> str:
    if not summaries:
        return ""
    names = textwrap.fill(", ".join(summaries), _WIDTH - len(_INDENT), break_on_hyphens=False)
    lead = "It covers these rules, each of which can be named alone:"
    return f"\n{lead}\n\n{textwrap.indent(names, _INDENT)}\n"


def _page(one: Explanation) -> str:
    why = textwrap.fill(f"{one.why} {one.note}", _WIDTH, break_on_hyphens=False)
    files = (f"# {name}\n{content}" for name, content in one.failing.files.items())
    parts = [
        f"{one.code}: {one.summary}\n",
        f"{why}\n",
        f"Example, for `{one.failing.command}`:\n",
        *(textwrap.indent(file, _INDENT) for file in files),
        "Fix:\n",
        textwrap.indent(one.fix(), _INDENT),
    ]
    return "\n".join(parts)
