"""`heatc init`."""

from __future__ import annotations

import argparse
import os

from heatc.cli.output import CannotRun, Progress, say, write_result
from heatc.diagnostics.wording import counted, relative
from heatc.pipeline import Compiler, Settings
from heatc.project.config import FILE_NAME, Config, config_in
from heatc.project.gate import survey_tree
from heatc.project.starter import configuration_text, guess_stacks
from heatc.recursion import with_deep_stack


def run(arguments: argparse.Namespace) -> int:
    root = os.path.abspath(arguments.folder)
    if not os.path.isdir(root):
        raise CannotRun(f"`{arguments.folder}` is not a folder")
    if not arguments.print and (existing := config_in(root)):
        raise CannotRun(
            f"`{relative(existing)}` already configures heatc; `--print` shows what a new one would"
        )
    compiler = Compiler(Settings(root=root))
    with Progress() as progress:
        progress.show("looking for templates")
        _, tree = with_deep_stack(lambda: survey_tree(compiler, Config(), [root]))
        progress.show("matching environments to templates")
        guesses = with_deep_stack(lambda: guess_stacks(compiler, tree))
    if not tree.templates:
        raise CannotRun(f"found no template in `{arguments.folder}`")
    path = None if arguments.print else os.path.join(root, FILE_NAME)
    write_result(configuration_text(guesses, root), path)
    if path is not None:
        found = counted(len(tree.templates), "template")
        stacks = counted(sum(not guess.doubt for guess in guesses), "stack")
        say(f"found {found}, and named {stacks} in `{relative(path)}`; read it, then `heatc check`")
    return 0
