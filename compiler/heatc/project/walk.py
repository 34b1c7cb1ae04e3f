"""The files of a tree that may be templates or environments, less those that git ignores."""

from __future__ import annotations

import os
from collections.abc import Sequence

from heatc import lean
from heatc.limits import Limits
from heatc.project.config import config_in
from heatc.project.jinja import rendered_name
from heatc.project.patterns import Patterns
from heatc.project.root import folders_above, git_root, is_git_root, is_under, leads_into
from heatc.source.guard import read_file

# Documents and scripts quote templates too, so content alone would give false errors.
_ENDINGS = (".yaml", ".yml", ".json", ".template", ".hot", ".cfn", ".env")
# Other people's code, even where nothing ignores it. `pyvenv.cfg` marks a Python environment.
_FOREIGN = frozenset({".git", ".hg", ".svn", ".tox", "node_modules"})


@lean.dataclass
class Walk:
    root: str
    exclude: Patterns | None
    skips_other_projects: bool = True
    files: list[str] = lean.field(default_factory=list)
    excluded: list[str] = lean.field(default_factory=list)
    # Symbolic links that lead out of the root, and folders that have their own configuration.
    links_out: list[str] = lean.field(default_factory=list)
    other_projects: list[str] = lean.field(default_factory=list)
    unreadable: list[OSError] = lean.field(default_factory=list)
    _entered: set[str] = lean.field(default_factory=set)

    def enter(self, top: str) -> None:
        """Add a folder's files. The folder itself is entered even if it is ignored."""
        if self._is_another_project(top):
            return
        outermost = git_root(top) or self.root
        above = [one for one in folders_above(top) if one != top and is_under(one, outermost)]
        ignores = [found for one in reversed(above) for found in _gitignore(one)]
        ignores = [one for one in ignores if not one.verdict(top, is_folder=True)]
        exclude = self.exclude
        if exclude is not None and top != self.root and exclude.verdict(top, is_folder=True):
            exclude = None
        waiting = [(top, ignores)]
        while waiting:
            folder, ignores = waiting.pop()
            if folder in self._entered:
                continue
            self._entered.add(folder)
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
                ignores = [*(() if is_git_root(folder) else ignores), *_gitignore(folder)]
            except OSError as problem:
                self.unreadable.append(problem)
                continue
            for entry in entries:
                try:
                    if self._admit(entry, ignores, exclude):
                        waiting.append((entry.path, ignores))
                except OSError as problem:
                    self.unreadable.append(problem)

    def _is_another_project(self, folder: str) -> bool:
        if self.skips_other_projects and folder != self.root and config_in(folder):
            self.other_projects.append(folder)
            return True
        return False

    def _admit(
        self, entry: os.DirEntry[str], ignores: Sequence[Patterns], exclude: Patterns | None
    ) -> bool:
        """Note the entry where it belongs, and say whether it is a folder to enter."""
        path, is_folder = entry.path, os.path.isdir(entry)
        if entry.name in _FOREIGN or not (is_folder or _may_be_ours(entry)):
            return False
        verdicts = (one.verdict(path, is_folder=is_folder) for one in reversed(ignores))
        if next((verdict for verdict in verdicts if verdict is not None), False):
            return False
        if exclude is not None and exclude.verdict(path, is_folder=is_folder):
            self.excluded.append(path)
        elif entry.is_symlink():
            # What a link inside the root leads to is found under its own name.
            if not leads_into(path, [self.root]):
                self.links_out.append(path)
        elif not is_folder:
            self.files.append(path)
        elif not self._is_another_project(path):
            return not os.path.exists(os.path.join(path, "pyvenv.cfg"))
        return False


def _may_be_ours(entry: os.DirEntry[str]) -> bool:
    name = rendered_name(entry.name) or entry.name
    return name.lower().endswith(_ENDINGS) and os.path.isfile(entry)


def _gitignore(folder: str) -> list[Patterns]:
    path = os.path.join(folder, ".gitignore")
    if os.path.islink(path) or not os.path.isfile(path):
        return []
    lines = read_file(path, Limits().file_size).decode("utf-8-sig", "surrogateescape").splitlines()
    return [Patterns(folder, lines, skip_faulty=True)]
