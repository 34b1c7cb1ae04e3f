"""What a project makes of the compiler's findings: which it ignores, and how severe each is."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Sequence

from heatc import lean
from heatc.diagnostics.codes import CORE_CODES, Code
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.repeats import once_for_each_cause
from heatc.pipeline import Analysis, Compiler, Request, Settings
from heatc.project.baseline import Entry, compare
from heatc.project.config import WARNINGS, Config, Level
from heatc.project.documents import Documents
from heatc.project.patterns import Patterns
from heatc.project.suppressions import CFN_LINT, MARK, Suppression, Suppressions, suppressions_in
from heatc.rules.loading import is_off_by_default, names_of

# After one of these, the rest of the file has not been looked at.
_FATAL = frozenset({Code.SYNTAX, Code.BAD_VERSION, Code.LIMIT_EXCEEDED})


class Policy:
    """`deny` holds codes, and perhaps `warnings`, that are to be errors."""

    def __init__(self, config: Config, deny: Collection[str] = ()) -> None:
        self._config = config
        self._denies_warnings = WARNINGS in deny
        self._levels: dict[str, Level] = dict(config.severity)
        self._levels.update((name, "error") for name in deny if name != WARNINGS)
        self.switches = {code: level != "off" for code, level in self._levels.items()}

    def level(self, names: Sequence[str]) -> Level | None:
        """What the project says of a rule's own name, or else of the code that covers it."""
        return next((self._levels[name] for name in names if name in self._levels), None)

    def is_off(self, code: str) -> bool:
        level = self.level(names_of(code))
        return is_off_by_default(code) if level is None else level == "off"

    def graded(self, found: Diagnostic) -> Diagnostic:
        level = self.level(found.names) or found.severity
        is_error = level == "error" or self._denies_warnings
        return lean.replace(found, severity="error" if is_error else "warning")

    def ignored(self, diagnostics: Sequence[Diagnostic]) -> list[bool]:
        """For each, whether the configuration silences it in its file."""
        config, folder = self._config, os.path.dirname(self._config.path)
        if not diagnostics or not (config.ignore or config.exclude):
            return [False] * len(diagnostics)
        excluded = Patterns(folder, config.exclude)
        rules = [(Patterns(folder, [pattern]), codes) for pattern, codes in config.ignore.items()]

        def is_ignored(found: Diagnostic) -> bool:
            path = found.span.file.path
            # An error in an excluded file still breaks the stack that nests it.
            if found.severity == "warning" and excluded.verdict(path):
                return True
            return any(
                not codes.isdisjoint(found.names) and files.verdict(path) for files, codes in rules
            )

        return [is_ignored(found) for found in diagnostics]


@lean.dataclass
class Sieve:
    """Takes out what is switched off or suppressed, and keeps track of the suppressions."""

    policy: Policy
    documents: Documents
    suppressed: int = 0
    _suppressions: dict[str, Suppressions] = lean.field(default_factory=dict)
    _broken: set[str] = lean.field(default_factory=set)

    def sift(self, diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
        kept = []
        for found, ignored in zip(diagnostics, self.policy.ignored(diagnostics), strict=True):
            path = found.span.file.path
            if found.code in _FATAL:
                self._broken.add(path)
            covering = self._suppressions_in(path).covering(found)
            for one in covering:
                one.used = True
            if self.policy.level(found.names) == "off":
                continue
            if covering or ignored:
                self.suppressed += 1
            else:
                kept.append(found)
        return kept

    def unused(
        self, paths: Iterable[str], was_looked_for: Callable[[str, str], bool]
    ) -> list[Diagnostic]:
        """`was_looked_for` says whether this check would have found a code in a file."""
        idle = [
            one.as_unused()
            for path in paths
            for one in self._suppressions_in(path)
            # One that was written for cfn-lint may still be needed there.
            if not one.cfn_lint_rule
            if not one.is_sound
            or (not one.used and was_looked_for(path, one.code) and self._can_judge(path, one))
        ]
        return self.sift(idle)

    def _can_judge(self, path: str, one: Suppression) -> bool:
        return not (
            path in self._broken
            or self.policy.is_off(one.code)
            or one.code == Code.UNUSED_SUPPRESSION
        )

    def _suppressions_in(self, path: str) -> Suppressions:
        if path not in self._suppressions:
            marked = (self.documents.get(path, mark) for mark in (MARK, CFN_LINT) if path)
            document = next(filter(None, marked), None)
            self._suppressions[path] = Suppressions(suppressions_in(document) if document else [])
        return self._suppressions[path]


class ProjectCompiler(Compiler):
    """For the commands that go on to use the program.

    The project's policy and baseline apply to warnings. An error stands, unless the policy calls
    its rule by the rule's own name.
    """

    def __init__(self, settings: Settings, policy: Policy, baseline: Sequence[Entry]) -> None:
        super().__init__(settings)
        self._policy, self._baseline = policy, baseline

    def analyse(self, request: Request) -> Analysis:
        analysis = super().analyse(request)
        documents = Documents(self.files, [request.template], request.environments)
        judged = {id(found): _as_judged(found) for found in analysis.diagnostics}
        kept = Sieve(self._policy, documents).sift([one for one in judged.values() if one])
        warnings = [found for found in kept if found.severity == "warning"]
        standing = set(map(id, kept))
        if warnings and self._baseline:
            known, _ = compare(warnings, self._baseline, self.settings.root, documents)
            standing -= {id(warnings[position]) for position in known}
        diagnostics = []
        for found in analysis.diagnostics:
            if (one := judged[id(found)]) is None:
                diagnostics.append(found)
            elif id(one) in standing:
                diagnostics.append(lean.replace(found, severity=self._policy.graded(one).severity))
        return lean.replace(analysis, diagnostics=once_for_each_cause(diagnostics))


def _as_judged(found: Diagnostic) -> Diagnostic | None:
    """The diagnostic with only the names by which the policy may change it; None if by none."""
    if found.severity == "warning":
        return found
    if not found.rule or found.rule in CORE_CODES:
        return None
    return lean.replace(found, code=found.rule)
