"""`heatc check`."""

from __future__ import annotations

import argparse
import sys

from heatc.cli.output import CannotRun, has_colour, write_result
from heatc.cli.stacks import request_for, settings_from
from heatc.diagnostics import json_format, text
from heatc.diagnostics.record import Report
from heatc.pipeline import Compiler


def run(arguments: argparse.Namespace) -> int:
    named = [*arguments.templates, *arguments.named]
    if not named:
        raise CannotRun("name a template to check")
    compiler = Compiler(settings_from(arguments, named))
    report = Report()
    for template in named:
        report.extend(compiler.analyse(request_for(template, arguments)).diagnostics)
    if arguments.format == "json":
        write_result(json_format.render(report.sorted()), arguments.output)
    else:
        colour = arguments.output is None and has_colour(sys.stdout)
        write_result(text.render(report.sorted(), colour=colour), arguments.output)
    return int(report.has_errors())
