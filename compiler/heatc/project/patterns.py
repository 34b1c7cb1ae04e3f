"""Patterns of files, written as in `.gitignore`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from heatc.diagnostics.wording import relative
from heatc.project.root import is_under

# The library matches by backtracking, so a run of wildcards could take for ever.
_MOST_WILDCARDS = 6
_WILDCARDS = re.compile(r"\*+")


class Patterns:
    """Raises ValueError for a line that is no pattern, unless it may `skip_faulty` ones."""

    def __init__(self, folder: str, lines: Iterable[str], *, skip_faulty: bool = False) -> None:
        import pathspec

        self.folder = folder
        patterns: list[Any] = []
        for line in lines:
            try:
                if len(_WILDCARDS.findall(line)) > _MOST_WILDCARDS:
                    raise ValueError
                patterns += pathspec.GitIgnoreSpec.from_lines([line]).patterns
            except (ValueError, re.error):
                if not skip_faulty:
                    raise ValueError(
                        f"`{line}` is not a `.gitignore` pattern"
                        f" with at most {_MOST_WILDCARDS} wildcards"
                    ) from None
        self._spec = pathspec.GitIgnoreSpec(patterns)

    def verdict(self, path: str, *, is_folder: bool = False) -> bool | None:
        """True if the path matches, False if a `!` line takes it back, None if no line tells."""
        if not is_under(path, self.folder):
            return None
        return self._spec.check_file(relative(path, self.folder) + "/" * is_folder).include
