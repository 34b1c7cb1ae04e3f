"""Write what heatc makes of each stack in ir_examples/: its IRs, plan and diagnostics."""

import contextlib
from pathlib import Path

from heatc.diagnostics.formats import text
from heatc.ir.printer import print_program
from heatc.model.printer import print_model
from heatc.pipeline import Compiler, Request, Settings
from heatc.plan.format import dumps

EXAMPLES = Path(__file__).parents[1] / "ir_examples"
RESULTS = ("diagnostics.txt", "typed.ir", "folded.ir", "plan.json")


def folders():
    return sorted(path for path in EXAMPLES.iterdir() if path.is_dir())


def results(folder):
    """The text of each file that belongs beside the example's templates."""
    with contextlib.chdir(folder):
        compiler = Compiler(Settings(root="."))
        environments = tuple(path.name for path in folder.glob("env.yaml"))
        request = Request(template="main.yaml", environments=environments, evaluate_everything=True)
        analysis = compiler.analyse(request)
        found = {}
        if analysis.diagnostics:
            found["diagnostics.txt"] = text.render(analysis.diagnostics).rstrip() + "\n"
        found["typed.ir"] = print_model(analysis.model, ".")
        if not analysis.has_errors:
            found["folded.ir"] = print_program(analysis.program)
            found["plan.json"] = dumps(compiler.plan(analysis))
        return found


if __name__ == "__main__":
    for folder in folders():
        for name in RESULTS:
            (folder / name).unlink(missing_ok=True)
        for name, content in results(folder).items():
            (folder / name).write_text(content, "utf-8")
