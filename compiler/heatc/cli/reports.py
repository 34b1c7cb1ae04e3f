"""The result of `heatc check` in the format that was asked for. Only that format is loaded."""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence

from heatc.cli import summary
from heatc.cli.output import has_colour
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.formats import json_format, text
from heatc.diagnostics.wording import relative
from heatc.project.baseline import entry_for
from heatc.project.documents import Documents
from heatc.project.gate import Tally
from heatc.project.verdict import Verdict


def render(
    arguments: argparse.Namespace, verdict: Verdict, tally: Tally, documents: Documents, root: str
) -> str:
    found = verdict.diagnostics
    match arguments.format:
        case "json":
            diagnostics = [json_format.to_data(one) for one in found]
            data = {"diagnostics": diagnostics, "summary": summary.as_data(tally, verdict)}
            return json.dumps(data, indent=2) + "\n"
        case "concise":
            from heatc.diagnostics.formats import concise

            return concise.render(found)
        case "github":
            from heatc.diagnostics.formats import github

            return github.render(found)
        case "gitlab":
            from heatc.diagnostics.formats import gitlab

            return gitlab.render(found, _fingerprints(found, root, documents))
        case "sarif":
            from heatc.diagnostics.formats import sarif

            return sarif.render(found, _fingerprints(found, root, documents), tally.failures)
        case "junit":
            from heatc.diagnostics.formats import junit

            checked = map(relative, tally.files)
            return junit.render(found, checked, tally.failures)
    return text.render(found, colour=arguments.output is None and has_colour(sys.stdout))


def _fingerprints(diagnostics: Sequence[Diagnostic], root: str, documents: Documents) -> list[str]:
    """A name for each finding that lasts while lines move, by which CI follows it over commits."""
    import hashlib

    seen: Counter[tuple[str, ...]] = Counter()
    fingerprints = []
    for found in diagnostics:
        place = entry_for(found, root, documents).place
        seen[place] += 1
        fingerprints.append(hashlib.sha256(json.dumps([*place, seen[place]]).encode()).hexdigest())
    return fingerprints
