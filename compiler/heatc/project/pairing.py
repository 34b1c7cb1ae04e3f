"""Which environments of a tree are meant for which template.

A wrong pair gives false errors, so an environment that could be for several templates is for none.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Collection, Sequence

from heatc import lean
from heatc.diagnostics.wording import Slips
from heatc.project.discovery import FoundEnvironment, FoundTemplate, Tree
from heatc.project.file_names import (
    EnvironmentName,
    Words,
    environment_name,
    homes_of,
    without_role,
    words_of,
)

# More files than this that set only defaults are a menu of options, which are meant to be combined.
_MOST_OPTIONS = 16
# The share of a file's `parameters` that a template must declare: if the file's name or place
# points to it as well, and if nothing else does.
_SHARE_WITH_A_HINT = 0.5
_SHARE_ALONE = 0.75


@lean.dataclass(frozen=True)
class Pair:
    """One way in which a template seems to be deployed."""

    # Its own file comes last, after those that it shares with the others.
    environments: tuple[str, ...]
    # The parameters that it lacks, and that a file which may be given with it sets.
    set_elsewhere: frozenset[str] = frozenset()
    # Set for a file that sets only defaults and is not named after the template.
    is_option: bool = False


class Pairing:
    """`roots` are the templates that are known to be deployed by themselves.

    The `taken` environments are placed already, so they are not paired by content; with
    `by_name_only`, none is.
    """

    def __init__(
        self,
        tree: Tree,
        roots: Collection[str],
        taken: Collection[str] = (),
        *,
        by_name_only: bool = False,
    ) -> None:
        self._tree, self._roots = tree, frozenset(roots)
        self._near: dict[str, list[FoundTemplate]] = defaultdict(list)
        self._called: dict[tuple[str, Words], list[FoundTemplate]] = defaultdict(list)
        for template in tree.templates.values():
            for home in homes_of(template.path):
                self._near[home].append(template)
                self._called[home, without_role(words_of(template.path))].append(template)
        self._found: dict[str, list[FoundEnvironment]] = defaultdict(list)
        self._options: set[str] = set()
        for environment in tree.environments.values():
            self._place(environment, may_guess=not (by_name_only or environment.path in taken))

    def of(self, template: str) -> list[Pair]:
        found = self._found.get(template, [])
        if sum(one.path in self._options for one in found) > _MOST_OPTIONS:
            found = [one for one in found if one.path not in self._options]
        shared = [one for one in found if environment_name(one.path).is_shared]
        if len(shared) == len(found):
            shared = []
        own = [one for one in found if one not in shared]
        beneath = tuple(one.path for one in shared)
        given = {name for one in shared for name in one.valued}
        return [
            Pair((*beneath, one.path), _set_beside(one, own) - given, one.path in self._options)
            for one in own
        ]

    def _place(self, environment: FoundEnvironment, *, may_guess: bool) -> None:
        name = environment_name(environment.path)
        namesakes = self._namesakes(environment, name)
        chosen = [one for one in namesakes if self._suits_namesake(environment, name, one)]
        # Content overrules a name only where the two have nothing in common.
        is_doubted = environment.parameters and not any(_share(environment, one) for one in chosen)
        if may_guess and (is_doubted or not chosen):
            if guess := self._by_content(environment, name):
                chosen = [guess]
                if not environment.parameters:
                    self._options.add(environment.path)
        for template in chosen:
            self._found[template.path].append(environment)

    def _namesakes(
        self, environment: FoundEnvironment, name: EnvironmentName
    ) -> list[FoundTemplate]:
        """The template that it is named after; several only if just their endings differ."""
        folder = os.path.dirname(environment.path)
        if not (name.by_own_name or name.by_folder):
            return []
        for home, words in ((folder, name.own_words), (name.home, name.words)):
            found = self._called.get((home, without_role(words)), [])
            found = [one for one in found if words_of(one.path) == words] or found
            if found:
                return found if len({os.path.splitext(one.path)[0] for one in found}) == 1 else []
        return []

    def _suits_namesake(
        self, environment: FoundEnvironment, name: EnvironmentName, template: FoundTemplate
    ) -> bool:
        # A file that maps a type to its namesake is for the stacks that use the type.
        if template.path in environment.names:
            return False
        is_beside = name.by_own_name and (
            os.path.dirname(environment.path) == os.path.dirname(template.path)
        )
        # AWS's tools keep parameters in such files too, so there Heat must be plainly meant.
        says_heat = environment.certain or (environment.is_sound and name.says_environment)
        if not template.is_hot and not (is_beside and says_heat):
            return False
        if is_beside and (template.path in self._roots or not environment.parameters):
            return True
        if environment.parameters:
            return _share(environment, template) >= _SHARE_WITH_A_HINT
        return template.path in self._roots

    def _by_content(
        self, environment: FoundEnvironment, name: EnvironmentName
    ) -> FoundTemplate | None:
        homes = dict.fromkeys([os.path.dirname(environment.path), name.home])
        near = {one.path: one for home in homes for one in self._near.get(home, ()) if one.is_hot}
        roots = [one for one in near.values() if one.path in self._roots]
        wanted = environment.parameters or environment.defaults
        named = [
            one
            for one in _named_in(name.words, roots)
            if wanted & one.parameters or (environment.parameters and _share(environment, one))
        ]
        rivals = named or roots

        def declared(template: FoundTemplate) -> int:
            return len(wanted & template.parameters)

        most = max(map(declared, rivals), default=0)
        best = [one for one in rivals if declared(one) == most]
        if not wanted or len(best) != 1 or name.is_sample_for(best[0].path):
            return None
        (template,) = best
        if not environment.parameters:
            return template if most and self._takes_defaults(template, environment) else None
        share = _share(environment, template)
        if share < 1 and any(declared(one) > most for one in near.values()):
            return None
        has_hint = named or (len(roots) == 1 and (name.by_own_name or name.by_folder))
        return template if share >= (_SHARE_WITH_A_HINT if has_hint else _SHARE_ALONE) else None

    def _takes_defaults(self, template: FoundTemplate, environment: FoundEnvironment) -> bool:
        used = self._tree.reach([template.path], [environment.path]) - {environment.path}
        declared = {name for path in used for name in self._tree.template(path).parameters}
        wanted = environment.defaults
        return len(wanted & declared) >= _SHARE_WITH_A_HINT * len(wanted)


def _named_in(words: Words, templates: Sequence[FoundTemplate]) -> list[FoundTemplate]:
    """Those with the longest name that the words start or end with, as `web` in `web-prod`."""
    by_length: dict[int, list[FoundTemplate]] = defaultdict(list)
    for template in templates:
        own = without_role(words_of(template.path))
        if own and own in (words[: len(own)], words[-len(own) :]):
            by_length[len(own)].append(template)
    return by_length[max(by_length, default=0)]


def _share(environment: FoundEnvironment, template: FoundTemplate) -> float:
    """How much of the file's `parameters` the template declares, slips of the pen forgiven."""
    given, declared = environment.parameters, template.parameters
    slips = Slips(declared - given)
    strays = [name for name in given - declared if not slips.of(name)]
    return 1 - len(strays) / len(given)


def _set_beside(own: FoundEnvironment, others: Sequence[FoundEnvironment]) -> frozenset[str]:
    """Files that set mostly the same names stand in for each other. The rest may be combined."""
    names: set[str] = set()
    for other in others:
        if 2 * len(own.valued & other.valued) < max(len(own.valued), len(other.valued)):
            names |= other.valued
    return frozenset(names - own.valued)
