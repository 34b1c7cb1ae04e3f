"""What `heatc check` says of its own work: what it checked, assumed and skipped."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from heatc.diagnostics.wording import counted, listing, relative
from heatc.project.gate import Tally
from heatc.project.verdict import Verdict

# For each kind: what one is called, and the notice, with places for their count and their names.
_ASSUMED = {
    "types": (
        "mapped type",
        "did not check resources of {} ({}), as no stack says which environments to use; "
        "`heatc init` starts a configuration that does",
    ),
    "defaults": ("parameter default", "assumed that an environment gives {} ({})"),
    "installed": (
        "installed file",
        "did not look for {} that unused environments name ({}); `url_mappings` can place them",
    ),
    "heat": ("Heat target", "assumed {} ({}); `target` in heatc.toml or `--target` says which"),
    "aws": ("AWS target", "assumed {} ({}); `target` in heatc.toml or `--target` says which"),
    "urls": (
        "local template",
        "followed computed URLs to {} ({}), as they end with the files' paths; "
        "`--no-guess-urls` stops that",
    ),
    "files": ("rendered file", "assumed that Jinja makes {} ({})"),
}
_SKIPPED = {
    "jinja": ("Jinja source", "skipped {} ({}); render such files first"),
    "unread": (
        "unread environment",
        "skipped {} ({}), as no one template is sure to be meant; "
        "name such a file after its template, or in a stack of heatc.toml",
    ),
    "unpaired": (
        "unpaired environment",
        "checked the form but not the values of {} ({}); a stack in heatc.toml can pair them",
    ),
    "unparsed": ("unparsed file", "skipped {} with a template somewhere inside ({})"),
    "links": ("symbolic link", "skipped {} to outside the project ({})"),
    "projects": (
        "nested project",
        "skipped {} with another configuration ({}); name it to check it",
    ),
    "excluded": ("excluded path", ""),
}
_NAMES_SHOWN = 3
# Nothing at all is known of these files, so each is named.
_NAMED_IN_FULL = ("unread", "unparsed")


def progress(done: int, total: int, name: str) -> str:
    return f"{done}/{total} {name}" if total else name


def lines(tally: Tally, verdict: Verdict) -> Iterator[str]:
    """Notices, failures, and last the summary."""
    data = as_data(tally, verdict)
    if tally.parts:
        names = listing([relative(path) for path in tally.parts], most=_NAMES_SHOWN)
        yield (
            f"note: no stack reaches {counted(len(tally.parts), 'nested template')} ({names}), "
            "so each was checked alone, for any parameter values"
        )
    totals = []
    for verb, wording in (("assumed", _ASSUMED), ("skipped", _SKIPPED)):
        counts = []
        for kind, found in data[verb].items():
            noun, notice = wording[kind]
            counts.append(counted(len(found), noun))
            if notice:
                most = len(found) if kind in _NAMED_IN_FULL else _NAMES_SHOWN
                yield "note: " + notice.format(counts[-1], listing(found, most=most))
        totals += [f"{verb} {_joined(counts)}"] if counts else []
    for failure in tally.failures:
        yield failure if failure in tally.bugs else f"error: {failure}"
    totals += [f"the check is incomplete, with {counted(len(tally.failures), 'failure')}"] * bool(
        tally.failures and tally.templates
    )
    checked = [counted(data[f"{noun}s"], noun) for noun in ("stack", "template", "resource")]
    checked[2:2] = [counted(data["environments"], "environment")] * bool(data["environments"])
    found = [counted(data["errors"], "error"), counted(data["warnings"], "warning")]
    found += [f"{verdict.suppressed:,} suppressed"] * bool(verdict.suppressed)
    found += [f"{verdict.baselined:,} in the baseline"] * bool(verdict.baselined)
    yield "; ".join([f"checked {_joined(checked)}: {', '.join(found)}", *totals])


def as_data(tally: Tally, verdict: Verdict) -> dict[str, Any]:
    """The `summary` of the JSON output. Users' scripts read it, so keys are only ever added."""
    errors = sum(found.severity == "error" for found in verdict.diagnostics)
    return {
        "stacks": tally.stacks,
        "templates": len(tally.templates),
        "environments": len(tally.environments),
        "resources": sum(tally.templates.values()),
        "errors": errors,
        "warnings": len(verdict.diagnostics) - errors,
        "suppressed": verdict.suppressed,
        "baselined": verdict.baselined,
        "assumed": {kind: sorted(tally.assumed[kind]) for kind in _ASSUMED if tally.assumed[kind]},
        "skipped": {
            kind: sorted(set(map(relative, tally.skipped[kind])))
            for kind in _SKIPPED
            if tally.skipped[kind]
        },
        "failures": tally.failures,
    }


def _joined(parts: list[str]) -> str:
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if parts[1:] else parts[0]
