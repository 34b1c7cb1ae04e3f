"""`heatc compile`."""

from __future__ import annotations

import argparse
import os

from heatc import lean
from heatc.cli.output import refuse_to_overwrite, say, show_diagnostics, write_result
from heatc.cli.stacks import one_stack
from heatc.diagnostics.wording import listing, relative
from heatc.plan.format import dumps
from heatc.recursion import with_deep_stack


def run(arguments: argparse.Namespace) -> int:
    compiler, request = one_stack(arguments)
    analysis = compiler.analyse(
        lean.replace(request, evaluate_everything=arguments.emit == "typed")
    )
    if arguments.emit == "plan":
        analysis = analysis.for_a_plan()
    show_diagnostics(analysis.diagnostics)
    if guessed := sorted(map(relative, analysis.model.guessed_templates)):
        say(f"note: followed computed URLs to {listing(guessed)}; `--no-guess-urls` stops that")
    if analysis.has_errors:
        return 1
    refuse_to_overwrite(arguments.output, analysis.files, "one of the stack's own files")
    if arguments.emit == "ir":
        from heatc.ir.printer import print_program

        text = with_deep_stack(lambda: print_program(analysis.program))
    elif arguments.emit == "typed":
        from heatc.model.printer import print_model

        folder = os.path.dirname(analysis.templates[0])
        text = with_deep_stack(lambda: print_model(analysis.model, folder))
    else:
        text = with_deep_stack(
            lambda: dumps(compiler.plan(analysis, embed_secrets=arguments.embed_secrets))
        )
    write_result(text, arguments.output, private=arguments.embed_secrets)
    return 0
