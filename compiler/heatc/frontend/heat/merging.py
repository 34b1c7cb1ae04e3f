"""Merging the values that environment files and the command line give to parameters."""

from __future__ import annotations

from collections.abc import Mapping

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Related, error, warning
from heatc.diagnostics.wording import Slips, suggest
from heatc.frontend.heat.environment import EnvironmentFiles
from heatc.intrinsics import coercion
from heatc.ir.environment import Environment, Setting
from heatc.ir.values import Data
from heatc.source.tree import Node

_STRATEGIES = ("overwrite", "merge", "deep_merge")


def merge_settings(
    read: EnvironmentFiles, given: Mapping[str, Data], types: Mapping[str, str]
) -> Environment:
    """`types` has each parameter that any template declares. Faults go to `read.diagnostics`."""
    environment = read.environment
    environment.parameters = {name: Setting(value) for name, value in given.items()}
    merger = _Merger(read, types)
    for root in read.roots:
        for name, _, section in root.entries():
            if name == "parameters":
                merger.merge(environment.parameters, section, root)
            elif name == "parameter_defaults":
                merger.merge(environment.defaults, section, root)
                environment.written_defaults += ((one, key) for one, key, _ in section.entries())
    read.diagnostics += _encrypted_without_a_value(read)
    return environment


def _encrypted_without_a_value(read: EnvironmentFiles) -> list[Diagnostic]:
    """Only warnings, since the command line of the deploy may still give the value."""
    sections = (root.get("encrypted_param_names") for root in reversed(read.roots))
    last = next(filter(None, sections), None)
    if last is None or read.environment.incomplete:
        return []
    message = "Heat fails with a KeyError for a name here that has no value under `parameters`"
    help = "remove the name; a default, or a value under `parameter_defaults`, does not count"
    return [
        warning(Code.BAD_ENVIRONMENT, name, message, help)
        for name in last.items()
        if isinstance(name.data, str) and name.data not in read.environment.parameters
    ]


class _Merger:
    def __init__(self, read: EnvironmentFiles, types: Mapping[str, str]) -> None:
        self.found = read.diagnostics
        self.types = types
        self.slips = Slips(types)
        self.strategies: dict[str, tuple[str, Node]] = {}

    def merge(self, settings: dict[str, Setting], section: Node, root: Node) -> None:
        first = not settings
        for name, key, node in section.entries():
            if name in self.types and node.data is not None:
                strategy = self.strategy(name, key, root)
            elif first:
                strategy = "overwrite"
            else:
                # Once a section has entries, Heat silently drops nulls and undeclared names.
                if node.data is not None and section is root.get("parameters"):
                    self.warn_of_dropped(name, key)
                continue
            earlier = settings.get(name)
            if first or strategy == "overwrite":
                settings[name] = Setting(node.data, key, node)
                if earlier and earlier.span is None and str(earlier.value) != str(node.data):
                    message = f"this overrides the value of `{name}` given on the command line"
                    help = "move it to `parameter_defaults`, which the command line does override"
                    self.found.append(warning(Code.OVERRIDDEN_PARAMETER, key, message, help))
                continue
            try:
                old = earlier.value if earlier else None
                settings[name] = Setting(_merged(old, node.data, self.types[name], strategy), key)
            except (TypeError, AttributeError, coercion.Unconvertible):
                message = f"Heat cannot `{strategy}` this value of `{name}` with the earlier one"
                self.found.append(error(Code.BAD_ENVIRONMENT, key, message))

    def warn_of_dropped(self, name: str, key: Node) -> None:
        near = self.slips.of(name)
        message = f"no template has a parameter `{name}`, so this value is dropped"
        self.found.append(warning(Code.MISSPELT_SETTING, key, message, suggest(near)))

    def strategy(self, name: str, key: Node, root: Node) -> str:
        written = root.data.get("parameter_merge_strategies") or {}
        default = written.get("default", "overwrite")
        earlier, fixed_at = self.strategies.get(name, (default, key))
        strategy = written.get(name, earlier)
        strategy = strategy if strategy in _STRATEGIES else default
        if name not in self.strategies:
            self.strategies[name] = (strategy, key)
        elif strategy != earlier:
            message = (
                f"`{name}` is to be combined by `{strategy}`, but is already set to `{earlier}`"
            )
            note = Related("the first file that sets a parameter fixes its strategy", fixed_at)
            self.found.append(error(Code.BAD_ENVIRONMENT, key, message, related=(note,)))
        return str(strategy) if strategy in _STRATEGIES else "overwrite"


def _merged(old: Data, new: Data, type_name: str, strategy: str) -> Data:
    """Raises TypeError or AttributeError wherever Heat does."""
    if type_name == "map":
        return _merged_map(old, coercion.json_value(new), deep=strategy == "deep_merge")
    # Heat takes only sequences from here on, so that merging numbers always fails.
    if not isinstance(new, (str, list)) or type_name not in ("list", "string"):
        raise TypeError
    return _merged_list(old, new) if type_name == "list" else "".join([old or "", new])  # type: ignore[list-item]


def _merged_list(old: Data, new: Data) -> Data:
    if not old:
        return new
    return old + new if isinstance(new, list) else ",".join([old, new])


def _merged_map(old: Data, new: Data, *, deep: bool) -> Data:
    if not old:
        return new
    merged = old | {}
    for key, value in new.items():
        if deep and isinstance(value, dict):
            merged[key] = _merged_map(old.get(key), value, deep=True)
        elif deep and isinstance(value, list):
            merged[key] = _merged_list(old.get(key), value)
        elif deep and isinstance(value, str):
            merged[key] = old.get(key, "") + value
        elif value is not None:
            merged[key] = value
    return merged
