"""A check is a list of jobs. Each is independent of the others, and all of it can be pickled."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from heatc import lean
from heatc.diagnostics.diagnostic import Diagnostic
from heatc.diagnostics.excerpts import bare, detached
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import relative
from heatc.frontend.heat.environment import read_environments
from heatc.frontend.loader import as_sent
from heatc.ir.values import Data
from heatc.limits import TOO_DEEP, Limits
from heatc.pipeline import Analysis, Compiler, Request
from heatc.project.config import ProjectError, Stack
from heatc.project.documents import Documents
from heatc.source.guard import read_file
from heatc.source.parsing import Reading
from heatc.source.pasted_text import with_causes
from heatc.source.tree import SourceError

if TYPE_CHECKING:
    from heatc.project.assumptions import Assumptions
    from heatc.rules.aws.exports_between_stacks import Exports


@lean.dataclass(frozen=True)
class StackJob:
    name: str
    stack: Stack
    # Set where nobody has said which environments the stack is given.
    assumptions: Assumptions | None = None
    # A template that is meant to be nested, checked with no parent.
    is_part: bool = False
    # Whether other stacks of the run may import what this one exports.
    shares_exports: bool = False
    # The environment that discovery has taken to be this stack's own, if any.
    paired: str = ""


class EnvironmentJob(NamedTuple):
    """An environment that no stack is given: its form, and the files that it names."""

    name: str
    path: str
    assumptions: Assumptions


Job = StackJob | EnvironmentJob


@lean.dataclass(frozen=True, kw_only=True)
class Outcome:
    diagnostics: Sequence[Diagnostic] = ()
    # Each template that was checked, with the number of resources that it declares.
    templates: Mapping[str, int] = lean.field(default_factory=dict)
    environments: Sequence[str] = ()
    exports: Exports | None = None
    # The names that were taken on trust, by their kind.
    assumed: Mapping[str, frozenset[str]] = lean.field(default_factory=dict)
    # The places of the literals that reach a hidden parameter.
    hidden: Sequence[Span] = ()
    # Whether it was held against a snapshot.
    had_snapshot: bool = False
    # How much there was to check: one for each expression, and twenty for each resource.
    effort: int = 0
    # Why the job could not be done.
    failure: str | None = None
    # Set if that is a bug in heatc.
    is_bug: bool = False


def run_job(compiler: Compiler, job: Job) -> Outcome:
    """Whatever goes wrong is in the outcome, so that the other jobs still run."""
    try:
        return (
            _check_stack(compiler, job)
            if isinstance(job, StackJob)
            else _check_environment(compiler, job)
        )
    except ProjectError as problem:
        return Outcome(failure=str(problem))
    except OSError as problem:
        return Outcome(failure=unreadable(problem))
    except RecursionError:
        return Outcome(failure=f"`{job.name}` {TOO_DEEP}")
    except MemoryError:
        return Outcome(failure=f"ran out of memory on `{job.name}`")
    except Exception as problem:
        if os.environ.get("HEATC_DEBUG"):
            raise
        return Outcome(
            failure=f"internal error on `{job.name}`: {type(problem).__name__}; "
            "this is a bug in heatc, and HEATC_DEBUG=1 shows where",
            is_bug=True,
        )


def unreadable(problem: OSError) -> str:
    cause = problem.strerror or str(problem)
    name = f" `{relative(problem.filename)}`" if problem.filename else ""
    return f"cannot read{name}: {cause[:1].lower()}{cause[1:]}"


def request_for(stack: Stack) -> Request:
    """Reads the snapshot and the files of parameters' values. Raises OSError or ProjectError."""
    snapshot = stack.snapshot
    if isinstance(snapshot, str):
        from heatc.project.snapshots import read_snapshot

        snapshot = read_snapshot(snapshot)
    return Request(
        template=stack.template,
        environments=stack.environments,
        parameters=parameters_of(stack),
        target=stack.target,
        inputs=frozenset(stack.inputs),
        require_parameters=bool(stack.require_parameters),
        region=stack.regions[0] if len(stack.regions) == 1 else None,
        account=stack.account,
        snapshot=snapshot,
        stack_name=stack.stack_name,
    )


def parameters_of(stack: Stack) -> dict[str, Data]:
    values: dict[str, Data] = {}
    faults = []
    for path in stack.parameter_files:
        from heatc.frontend.aws.parameter_files import read_parameter_file

        try:
            values |= read_parameter_file(path)
        except SourceError as problem:
            found = problem.diagnostic
            faults.append(f"{found.file}:{found.line}: {found.message}")
        except OSError as problem:
            faults.append(unreadable(problem))
    if faults:
        raise ProjectError("; and ".join(faults))
    values |= stack.parameters
    for name, path in stack.parameters_from.items():
        content = read_file(path, Limits().file_size + 1)
        if len(content) > Limits().file_size:
            raise ProjectError(f"`{relative(path)}` is too large for a parameter's value")
        values[name] = as_sent(content)
    return values


def _check_stack(compiler: Compiler, job: StackJob) -> Outcome:
    """For each of its regions, and each of its files of values."""
    stack = job.stack
    if len(stack.regions) < 2 and stack.rival_files < 2:
        return _check_once(compiler, job)
    from heatc.project.alternatives import each_set_of_values, for_all_regions, for_all_values

    outcomes, by_values = [], []
    each_region: list[tuple[str, ...]] = [(one,) for one in stack.regions] or [()]
    for values in each_set_of_values(stack):
        by_region = []
        for regions in each_region:
            one = lean.replace(job, stack=lean.replace(values.stack, regions=regions))
            outcomes.append(_check_once(compiler, one))
            by_region.append(("".join(regions), outcomes[-1].diagnostics))
        by_values.append((values, for_all_regions(by_region)))
    return _together(outcomes, for_all_values(by_values))


def _together(outcomes: Sequence[Outcome], diagnostics: Sequence[Diagnostic]) -> Outcome:
    assumed: dict[str, frozenset[str]] = {}
    for kind, names in (entry for one in outcomes for entry in one.assumed.items()):
        assumed[kind] = names.union(assumed.get(kind, ()))
    exports = [one.exports for one in outcomes if one.exports is not None]
    return lean.replace(
        outcomes[0],
        diagnostics=diagnostics,
        templates={path: size for one in outcomes for path, size in one.templates.items()},
        exports=exports[0].with_those_of(exports[1:]) if exports else None,
        assumed=assumed,
        hidden=[span for one in outcomes for span in one.hidden],
    )


def _check_once(compiler: Compiler, job: StackJob) -> Outcome:
    request = request_for(job.stack)
    assumed: Mapping[str, frozenset[str]] = {}
    if job.assumptions is None:
        analysis = compiler.analyse(request)
    else:
        analysis, assumed = job.assumptions.analyse(compiler, request, is_part=job.is_part)
    return Outcome(
        diagnostics=analysis.diagnostics,
        templates=_sizes(compiler, request, analysis),
        environments=[*map(compiler.files.followed, request.environments)],
        exports=_exports(analysis) if job.shares_exports else None,
        assumed={**assumed, "urls": frozenset(map(relative, analysis.model.guessed_templates))},
        had_snapshot=analysis.model.snapshot is not None,
        hidden=[bare(span) for span in analysis.model.hidden.spans.values()],
        effort=sum(len(one.evaluated) for one in analysis.model.instances)
        + 20 * len(analysis.model.resources),
    )


def _sizes(compiler: Compiler, request: Request, analysis: Analysis) -> dict[str, int]:
    """How many resources each template declares, switched-off ones included."""
    documents = Documents(compiler.files, [request.template])
    reading: Reading = "whole" if analysis.program.target == "aws" else "stripped"
    sizes = {}
    for path in analysis.templates or [compiler.files.followed(request.template)]:
        document = documents.get(path, reading=reading)
        section = document and (document.root.get("resources") or document.root.get("Resources"))
        sizes[path] = len(section.keys or ()) if section else 0
    return sizes


def _exports(analysis: Analysis) -> Exports | None:
    if analysis.program.target != "aws":
        return None
    from heatc.rules.aws.exports_between_stacks import summarise

    return summarise(analysis.program)


def _check_environment(compiler: Compiler, job: EnvironmentJob) -> Outcome:
    read = read_environments([job.path], compiler.files)
    problems = (compiler.loader.survey(path, span).problem for path, span in read.named)
    found = with_causes([*read.diagnostics, *filter(None, problems)])
    kept, assumed = job.assumptions.excuse(found, is_unused_environment=True)
    return Outcome(diagnostics=detached(kept), environments=[job.path], assumed=assumed)
