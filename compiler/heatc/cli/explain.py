"""`heatc explain`."""

from __future__ import annotations

import argparse
import textwrap

from heatc.cli.output import CannotRun, write_result
from heatc.diagnostics.codes import OFF_BY_DEFAULT
from heatc.diagnostics.explanations import Explanation, explanations
from heatc.diagnostics.wording import did_you_mean

_WIDTH = 88
_INDENT = "    "


def run(arguments: argparse.Namespace) -> int:
    known = {str(code): one for code, one in explanations().items()}
    if arguments.code is None:
        width = max(map(len, known))
        text = "".join(
            f"{name:{width}}  {one.summary}{' (off by default)' * (one.code in OFF_BY_DEFAULT)}\n"
            for name, one in known.items()
        )
    elif arguments.code in known:
        text = _page(known[arguments.code])
    else:
        help = did_you_mean(arguments.code, known) or "`heatc explain` lists the codes"
        raise CannotRun(f"there is no code `{arguments.code}`; {help}")
    write_result(text, None)
    return 0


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
