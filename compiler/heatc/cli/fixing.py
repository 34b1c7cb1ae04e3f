"""`heatc check --fix` and `--diff`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator

from heatc.cli.output import say, write_result
from heatc.cli.stacks import Project
from heatc.diagnostics.wording import counted, printable, relative
from heatc.fixes.files import save_all
from heatc.fixes.mending import Mender, Offer, State
from heatc.project.verdict import Checked
from heatc.source.workspace import Workspace


def mended(
    first: Checked,
    check: Callable[[Workspace], Checked],
    project: Project,
    arguments: argparse.Namespace,
) -> State:
    """Nothing is saved yet. A check that is incomplete cannot vouch for a fix, so gets none."""
    state = State(first, project.config)
    if first.tally.failures:
        return state
    return Mender(project.settings, check, may_guess=arguments.unsafe_fixes).mend(state)


def save(state: State, arguments: argparse.Namespace) -> None:
    changes = state.changes.items()
    save_all(
        {path: one.before for path, one in changes}, {path: one.after for path, one in changes}
    )
    for line in _account(state, arguments):
        say(line)


def show_diff(first: Checked, state: State, arguments: argparse.Namespace) -> None:
    from heatc.fixes.patch import patch_for

    changes = sorted(state.changes.items())
    patches = {path: patch_for(path, change, first, state.checked) for path, change in changes}
    text = "".join(patch.text for patch in patches.values())
    if arguments.output is None and sys.stdout.isatty():
        lines = text.replace("\r\n", "\n").split("\n")
        text = "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)
    write_result(text, arguments.output)
    sys.stdout.flush()
    for path, patch in patches.items():
        if not patch.can_be_applied:
            say(
                f"note: a changed line of `{relative(path)}` may hold a hidden value, "
                "which is masked; use `--fix`, and do not apply this diff"
            )
    for line in _account(state, arguments):
        say(line)


def _account(state: State, arguments: argparse.Namespace) -> Iterator[str]:
    if state.checked.tally.failures:
        yield "note: nothing is fixed while the check is incomplete"
        return
    verb = "would fix" if arguments.diff else "fixed"
    for offer in state.made:
        yield f"{verb} {_described(offer)}"
    guesses = 0
    for offer in state.offers:
        if offer.fix.is_safe or arguments.unsafe_fixes:
            yield f"note: left out a fix that did not pass the check, for {_described(offer)}"
        else:
            guesses += 1
    if guesses:
        yield f"note: `--unsafe-fixes` has a guess for {counted(guesses, 'more finding')}"
    yield f"{verb} {counted(len(state.made), 'finding')} in {counted(len(state.changes), 'file')}"


def _described(offer: Offer) -> str:
    found, title = offer.found, offer.fix.title
    return f"{found.names[0]} at {found.file}:{found.line}: {title[:1].lower()}{title[1:]}"
