"""Environment files and command-line values, after they have been merged."""

from __future__ import annotations

from typing import Any, TypeAlias

from heatc import lean
from heatc.diagnostics.span import Span
from heatc.ir.values import Data


@lean.dataclass(frozen=True)
class Setting:
    """A value for a parameter. `span` is its key in a file, or None on the command line."""

    value: Data
    span: Span | None = None
    value_span: Span | None = None


@lean.dataclass(frozen=True, eq=False)
class RegistryEntry:
    """Maps a type name or a wildcard to another type, or to a template's `Location`."""

    name: str
    target: str
    span: Span


# Under `resource_registry: resources:`. A key leads to an entry, to a list of hooks or
# restricted actions, or to the same kind of tree for the resources of a nested stack.
ResourceTree: TypeAlias = dict[str, Any]


@lean.dataclass
class Environment:
    parameters: dict[str, Setting] = lean.field(default_factory=dict)
    defaults: dict[str, Setting] = lean.field(default_factory=dict)
    registry: dict[str, RegistryEntry] = lean.field(default_factory=dict)
    resources: ResourceTree = lean.field(default_factory=dict)
    # Each key under `parameter_defaults` in any file, also those that the merge has dropped.
    written_defaults: list[tuple[str, Span]] = lean.field(default_factory=list)
    # Set when a file could not be read, so that what it might have held is not missed.
    incomplete: bool = False
