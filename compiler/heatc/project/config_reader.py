"""TOML to a configuration, refusing whatever it does not understand.

The file may come from a stranger's pull request, so its paths stay inside the project.
"""

from __future__ import annotations

import math
import os
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import did_you_mean, relative
from heatc.ir.values import Data
from heatc.limits import CloudLimits, Limits
from heatc.project.config import (
    PYPROJECT,
    VARIANT,
    WARNINGS,
    Config,
    ProjectError,
    Stack,
    regions_in,
)
from heatc.rules.loading import every_code
from heatc.source.guard import Forbidden, check_access, read_file

_STACK_KEYS = (*(lean.fields(Stack).keys() - {"regions", "rival_files"}), "region")
_DEFAULT_KEYS = ("target", "require_parameters", "region", "account", "snapshot")
_TOP_KEYS = (*(lean.fields(Config).keys() - {"path", "defaults"}), *_DEFAULT_KEYS)
_NAME = re.compile(r"\w[\w.-]*")
_KINDS = {
    str: "a string",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list: "a list",
    dict: "a table",
}

_Numbers = TypeVar("_Numbers", Limits, CloudLimits)


def read_config(path: str, allowed: Sequence[str] = ()) -> Config:
    """`allowed` are the folders outside the project that the user has opened to it."""
    path = os.path.abspath(path)
    readable = (os.path.dirname(path), *allowed)
    try:
        check_access(path, readable)
        content = read_file(path, Limits().file_size + 1)
        if len(content) > Limits().file_size:
            raise ProjectError(f"{relative(path)}: this is too large for a configuration")
        text = content.decode("utf-8-sig")
        table = _Table(_Source(path, text, readable), (), tomllib.loads(text))
    except Forbidden as problem:
        link = "is a link that " * problem.is_outside
        raise ProjectError(f"`{relative(path)}` {link}{problem.reason}") from None
    except UnicodeDecodeError:
        raise ProjectError(f"{relative(path)}: this is not UTF-8 text") from None
    except (ValueError, RecursionError) as problem:
        raise ProjectError(f"{relative(path)}: this is not TOML: {problem}") from None
    if os.path.basename(path) == PYPROJECT:
        table = table.table("tool").table("heatc")
    return _config(table)


@lean.dataclass(frozen=True)
class _Source:
    path: str
    text: str
    readable: Sequence[str]

    def line_of(self, keys: Sequence[str]) -> int:
        """`tomllib` keeps no places, so this looks for each key after the one before it."""
        text = re.sub(r"(?m)^[ \t]*#.*", "", self.text)
        offset = 0
        for key in keys:
            written = rf"""(?m)(?:^|[\[{{,.])[ \t]*["']?({re.escape(key)})["']?[ \t]*[=.\]]"""
            if found := re.compile(written).search(text, offset):
                offset = found.end(1)
        return text.count("\n", 0, offset) + 1


@lean.dataclass(frozen=True)
class _Table:
    """Each getter raises ProjectError for a value of the wrong kind."""

    source: _Source
    keys: tuple[str, ...]
    data: dict[str, Any]

    def __iter__(self) -> Iterator[str]:
        return iter(self.data)

    def fault(self, key: str, message: str, help: str = "") -> ProjectError:
        place = f"{relative(self.source.path)}:{self.source.line_of((*self.keys, key))}"
        return ProjectError(f"{place}: {message}{f'; {help}' if help else ''}")

    def only(self, known: Collection[str], what: str = "key") -> _Table:
        for key in self:
            if key not in known:
                where = f" in `[{'.'.join(self.keys)}]`" if self.keys else ""
                help = did_you_mean(key, known, else_list=True)
                raise self.fault(key, f"there is no {what} `{key}`{where}", help)
        return self

    def get(self, key: str, kind: type) -> Any:
        value = self.data.get(key)
        if value is not None and type(value) not in (kind, int if kind is float else kind):
            raise self.fault(key, f"`{key}` must be {_KINDS[kind]}")
        return value

    def table(self, key: str) -> _Table:
        return _Table(self.source, (*self.keys, key), self.get(key, dict) or {})

    def choice(self, key: str, choices: Collection[str]) -> Any:
        value = self.get(key, str)
        return value if value is None else self._among(key, value, choices)

    def texts(self, key: str, choices: Collection[str] | None = None) -> tuple[str, ...]:
        values = self.get(key, list) or ()
        if not all(isinstance(value, str) for value in values):
            raise self.fault(key, f"`{key}` must be a list of strings")
        return tuple(self._among(key, one, choices) if choices else one for one in values)

    def _among(self, key: str, value: str, choices: Collection[str]) -> str:
        if value not in choices:
            help = did_you_mean(value, choices, else_list=True)
            raise self.fault(key, f"`{key}` cannot take `{value}`", help)
        return value

    def path(self, key: str, name: str | None = None) -> str:
        """Where the key's value, or one `name` of its list, leads."""
        name = self.get(key, str) if name is None else name
        if not name or "\0" in name:
            raise self.fault(key, f"`{key}` must name a path")
        path = os.path.normpath(os.path.join(os.path.dirname(self.source.path), name))
        try:
            check_access(path, self.source.readable)
        except Forbidden as problem:
            help = "if you trust this configuration, allow the folder with `--allow-dir FOLDER`"
            raise self.fault(key, f"`{name}` {problem.reason}", help * problem.is_outside) from None
        return path

    def paths(self, key: str) -> tuple[str, ...]:
        return tuple(self.path(key, name) for name in self.texts(key))

    def patterns(self, key: str, patterns: Sequence[str]) -> None:
        from heatc.project.patterns import Patterns

        try:
            Patterns("", patterns)
        except ValueError as problem:
            raise self.fault(key, str(problem)) from None


def _config(top: _Table) -> Config:
    top.only(_TOP_KEYS)
    defaults = _stack(lean.replace(top, data={key: top.data.get(key) for key in _DEFAULT_KEYS}))
    severity, ignore = top.table("severity"), top.table("ignore")
    severity.only(_codes_for(severity), "code")
    mappings = top.table("url_mappings")
    if "" in mappings.data:
        raise top.fault("url_mappings", "a prefix cannot be empty")
    if exclude := top.texts("exclude"):
        top.patterns("exclude", exclude)
    for pattern in ignore:
        ignore.patterns(pattern, [pattern])
    return Config(
        path=top.source.path,
        defaults=defaults,
        stacks=dict(_stacks(top.table("stacks"), defaults)),
        exclude=exclude,
        url_mappings={prefix: mappings.path(prefix) for prefix in mappings},
        allowed_folders=top.paths("allowed_folders"),
        guess_urls=top.get("guess_urls", bool) is not False,
        type_files=top.paths("type_files"),
        allowed_types=top.texts("allowed_types"),
        severity={key: severity.choice(key, ("error", "warning", "off")) for key in severity},
        ignore={key: frozenset(ignore.texts(key, _codes_for(ignore.texts(key)))) for key in ignore},
        deny=top.texts("deny", [WARNINGS, *_codes_for({*top.texts("deny")} - {WARNINGS})]),
        baseline=top.path("baseline") if "baseline" in top.data else None,
        limits=_numbers(top.table("limits"), Limits(), may_lift=False),
        cloud=_numbers(top.table("cloud"), CloudLimits(), may_lift=True),
    )


def _codes_for(names: Iterable[str]) -> list[str]:
    """The choices to hold some names against. Listing every rule takes time, so that is put off."""
    usual = [str(code) for code in Code]
    return usual if set(names) <= set(usual) else every_code()


def _stacks(stacks: _Table, defaults: Stack) -> Iterator[tuple[str, Stack]]:
    for name, table in _named(stacks):
        base = defaults.under(_stack(table.only((*_STACK_KEYS, "variants"))))
        variants = {
            f"{name}{VARIANT}{variant}": base.under(_stack(inner.only(_STACK_KEYS)))
            for variant, inner in _named(table.table("variants"))
        }
        for full_name, stack in (variants or {name: base}).items():
            if not stack.template:
                raise stacks.fault(name, f"stack `{full_name}` has no `template`")
            yield full_name, stack


def _named(tables: _Table) -> Iterator[tuple[str, _Table]]:
    for name in tables:
        if not _NAME.fullmatch(name):
            help = "use letters, digits, `_`, `-` and `.`"
            raise tables.fault(name, f"`{name}` cannot be a name", help)
        yield name, tables.table(name)


def _stack(table: _Table) -> Stack:
    parameters, from_files = table.table("parameters"), table.table("parameters_from")
    for name in parameters:
        if not _is_json(parameters.data[name], Limits().data_depth):
            message = f"the value of `{name}` is not one that JSON can hold"
            raise parameters.fault(name, message, "put a date in quotes")
    region = table.data.get("region")
    if not isinstance(region, str | list | None):
        raise table.fault("region", "`region` must be a string, or a list of them")
    return Stack(
        template=table.path("template") if "template" in table.data else "",
        environments=table.paths("environments"),
        parameters=parameters.data,
        parameter_files=table.paths("parameter_files"),
        parameters_from={name: from_files.path(name) for name in from_files},
        inputs=table.texts("inputs"),
        target=table.choice("target", ("heat", "aws")),
        require_parameters=table.get("require_parameters", bool),
        regions=regions_in([region] if isinstance(region, str) else table.texts("region")),
        account=table.get("account", str),
        snapshot=None if table.get("snapshot", str) is None else table.path("snapshot"),
        stack_name=table.get("stack_name", str),
    )


def _is_json(value: Data, depth: int) -> bool:
    if isinstance(value, (list, dict)):
        members = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_json(member, depth - 1) for member in members)
    return math.isfinite(value) if isinstance(value, float) else isinstance(value, (str, int))


def _numbers(table: _Table, usual: _Numbers, *, may_lift: bool) -> _Numbers:
    table.only(lean.fields(type(usual)))
    for key in table:
        value = table.get(key, type(getattr(usual, key)))
        if not (0 < value < 2**63 or (may_lift and value == -1)):
            raise table.fault(key, f"`{key}` must be above 0{', or -1' if may_lift else ''}")
    return lean.replace(usual, **table.data)
