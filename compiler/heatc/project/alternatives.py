"""One stack that is checked several times: for each of its regions and its files of values."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.wording import listing, relative
from heatc.project.config import Stack


class Values(NamedTuple):
    """One way to read the files of values."""

    stack: Stack
    # The last file that it is given.
    name: str
    # Unset where the later files only adjust this one, so that it may never be used alone.
    stands_alone: bool = True


def each_set_of_values(stack: Stack) -> Iterator[Values]:
    """All the files together, and then each one without the later ones, if they hide its values.

    `dev.json` and `prod.json` are two deployments, and a fault in either must be found.
    """
    files, count = stack.parameter_files, stack.rival_files
    yield Values(stack, relative(files[-1]) if files else "")
    if count < 2:
        return
    from heatc.frontend.aws.parameter_files import read_parameter_file

    contents = [read_parameter_file(path) for path in files]
    direct = {*stack.parameters, *stack.parameters_from}
    for end in range(len(files) - count + 1, len(files)):
        own = {name: value for name, value in contents[end - 1].items() if name not in direct}
        later = {name: value for content in contents[end:] for name, value in content.items()}
        if any(later.get(name, value) != value for name, value in own.items()):
            elsewhere = sorted(set(later).difference(direct, *contents[:end]))
            alone = lean.replace(
                stack, parameter_files=files[:end], inputs=(*stack.inputs, *elsewhere)
            )
            stands_alone = 2 * len(own.keys() & later.keys()) > len(own)
            yield Values(alone, relative(files[end - 1]), stands_alone)


def for_all_values(runs: Sequence[tuple[Values, Sequence[Diagnostic]]]) -> list[Diagnostic]:
    """Each finding once, with the files that bring it if not all do."""
    groups: dict[Hashable, list[tuple[Values, Diagnostic]]] = {}
    for values, diagnostics in runs:
        for found in diagnostics:
            groups.setdefault((_fault(found), found.statement), []).append((values, found))
    merged = []
    for group in groups.values():
        worst = _worst([found if one.stands_alone else found.only_when() for one, found in group])
        names = [values.name for values, _ in group]
        is_common = len(names) == len(runs)
        merged.append(worst if is_common else _only_for(worst, "the values are those of", names))
    return merged


def for_all_regions(runs: Sequence[tuple[str, Sequence[Diagnostic]]]) -> list[Diagnostic]:
    """Each finding once, with the regions in which it is at its worst unless all are alike."""
    groups: dict[Hashable, dict[str, Diagnostic]] = {}
    for region, diagnostics in runs:
        for found in diagnostics:
            groups.setdefault(_fault(found), {})[region] = found
    merged = []
    for group in groups.values():
        worst = _worst([*group.values()])
        names = [region for region, found in group.items() if found.severity == worst.severity]
        wordings = {found.statement for found in group.values()}
        is_common = len(names) == len(runs) and len(wordings) == 1
        merged.append(worst if is_common else _only_for(worst, "the region is", names))
    return merged


def _fault(found: Diagnostic) -> Hashable:
    return found.span.file.path, found.line, found.column, found.names, found.subject, found.variant


def _worst(diagnostics: Sequence[Diagnostic]) -> Diagnostic:
    return next((found for found in diagnostics if found.severity == "error"), diagnostics[0])


def _only_for(found: Diagnostic, lead: str, names: Sequence[str]) -> Diagnostic:
    phrase = f"{lead} {listing(names, 'or')}"
    return lean.replace(found, variant=(*found.variant, phrase))
