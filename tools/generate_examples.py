"""Write what heatc makes of each stack in ir_examples/: its IR and plan, or its diagnostics."""

import contextlib
from pathlib import Path

from heatc.diagnostics.formats import text
from heatc.ir.printer import print_program
from heatc.pipeline import Compiler, Request, Settings
from heatc.plan.format import dumps

EXAMPLES = Path(__file__).parents[1] / "ir_examples"
RESULTS = ("diagnostics.txt", "typed.ir", "plan.json")


def folders():
    return sorted(path for path in EXAMPLES.iterdir() if path.is_dir())


def results(folder):
    """The text of each file that belongs beside the example's templates."""
    with contextlib.chdir(folder):
        compiler = Compiler(Settings(root="."))
        environments = tuple(path.name for path in folder.glob("env.yaml"))
        analysis = compiler.analyse(Request(template="main.yaml", environments=environments))
        found = {}
        if analysis.diagnostics:
            found["diagnostics.txt"] = text.render(analysis.diagnostics).rstrip() + "\n"
        if not analysis.has_errors:
            found["typed.ir"] = print_program(analysis.program)
            found["plan.json"] = dumps(compiler.plan(analysis))
        return found


if __name__ == "__main__":
    for folder in folders():
        for name in RESULTS:
            (folder / name).unlink(missing_ok=True)
        for name, content in results(folder).items():
            (folder / name).write_text(content, "utf-8")
