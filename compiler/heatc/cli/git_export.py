"""The files of a commit, written to a folder.

Only objects are read, so that no hook, filter or attribute of the repository has any effect.
"""

from __future__ import annotations

import filecmp
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from heatc.cli.output import CannotRun

_LINK, _SUBMODULE = "120000", "160000"
# A git hook that runs heatc sets these, and they would hold for submodules too.
_OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
# A partial clone would otherwise fetch what it lacks.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0"}


class _Entry(NamedTuple):
    mode: str
    name: str
    size: int
    path: str


class Repository:
    def __init__(self, root: str) -> None:
        self.root = root
        kept = {name: value for name, value in os.environ.items() if name not in _OF_ONE_REPOSITORY}
        self._environment = kept | _OFFLINE
        self._git = ["git", "-C", root, "-c", "core.fsmonitor=false", "--literal-pathspecs"]

    def _ask(self, *words: str) -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(
                [*self._git, *words],
                env=self._environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=False,
            )
        except FileNotFoundError:
            raise CannotRun("`--base` needs git, which is not installed") from None

    def commit(self, ref: str) -> str:
        done = self._ask(
            "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"
        )
        if done.returncode:
            cause = _complaint(done) or "a shallow clone may have to fetch it first"
            raise CannotRun(f"git has no commit `{ref}`: {cause}")
        return done.stdout.decode().strip()

    def tracks(self, path: str) -> bool:
        return bool(self._ask("ls-files", "--", path).stdout)

    def changed_since(self, folder: str, largest: int) -> set[str]:
        """The working tree's paths that are not as in the exported `folder`, or are new.

        `git diff` would run the repository's filters, so the files are compared here.
        """
        listed = self._ask("ls-files", "-z", "--cached", "--others", "--exclude-standard").stdout
        paths = {os.path.join(self.root, name) for name in os.fsdecode(listed).split("\0")[:-1]}
        for inside, _, names in os.walk(folder):
            paths.update(moved(os.path.join(inside, name), folder, self.root) for name in names)
        return {
            os.path.normpath(path)
            for path in paths
            if _differ(path, moved(path, self.root, folder), largest)
        }

    def export(self, commit: str, folder: str, largest: int) -> None:
        """Of a file that is larger than heatc reads, only the size is kept."""
        links = []
        for entry, content in self._contents(self._entries(commit), largest):
            path = Path(folder, entry.path)
            path.parent.mkdir(parents=True, exist_ok=True)
            if entry.mode == _LINK:
                links.append((entry.path, os.fsdecode(content)))
            elif entry.mode != _SUBMODULE:
                with open(path, "wb") as file:
                    file.write(content)
                    file.truncate(min(entry.size, largest + 1))
            elif Path(self.root, entry.path, ".git").exists():
                submodule = Repository(os.path.join(self.root, entry.path))
                if not submodule._ask("cat-file", "-e", entry.name).returncode:
                    submodule.export(entry.name, str(path), largest)
        # Links come last, so that nothing is written through one.
        for name, target in links:
            leads_to = os.path.normpath(os.path.join(self.root, os.path.dirname(name), target))
            if not os.path.lexists(link := os.path.join(folder, name)) and "\0" not in target:
                _link(link, moved(leads_to, self.root, folder), target)

    def _entries(self, commit: str) -> list[_Entry]:
        done = self._ask("ls-tree", "-r", "-z", "--long", "--full-tree", commit)
        if done.returncode:
            raise CannotRun(f"git cannot list the old commit: {_complaint(done)}")
        entries = []
        for line in os.fsdecode(done.stdout).split("\0")[:-1]:
            facts, _, path = line.partition("\t")
            mode, _, name, size = facts.split()
            if mode != _SUBMODULE and not size.isdigit():
                raise CannotRun(f"this clone lacks the old `{path}`, and heatc fetches nothing")
            if {"", ".", "..", ".git"}.isdisjoint(path.lower().split("/")) and _stays_inside(path):
                entries.append(_Entry(mode, name, int(size) if size.isdigit() else 0, path))
        # A submodule may hold links too.
        return sorted(entries, key=lambda entry: entry.mode == _SUBMODULE)

    def _contents(self, entries: list[_Entry], largest: int) -> Iterator[tuple[_Entry, bytes]]:
        with subprocess.Popen(
            [*self._git, "cat-file", "--batch"],
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as git:
            assert git.stdin is not None and git.stdout is not None
            for entry in entries:
                if not 0 < entry.size <= largest:
                    yield entry, b""
                    continue
                git.stdin.write(f"{entry.name}\n".encode())
                git.stdin.flush()
                if git.stdout.readline().split()[1:2] != [b"blob"]:
                    raise CannotRun(f"git cannot read the old `{entry.path}`")
                yield entry, git.stdout.read(entry.size + 1)[:-1]


def moved(path: str, source: str, target: str) -> str:
    """The place under `target` of what is under `source`. Any other path stays where it is."""
    whole = Path(os.path.abspath(path))
    return str(target / whole.relative_to(source)) if whole.is_relative_to(source) else str(whole)


def _link(path: str, leads_to: str, written: str) -> None:
    try:
        os.symlink(leads_to, path)
    except OSError:
        # Windows lets few users make links, and git then checks one out as a file with its text.
        with open(path, "xb") as file:
            file.write(os.fsencode(written))


def _differ(now: str, then: str, largest: int) -> bool:
    """Links are followed. Two files that are both too large for heatc count as the same."""
    if not (os.path.isfile(now) and os.path.isfile(then)):
        return os.path.isfile(now) or os.path.isfile(then)
    try:
        if min(map(os.path.getsize, (now, then))) > largest:
            return False
        return not filecmp.cmp(now, then, shallow=False)
    except OSError:
        return True


def _stays_inside(path: str) -> bool:
    """On Windows, a backslash or a drive in a name could lead out of the folder."""
    return os.sep == "/" or {os.sep, ":"}.isdisjoint(path)


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
