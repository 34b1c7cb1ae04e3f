"""`heatc graph`."""

from __future__ import annotations

import argparse

from heatc.cli.output import show_diagnostics, write_result
from heatc.cli.stacks import one_stack
from heatc.ir import graph


def run(arguments: argparse.Namespace) -> int:
    compiler, request = one_stack(arguments)
    analysis = compiler.analyse(request)
    show_diagnostics(analysis.diagnostics)
    # A graph is most wanted when there is a cycle, so that alone does not withhold it.
    if not any(
        found.severity == "error" and found.code != "cycle" for found in analysis.diagnostics
    ):
        render = {"dot": graph.to_dot, "mermaid": graph.to_mermaid, "json": graph.to_json}
        write_result(render[arguments.format](analysis.program), arguments.output)
    return int(analysis.has_errors)
