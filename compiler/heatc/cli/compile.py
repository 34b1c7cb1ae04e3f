"""`heatc compile`."""

from __future__ import annotations

import argparse
import os

from heatc.cli.output import CannotRun, show_diagnostics, write_result
from heatc.cli.stacks import one_stack
from heatc.plan.format import dumps
from heatc.recursion import with_deep_stack


def run(arguments: argparse.Namespace) -> int:
    compiler, request = one_stack(arguments)
    analysis = compiler.analyse(request)
    if arguments.emit == "plan":
        analysis = analysis.for_a_plan()
    show_diagnostics(analysis.diagnostics)
    if analysis.has_errors:
        return 1
    if arguments.output and os.path.realpath(arguments.output) in map(
        os.path.realpath, analysis.files
    ):
        raise CannotRun(
            f"`{arguments.output}` is one of the stack's own files, so it is not overwritten"
        )
    if arguments.emit == "ir":
        from heatc.ir.printer import print_program

        text = with_deep_stack(lambda: print_program(analysis.program))
    else:
        text = with_deep_stack(
            lambda: dumps(compiler.plan(analysis, embed_secrets=arguments.embed_secrets))
        )
    write_result(text, arguments.output, private=arguments.embed_secrets)
    return 0
