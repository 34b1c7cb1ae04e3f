"""The result of running a plan, as text and as JSON."""

from __future__ import annotations

import functools
import json
from collections.abc import Iterator, Mapping

import attrs

from heatc.diagnostics.wording import printable
from heatc.ir.values import Data
from heatc.plan.execution import RunResult


def as_json(result: RunResult) -> str:
    return "".join(json_pieces(result))


def json_pieces(result: RunResult) -> Iterator[str]:
    """One for each resource and each output."""
    for position, (name, part) in enumerate(attrs.asdict(result, recurse=False).items()):
        yield f'{", " if position else "{"}"{name}": '
        if isinstance(part, dict) and part:
            for number, (key, value) in enumerate(part.items()):
                yield f"{', ' if number else '{'}{json.dumps(key)}: {_strict_json(value)}"
            yield "}"
        else:
            yield _strict_json(part)
    yield "}\n"


def _strict_json(data: Data) -> str:
    """JSON has no NaN and no Infinity, so they are written as strings."""
    try:
        return json.dumps(data, allow_nan=False)
    except ValueError:
        return json.dumps(json.loads(json.dumps(data), parse_constant=str))


def report(result: RunResult) -> Iterator[str]:
    for address, resource in result.resources.items():
        yield printable(f"made {address} ({resource['type']})")
        shown = resource["properties"]
        for name, value in (shown if isinstance(shown, dict) else {"properties": shown}).items():
            yield from _entry(name, value)
    yield from outputs(result.outputs)
    for address, reason in result.failed.items():
        yield printable(f"failed {address or 'to start'}: {reason}")
    for address in result.not_started:
        yield printable(f"never started {address}")
    for name, reason in result.output_errors.items():
        yield printable(f"failed output {name}: {reason}")


def outputs(values: Mapping[str, Data]) -> Iterator[str]:
    if values:
        yield "outputs"
    for name, value in values.items():
        yield from _entry(name, value)


@functools.lru_cache(maxsize=8)
def _indented(text: str) -> str:
    """Remembered, since the members of a group often have the same script."""
    lines = text.removesuffix("\n").split("\n")
    return "\n".join([printable(f"      {line}".expandtabs()) for line in lines])


def _entry(name: str, value: Data) -> Iterator[str]:
    if isinstance(value, str) and "\n" in value:
        yield printable(f"    {name}: |")
        yield _indented(value)
    else:
        yield printable(f"    {name}: {json.dumps(value, ensure_ascii=False)}")
