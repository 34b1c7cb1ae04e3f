"""The result of running a plan, as text and as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping

import attrs

from heatc.diagnostics.wording import printable
from heatc.ir.values import Data
from heatc.plan.execution import RunResult


def as_json(result: RunResult) -> str:
    """JSON has no NaN and no Infinity, so they are written as strings."""
    loose = json.dumps(attrs.asdict(result, recurse=False))
    return json.dumps(json.loads(loose, parse_constant=str)) + "\n"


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


def _entry(name: str, value: Data) -> Iterator[str]:
    if isinstance(value, str) and "\n" in value:
        yield printable(f"    {name}: |")
        yield from (
            printable(f"      {line}".expandtabs()) for line in value.removesuffix("\n").split("\n")
        )
    else:
        yield printable(f"    {name}: {json.dumps(value, ensure_ascii=False)}")
