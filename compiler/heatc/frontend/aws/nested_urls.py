"""Finding the file that a nested stack's URL stands for, where the bucket is not known.

The usual URL is a bucket and a prefix from parameters, and then the file's path in the repository:
`https://${Bucket}.s3.${AWS::URLSuffix}/${Prefix}templates/network.yaml`.
"""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator

from heatc.diagnostics.span import SourceFile, Span
from heatc.ir.values import Data
from heatc.source.tree import SourceError
from heatc.source.workspace import Workspace

# Stands for a part of the URL that a function gives.
_GAP = "\0"
_VARIABLE = re.compile(r"\$\{[^!}][^}]*\}")
# What follows one of these folders is another project's, whatever files this one has.
_FOREIGN = frozenset({"submodules", "vendor", "node_modules"})


def local_copy(url: Data, passed: Collection[str], parent: str, files: Workspace) -> str | None:
    """`url` is as it is written in the file `parent`, which passes it the parameters `passed`."""
    steps = _steps_at_end(_outline(url))
    folder = os.path.dirname(parent)
    for start in range(len(steps)):
        rest = steps[start:]
        candidates = (os.path.join(above, *rest) for above in _folders_up(folder, files.root))
        for path in candidates:
            # A part of the path may match by chance, so the parameters must bear it out.
            if path != parent and _suits(path, passed if start else None, files):
                return path
        if rest[0] in _FOREIGN:
            return None
    # The prefix may hold a folder of the repository.
    below = [os.path.join(inner, *steps) for inner in _folders_in(folder)] if steps else []
    found = [path for path in below if _suits(path, passed, files)]
    return found[0] if len(found) == 1 else None


def _outline(data: Data) -> str:
    match data:
        case str():
            return data
        case {"Fn::Sub": str(text)} | {"Fn::Sub": [str(text), _]}:
            return _VARIABLE.sub(_GAP, text)
        case {"Fn::Join": [str(delimiter), list(items)]}:
            return delimiter.join(map(_outline, items))
        case {"Fn::If": [_, then, otherwise]}:
            first, second = (_steps_at_end(_outline(arm)) for arm in (then, otherwise))
            return _GAP + "/".join(first) if first == second else _GAP
    return _GAP


def _steps_at_end(outline: str) -> list[str]:
    """The folders and the file's name that follow the last part that is computed."""
    _, gap, end = outline.rpartition(_GAP)
    steps = end.partition("?")[0].split("/") if gap else []
    if ".." in steps:
        return []
    if steps[1:] and (steps[0].startswith(".") or "amazonaws." in steps[0]):
        del steps[0]
    return [step for step in steps if step not in ("", ".")]


def _folders_up(folder: str, root: str) -> Iterator[str]:
    yield folder
    while folder.startswith(os.path.join(root, "")) and folder != root:
        yield (folder := os.path.dirname(folder))


def _folders_in(folder: str) -> list[str]:
    try:
        return [one.path for one in os.scandir(folder) if one.is_dir() and one.name[0] != "."]
    except OSError:
        return []


def _suits(path: str, passed: Collection[str] | None, files: Workspace) -> bool:
    """Whether it is a template that the project may read, and declares most of what is passed."""
    if not os.path.isfile(path):
        return False
    try:
        root = files.document(path, "whole", Span(SourceFile(path))).root
    except SourceError as problem:
        # One that does not parse is still the file that was meant, if its whole path is named.
        return passed is None and bool(problem.diagnostic.span.file.text)
    declared = section.keys or () if (section := root.get("Parameters")) else ()
    strangers = [name for name in passed or () if name not in declared]
    return root.get("Resources") is not None and 4 * len(strangers) <= len(passed or ())
