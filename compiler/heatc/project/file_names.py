"""What the names of files and folders say about templates and their environments."""

from __future__ import annotations

import os
import re
from typing import NamedTuple, TypeAlias

Words: TypeAlias = tuple[str, ...]

_FOR_PARAMETERS = frozenset({"param", "params", "parameters"})
_FOR_ENVIRONMENTS = _FOR_PARAMETERS | {"env", "envs", "environment", "environments"}
_FOR_TEMPLATES = frozenset({"template", "templates", "heat", "hot", "stack", "stacks"})
_FOR_SAMPLES = frozenset({"example", "sample", "dist", "skeleton"})
_FOR_SHARED = frozenset({"common", "base", "shared", "global", "globals", "default", "defaults"})


class EnvironmentName(NamedTuple):
    # The folder whose templates it is for: its own, or the one around its folder of environments.
    home: str
    # What it is named after, without the word that only says that it is an environment; and the
    # same after the name of its folder, if that lies in a folder of environments.
    own_words: Words
    words: Words
    # That word, if its name has one, and whether its folder's name says the same.
    mark: str
    by_folder: bool

    @property
    def by_own_name(self) -> bool:
        return bool(self.mark)

    @property
    def says_environment(self) -> bool:
        return self.by_own_name and self.mark not in _FOR_PARAMETERS

    @property
    def is_shared(self) -> bool:
        """Whether it is named as what the others are given on top of."""
        return not _FOR_SHARED.isdisjoint(self.words[-1:])

    def is_sample_for(self, template: str) -> bool:
        """Such a file is to be copied and filled in, so its values are placeholders."""
        return not (_FOR_SAMPLES - set(words_of(template))).isdisjoint(self.words)


def words_of(path: str) -> Words:
    stem, ending = os.path.splitext(os.path.basename(path))
    return _split(stem + ending if ending == ".env" else stem)


def without_role(words: Words) -> Words:
    """`web` for `web-template` and `heat_web`."""
    return tuple(word for word in words if word not in _FOR_TEMPLATES) or words


def environment_name(path: str) -> EnvironmentName:
    words = words_of(path)
    # Only the last is dropped, since the template's own name may hold such a word too.
    marks = [at for at, word in enumerate(words) if word in _FOR_ENVIRONMENTS][-1:]
    own = tuple(word for at, word in enumerate(words) if at not in marks)
    mark = "".join(words[at] for at in marks)
    folder = os.path.dirname(path)
    if _holds_environments(folder):
        return EnvironmentName(os.path.dirname(folder), own, own, mark, by_folder=True)
    above, inner = os.path.split(folder)
    if _holds_environments(above):
        words = _split(inner) + own
        return EnvironmentName(os.path.dirname(above), own, words, mark, by_folder=True)
    return EnvironmentName(folder, own, own, mark, by_folder=False)


def homes_of(template: str) -> list[str]:
    """The folders that may hold a template's environments, or a folder of them."""
    folder = os.path.dirname(template)
    above, name = os.path.split(folder)
    return [folder, above] if _FOR_TEMPLATES.issuperset(_split(name) or [name]) else [folder]


def _holds_environments(folder: str) -> bool:
    words = set(_split(os.path.basename(folder))) - {"files", *_FOR_TEMPLATES}
    return bool(words) and words <= _FOR_ENVIRONMENTS


def _split(name: str) -> Words:
    return tuple(re.findall(r"[^\W_]+", name.lower()))
