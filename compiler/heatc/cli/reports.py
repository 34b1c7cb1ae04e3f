"""The result of `heatc check` in the format that was asked for. Only that format is loaded."""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

from heatc.cli import summary
from heatc.cli.output import has_colour
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.formats import json_format, text
from heatc.diagnostics.wording import relative
from heatc.project.baseline import entry_for
from heatc.project.config import Config
from heatc.project.documents import Documents
from heatc.project.verdict import Checked


def render(arguments: argparse.Namespace, checked: Checked, config: Config, root: str) -> str:
    verdict, tally, documents = checked.verdict, checked.tally, checked.documents
    found = verdict.diagnostics
    match arguments.format:
        case "json":
            diagnostics = [
                json_format.to_data(one) | {"fix": fix}
                for one, fix in zip(found, _fixes(checked, config), strict=True)
            ]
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

            fingerprints = _fingerprints(found, root, documents)
            return sarif.render(found, fingerprints, _fixes(checked, config), tally.failures)
        case "junit":
            from heatc.diagnostics.formats import junit

            return junit.render(found, map(relative, tally.files), tally.failures)
    return text.render(found, colour=arguments.output is None and has_colour(sys.stdout))


def _fixes(checked: Checked, config: Config) -> list[dict[str, Any] | None]:
    diagnostics = checked.verdict.diagnostics
    if not any(found.remedy for found in diagnostics):
        return [None] * len(diagnostics)
    from heatc.fixes.json_format import as_data

    return list(as_data(checked, config))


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
