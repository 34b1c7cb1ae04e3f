"""Required parameters to which a template's paired environments give no value."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, Subject, warning
from heatc.diagnostics.excerpts import detached
from heatc.diagnostics.wording import Slips, listing, relative
from heatc.ir.nodes import Parameter
from heatc.project.discovery import Tree
from heatc.project.jobs import Job, StackJob


def unset_parameters(tree: Tree, jobs: Iterable[Job]) -> list[Diagnostic]:
    """One warning for each such parameter, which names every environment that lacks it."""
    lacking: dict[tuple[str, str], list[str]] = defaultdict(list)
    parameters: dict[tuple[str, str], Parameter] = {}
    for job in jobs:
        # With `require_parameters` the checker reports them, as errors.
        if isinstance(job, StackJob) and job.paired and not job.stack.require_parameters:
            for parameter in _unset(tree, job):
                key = (job.stack.template, parameter.name)
                parameters[key] = parameter
                lacking[key].append(relative(job.paired, tree.compiler.files.root))
    return detached([_warning(parameters[key], paths) for key, paths in lacking.items()])


def _unset(tree: Tree, job: StackJob) -> Iterator[Parameter]:
    stack, compiler = job.stack, tree.compiler
    environments = [tree.environment(compiler.files.followed(one)) for one in stack.environments]
    if stack.parameter_files or stack.target == "aws":
        return
    if not all(one.is_sound for one in environments):
        return
    declared = compiler.loader.root(stack.template, "heat", {}).parameters
    written = {name for one in environments for name in one.parameters | one.defaults}
    # A file that only maps types, or sets a few defaults, makes no claim to be complete.
    own = tree.environment(job.paired)
    required = {name for name, parameter in declared.items() if parameter.default is None}
    if not own.parameters and 2 * len(required & own.defaults) < len(required):
        return
    given = {*stack.parameters, *stack.parameters_from, *stack.inputs}
    given.update(name for one in environments for name in one.valued)
    # A misspelt name is reported where it is written.
    given.update(filter(None, map(Slips(declared).of, written - declared.keys())))
    # Secrets are often kept out of files on purpose.
    holds_secrets = any(declared[name].hidden for name in written & declared.keys())
    for name, parameter in declared.items():
        is_required = parameter.schema is not None and name in required
        if is_required and name not in given and (holds_secrets or not parameter.hidden):
            yield parameter


def _warning(parameter: Parameter, environments: list[str]) -> Diagnostic:
    name, verb = parameter.name, "give" if environments[1:] else "gives"
    return warning(
        Code.UNSET_PARAMETER,
        parameter.span,
        f"parameter `{name}` has no default, and {listing(environments)} {verb} it no value",
        "add it there under `parameters`, or give it a default",
        subject=Subject("parameter", name),
    )
