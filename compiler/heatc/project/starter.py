"""A first configuration: a tree's root templates, each with a guess at its environments."""

from __future__ import annotations

import functools
import json
import os
import re
from collections.abc import Collection, Iterator, Sequence

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.wording import printable, relative
from heatc.pipeline import Compiler, Request
from heatc.project.assumptions import missing_default, place_of
from heatc.project.config import Config, Stack
from heatc.project.discovery import FoundEnvironment, Tree
from heatc.project.file_names import environment_name, words_of
from heatc.project.gate import Gate
from heatc.project.pairing import Pair
from heatc.project.root import folders_above, is_under, shared_folder
from heatc.project.schedule import Schedule, Selection

# Past these, a list would bury the lines that need a person's eye.
_MOST_PLAIN_STACKS = 12
_MOST_VARIANTS = 16
_LONGEST_LINE = 100

_HEADER = """\
# heatc's configuration. `heatc check` checks the stacks below as they are given here, and
# every other template that it finds. Paths are relative to this file.

# exclude = ["examples/broken/"]
"""
_FOOTER = """
# [severity]  # "error", "warning" or "off"; `heatc explain` lists the codes
# unknown-type = "error"  # Even in a branch that today's values switch off.
"""


@lean.dataclass(frozen=True)
class Guess:
    template: str
    environments: list[str]
    # Environments that map some of the same types in another way.
    alternatives: list[str]
    # Why the guess is not good enough to be switched on.
    doubt: str = ""
    passes_cloud_limits: bool = False
    # Set where a template has a stack for each of several environments.
    named_after: str = ""
    # Those of the alternatives that bring new errors.
    doubted_alternatives: frozenset[str] = frozenset()


def guess_stacks(compiler: Compiler, tree: Tree) -> list[Guess]:
    schedule = Schedule(tree, Config(), Stack(), Selection())
    guesser = _Guesser(compiler, schedule)
    guesses = [guess for path in schedule.roots for guess in guesser.guesses(path)]
    if len(schedule.roots) > _MOST_PLAIN_STACKS:
        guesses = [guess for guess in guesses if guess.environments]
    return [guesser.tried(guess) for guess in guesses]


@lean.dataclass
class _Guesser:
    compiler: Compiler
    schedule: Schedule
    # The environments that some stack has already, which make no further variant.
    _offered: set[str] = lean.field(default_factory=set)

    def guesses(self, template: str) -> list[Guess]:
        """A stack for each paired environment that seems to be a whole deployment."""
        pairs = [pair for pair in self.schedule.pairs[template] if not pair.is_option]
        # A file that sets few of the values is an addition to one that sets more.
        environment = self.schedule.tree.environment
        sizes = [len(environment(pair.environments[-1]).valued) for pair in pairs]
        bases = [
            pair
            for pair, size in zip(pairs, sizes, strict=True)
            if 2 * size >= max(sizes) or not pair.set_elsewhere
        ]
        # Files that set different values are given together.
        if all(pair.set_elsewhere for pair in bases) and self._are_disjoint(bases):
            together = dict.fromkeys(path for pair in bases for path in pair.environments)
            bases = [Pair(tuple(together))]
        self._offered.update(path for pair in bases for path in pair.environments)
        others = {pair.environments[-1] for pair in bases if pair.environments}
        usable = [one for one in self._usable(template) if one.path not in others]
        guesses = [self._guess(template, [*pair.environments], usable) for pair in bases]
        if guesses[1:]:
            guesses = [
                lean.replace(one, named_after=pair.environments[-1])
                for one, pair in zip(guesses, bases, strict=True)
            ]
        # These have been checked with the template so far, and must not drop out.
        extras = [
            pair.environments[-1]
            for pair in self.schedule.pairs[template]
            if pair.environments[-1] not in self._offered
        ]
        first, *rest = guesses
        return [lean.replace(first, alternatives=[*first.alternatives, *extras]), *rest]

    def _are_disjoint(self, pairs: Sequence[Pair]) -> bool:
        environment = self.schedule.tree.environment
        names = [name for pair in pairs for name in environment(pair.environments[-1]).valued]
        return len(names) == len(set(names))

    def _usable(self, template: str) -> list[FoundEnvironment]:
        declared = self.schedule.tree.templates[template].parameters
        return [
            one
            for one in self.schedule.tree.environments.values()
            if one.parameters <= declared
            and is_under(template, self._territories[one.path])
            and (not one.valued or template in self._owners.get(one.path, [template]))
            and all(map(os.path.isfile, one.names))
        ]

    @functools.cached_property
    def _owners(self) -> dict[str, list[str]]:
        """The templates that each paired environment is meant for."""
        owners: dict[str, list[str]] = {}
        for template, pairs in self.schedule.pairs.items():
            for path in {path for pair in pairs for path in pair.environments}:
                owners.setdefault(path, []).append(template)
        return owners

    @functools.cached_property
    def _territories(self) -> dict[str, str]:
        """For each environment, the nearest folder around it that has a root which could use it.

        It is offered only to the templates there. Those elsewhere belong to another release or
        another product, however alike their types are named.
        """
        tree, roots = self.schedule.tree, self.schedule.roots
        users: dict[str, set[str]] = {}
        for root in roots:
            for name in tree.types_in(tree.reach([root])):
                users.setdefault(name, set()).update(folders_above(os.path.dirname(root)))
        with_roots = {folder for root in roots for folder in folders_above(os.path.dirname(root))}
        territories = {}
        for path, found in tree.environments.items():
            folders = {one for name in found.mappings for one in users.get(name, ())} or with_roots
            around = folders_above(environment_name(path).home)
            territories[path] = next((one for one in around if one in folders), path)
        return territories

    @functools.cached_property
    def _reported_already(self) -> set[tuple[str, int, int, str]]:
        """The errors that `heatc check` gives with no configuration."""
        gate = Gate(self.compiler, lambda *_: None)
        gate.check_tree(Config(), Stack(), Selection([self.compiler.files.root]), [])
        return {place_of(one) for one in gate.tally.report.sorted() if one.severity == "error"}

    def _new_error(self, template: str, environments: Sequence[str]) -> Diagnostic | None:
        request = Request(template=template, environments=tuple(environments))
        found = self.compiler.analyse(request).diagnostics
        errors = (one for one in found if one.severity == "error")
        return next((one for one in errors if place_of(one) not in self._reported_already), None)

    def tried(self, guess: Guess) -> Guess:
        """Nothing is switched on that brings a new error, since the guess may be what is wrong."""
        if guess.doubt:
            return guess
        if found := self._new_error(guess.template, guess.environments):
            place = f"{relative(found.span.file.path, self.compiler.files.root)}:{found.line}"
            doubt = f"this guess brings a new error, `{found.code}` at {printable(place)}"
            return lean.replace(guess, doubt=doubt)
        doubted = [
            path
            for path in guess.alternatives
            if self._new_error(guess.template, [*guess.environments, path])
        ]
        return lean.replace(guess, doubted_alternatives=frozenset(doubted))

    def _guess(
        self, template: str, chosen: list[str], usable: Collection[FoundEnvironment]
    ) -> Guess:
        while missing := self._needed(template, chosen) - self._mapped(chosen):
            best = max(usable, key=lambda one: _merit(one, missing, template), default=None)
            if best is None or missing.isdisjoint(best.mappings):
                break
            chosen.append(best.path)
        # A wildcard is not among the names that are compared above.
        chosen += (
            one.path
            for one in usable
            if one.path not in chosen
            and any(name.startswith(key[:-1]) for key in _wildcards(one) for name in missing)
        )
        if not chosen:
            return Guess(template, [], [])
        doubt, passes_limits = self._add_values(template, chosen, usable)
        needed = self._needed(template, chosen)
        self._offered.update(chosen)
        alternatives = [
            one.path
            for one in usable
            if one.path not in self._offered
            and template in self._owners.get(one.path, [template])
            and not needed.isdisjoint(one.mappings)
            and self._needed(template, [*chosen, one.path]) <= self._mapped([*chosen, one.path])
        ]
        if len(alternatives) > _MOST_VARIANTS or doubt:
            alternatives = []
        self._offered.update(alternatives)
        return Guess(template, chosen, alternatives, doubt, passes_limits)

    def _mapped(self, environments: Sequence[str]) -> set[str]:
        found = map(self.schedule.tree.environment, environments)
        return {name for one in found for name in one.mappings}

    def _needed(self, template: str, environments: Sequence[str]) -> set[str]:
        """The types that only an environment defines, following what these map them to."""
        tree = self.schedule.tree
        targets: dict[str, str] = {}
        for path in environments:
            targets.update(tree.environment(path).mappings)
        needed: set[str] = set()
        found = tree.types_in(tree.reach([template]))
        while new := set(filter(self.schedule.assumer.is_mapped, found)) - needed:
            needed |= new
            found = {targets[name] for name in new & targets.keys()}
            found |= tree.types_in(tree.reach(filter(os.path.isabs, found)))
        return needed

    def _add_values(
        self, template: str, chosen: list[str], usable: Collection[FoundEnvironment]
    ) -> tuple[str, bool]:
        """Add environments that give what nested templates lack. Says what is still lacking."""
        values = [one for one in usable if not one.mappings]
        while True:
            request = Request(template=template, environments=tuple(chosen))
            found = self.compiler.analyse(request).diagnostics
            errors = [one for one in found if one.severity == "error"]
            lacking = {*filter(None, map(missing_default, errors))}
            spare = [one for one in values if one.path not in chosen and one.defaults & lacking]
            if not spare:
                break
            chosen.append(max(spare, key=lambda one: len(one.defaults & lacking)).path)
        unmapped = self._needed(template, chosen) - self._mapped(chosen)
        doubt = ""
        if lacking:
            doubt = "nested templates need `parameter_defaults` that these environments lack"
        elif unmapped and any(one.code == Code.UNKNOWN_TYPE for one in errors):
            doubt = "it uses types that these environments do not map"
        return doubt, any(one.code == Code.CLOUD_LIMIT for one in found)


def _wildcards(environment: FoundEnvironment) -> list[str]:
    return [name for name in environment.mappings if name.endswith("*")]


def _merit(environment: FoundEnvironment, missing: set[str], template: str) -> tuple[int, ...]:
    """Best is what maps the most, then what switches off the least, then what lies nearest."""
    targets = [environment.mappings[name] for name in missing & environment.mappings.keys()]
    nearness = len(shared_folder([environment.path, template]))
    return len(targets), -targets.count("OS::Heat::None"), nearness


def configuration_text(guesses: Sequence[Guess], root: str) -> str:
    names = _names([*map(_namesake, guesses)], root)
    parts = [_HEADER]
    for guess, name in zip(guesses, names, strict=True):
        lines = list(_stack_lines(guess, name, root))
        if guess.doubt:
            lines = [f"Not switched on, as {guess.doubt}.", *lines]
            lines = [f"# {line}".rstrip() for line in lines]
        parts.append("\n" + "".join(f"{line}\n" for line in lines))
    if any(guess.passes_cloud_limits for guess in guesses):
        parts.append(
            "\n# A stack passes Heat's default limits. Give your cloud's, as in heat.conf."
        )
        parts.append("\n# [cloud]\n# max_nested_stack_depth = 10\n")
    return "".join([*parts, _FOOTER])


def _namesake(guess: Guess) -> str:
    """The path that the stack is named after: `web.yaml` with `prod.yaml` gives `web-prod`."""
    if not guess.named_after:
        return guess.template
    stem, ending = os.path.splitext(guess.template)
    own = words_of(guess.template)
    words = [word for word in environment_name(guess.named_after).words if word not in own]
    return "-".join([stem, *words]) + ending


def _stack_lines(guess: Guess, name: str, root: str) -> Iterator[str]:
    yield f"[stacks.{name}]"
    yield f"template = {_quoted(guess.template, root)}"
    environments = [_quoted(path, root) for path in guess.environments]
    one_line = f"environments = [{', '.join(environments)}]"
    if environments:
        yield "# A guess: make it what you deploy with. Later ones win."
    if len(one_line) > _LONGEST_LINE:
        yield from ("environments = [", *(f"  {one}," for one in environments), "]")
    elif environments:
        yield one_line
    if guess.alternatives:
        yield ""
        yield f"[stacks.{name}.variants]  # Each is checked, with its environments added last."
        yield "default = {}"
        variants = _names(guess.alternatives, root, taken={"default"})
        for variant, path in zip(variants, guess.alternatives, strict=True):
            line = f"{variant} = {{ environments = [{_quoted(path, root)}] }}"
            is_doubted = path in guess.doubted_alternatives
            yield f"# {line}  # It brings new errors." if is_doubted else line


def _names(paths: Sequence[str], root: str, taken: Collection[str] = ()) -> list[str]:
    """Each file's name, with as many of its folders as make it the only one."""
    names: list[str] = []
    for path in paths:
        steps = os.path.splitext(relative(path, root))[0].split("/")
        words = [re.sub(r"[^A-Za-z0-9_-]+", "-", step).strip("-") or "stack" for step in steps]
        choices = ["-".join(words[-count:]) for count in range(1, len(words) + 1)]
        choices += (f"{choices[-1]}-{number}" for number in range(2, len(paths) + 3))
        names.append(next(one for one in choices if one not in names and one not in taken))
    return names


def _quoted(path: str, root: str) -> str:
    """JSON's strings are TOML's, but for one control character."""
    return json.dumps(relative(path, root), ensure_ascii=False).replace("\x7f", "\\u007f")
