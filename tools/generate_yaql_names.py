"""Write the table of yaql's function and method names, from the installed library."""

import collections.abc  # noqa: F401  (yaql uses it without importing it)
import json
from pathlib import Path

TABLE = Path(__file__).resolve().parent.parent / "compiler/heatc/intrinsics/yaql/names.json"


def definitions():
    import yaql

    context = yaql.create_context()
    while context is not None:
        for name, overloads in context._functions.items():
            # The other names belong to operators and properties.
            if name.isidentifier():
                yield from ((name, overload) for overload in overloads)
        context = context.parent


def lazy_parameters(definition, first):
    """The positions (counted from `first`) and keywords of arguments that it may not evaluate."""
    from yaql.language.yaqltypes import LazyParameterType

    for key, parameter in definition.strip_hidden_parameters().parameters.items():
        if isinstance(parameter.value_type, LazyParameterType):
            yield from ["*"] if key == "*" else [str(parameter.position - first), parameter.alias]


def takes_null_receiver(definition):
    parameters = definition.strip_hidden_parameters().parameters.values()
    return next(p for p in parameters if p.position == 0).value_type.nullable


def table():
    found = {"functions": {}, "methods": {}}
    on_null = {name for name, d in definitions() if d.is_method and takes_null_receiver(d)}
    for name, definition in definitions():
        if definition.is_function:
            found["functions"].setdefault(name, set()).update(lazy_parameters(definition, 0))
        if definition.is_method:
            found["methods"].setdefault(name, set()).update(lazy_parameters(definition, 1))
    return {
        section: {name: " ".join(sorted(lazy)) for name, lazy in sorted(names.items())}
        for section, names in found.items()
    } | {"methods_of_null": sorted(on_null)}


if __name__ == "__main__":
    TABLE.write_text(json.dumps(table(), indent=1) + "\n", "utf-8")
