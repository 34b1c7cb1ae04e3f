"""The part of `dataclasses` that a check needs, at a tenth of its cost at start-up.

attrs and `dataclasses` both import `inspect`, and compile several methods for each class. That was
nearly a third of a small run. So the modules that `check` and `compile` load use this one, which
mypy takes for `dataclasses` itself. Two things differ: only mypy enforces `frozen`, and fields are
not inherited. The other modules use attrs.
"""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

__all__ = ["Field", "dataclass", "field", "fields", "hashed_once", "is_dataclass", "replace"]

_Class = TypeVar("_Class", bound=type)
_NONE: Any = object()


class Field(NamedTuple):
    default: Any = _NONE
    default_factory: Any = None
    init: bool = True
    repr: bool = True
    compare: bool = True


def fields(kind: type) -> dict[str, Field]:
    found: dict[str, Field] = vars(kind)["_lean_fields"]
    return found


def is_dataclass(thing: object) -> bool:
    return hasattr(thing, "_lean_fields")


def hashed_once(kind: _Class) -> _Class:
    """For a frozen class that nests deeply and is never sent to another process."""
    compute: Any = kind.__hash__

    def remembered(self: Any) -> Any:
        if self._hash is None:
            self._hash = compute(self)
        return self._hash

    for name, value in (("_hash", None), ("__hash__", remembered)):
        setattr(kind, name, value)
    return kind


def _initialiser(kind: type, declared: dict[str, Field], kw_only: bool) -> Any:
    parameters, lines = ["self", *"*" * kw_only], []
    scope: dict[str, Any] = {"_NONE": _NONE}
    for name, one in declared.items():
        scope[f"_{name}"] = one.default_factory or one.default
        if not one.init:
            continue
        if one.default_factory:
            parameters.append(f"{name}=_NONE")
            lines.append(f"self.{name} = _{name}() if {name} is _NONE else {name}")
        else:
            parameters.append(name if one.default is _NONE else f"{name}=_{name}")
            lines.append(f"self.{name} = {name}")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(lines) or 'pass'}", scope)
    scope["__init__"].__qualname__ = f"{kind.__name__}.__init__"
    return scope["__init__"]


def _represent(self: object) -> str:
    shown = (name for name, one in fields(type(self)).items() if one.repr)
    return f"{type(self).__name__}({', '.join(f'{n}={getattr(self, n)!r}' for n in shown)})"


def _complete(kind: Any, frozen: bool, kw_only: bool, eq: bool) -> Any:
    declared = {}
    for name, annotation in kind.__annotations__.items():
        if not str(annotation).startswith("ClassVar"):
            value = vars(kind).get(name, _NONE)
            declared[name] = value if isinstance(value, Field) else Field(value)
            if value is not _NONE:
                delattr(kind, name)
    kind._lean_fields = declared
    setattr(kind, "__match_args__", () if kw_only else tuple(declared))  # noqa: B010
    kind.__init__ = _initialiser(kind, declared, kw_only)
    if "__repr__" not in vars(kind):
        kind.__repr__ = _represent
    if eq:
        key = attrgetter("__class__", *(name for name, one in declared.items() if one.compare))

        def equals(self: object, other: object) -> Any:
            return self is other or (type(other) is kind and key(self) == key(other))

        kind.__eq__ = equals
        kind.__hash__ = (lambda self: hash(key(self))) if frozen else None
    return kind


if TYPE_CHECKING:
    from dataclasses import dataclass, field, replace
else:
    field = Field

    def dataclass(kind=None, /, *, frozen=False, kw_only=False, eq=True):
        if kind is None:
            return lambda later: _complete(later, frozen, kw_only, eq)
        return _complete(kind, frozen, kw_only, eq)

    def replace(thing, /, **changes):
        kept = {name: getattr(thing, name) for name, one in thing._lean_fields.items() if one.init}
        return type(thing)(**(kept | changes))
