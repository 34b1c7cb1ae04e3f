"""The Python API, which `heatc` exports. Users' programs rely on it, so it is only added to."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias

import attrs

from heatc import saving
from heatc.deploy.errors import DeployError
from heatc.diagnostics.formats import json_format
from heatc.diagnostics.wording import printable
from heatc.pipeline import Analysis, Compiler
from heatc.plan import execution, simulation
from heatc.plan.contents import Contents, PlanError
from heatc.plan.driver import Answer, Driver, Task
from heatc.plan.execution import RunResult
from heatc.plan.executor import drive
from heatc.plan.format import dumps
from heatc.plan.preview import Change, Difference, Disruption, Preview, Refusal, compare
from heatc.plan.reader import parse_plan, read_plan
from heatc.plan.replay import ReplayDriver
from heatc.project.config import Config, ProjectError, Stack
from heatc.project.config_reader import read_config
from heatc.project.jobs import request_for
from heatc.project.policy import Policy, ProjectCompiler
from heatc.project.settings import settings_for
from heatc.recursion import with_deep_stack
from heatc.source.guard import read_file

__all__ = [
    "Answer",
    "Change",
    "CompileError",
    "DeployError",
    "Deployment",
    "Diagnostic",
    "Difference",
    "Disruption",
    "Driver",
    "Execution",
    "Plan",
    "PlanError",
    "Preview",
    "Refusal",
    "Related",
    "ReplayDriver",
    "RunResult",
    "SimulatingDriver",
    "Task",
    "check",
    "compile",
    "diff",
    "execute",
    "load_plan",
]

FilePath: TypeAlias = str | os.PathLike[str]


@attrs.frozen(kw_only=True)
class Related:
    """Another place that helps to explain a diagnostic."""

    message: str
    file: str
    line: int
    column: int


@attrs.frozen(kw_only=True)
class Diagnostic:
    """A finding, with the fields of `heatc check --format json`."""

    code: str
    severity: Literal["error", "warning"]
    message: str
    help: str | None
    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    related: tuple[Related, ...]
    # The name that switches off just this check. It is `code`, unless that covers several rules.
    rule: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return printable(f"{place}: {self.severity}[{self.code}]: {self.message}")


class CompileError(Exception):
    """The template has errors. `diagnostics` has them, and the warnings."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(str(found) for found in self.diagnostics if found.severity == "error")


class Plan:
    """A plan that has been found sound. Get one from `compile`, `load_plan` or `from_json`."""

    __slots__ = ("_contents", "_text")
    _contents: Contents
    _text: str

    def __init__(self) -> None:
        raise TypeError("get a plan from `compile`, `load_plan` or `Plan.from_json`")

    @staticmethod
    def from_json(text: str) -> Plan:
        """Raises PlanError."""
        plan = object.__new__(Plan)
        plan._text = text
        plan._contents = with_deep_stack(lambda: read_plan(parse_plan(text)))
        return plan

    def to_json(self) -> str:
        return self._text

    def save(self, path: FilePath) -> None:
        """If the plan has secrets embedded, only the file's owner can read it."""
        private = any(one.is_embedded for one in self._contents.inputs.values())
        saving.save(self._text, os.fspath(path), private=private)

    def __reduce__(self) -> tuple[Callable[[str], Plan], tuple[str]]:
        return Plan.from_json, (self._text,)


def check(
    template: FilePath,
    *,
    environments: Iterable[FilePath] = (),
    parameters: Mapping[str, Any] | None = None,
    inputs: Iterable[str] = (),
    require_parameters: bool | None = None,
    target: Literal["heat", "aws"] | None = None,
    region: str | None = None,
    account: str | None = None,
    config: FilePath | None = None,
    root: FilePath | None = None,
) -> list[Diagnostic]:
    """Every error and warning of one stack. Raises OSError if a named file cannot be opened."""
    stack = _stack(
        template, environments, parameters, inputs, target, require_parameters, region, account
    )
    return _diagnostics(_analyse(stack, config, root)[1])


def compile(
    template: FilePath,
    *,
    environments: Iterable[FilePath] = (),
    parameters: Mapping[str, Any] | None = None,
    inputs: Iterable[str] = (),
    require_parameters: bool | None = None,
    target: Literal["heat", "aws"] | None = None,
    region: str | None = None,
    account: str | None = None,
    config: FilePath | None = None,
    root: FilePath | None = None,
    embed_secrets: bool = False,
) -> Plan:
    """The plan of one stack. Raises CompileError, or OSError as `check` does."""
    stack = _stack(
        template, environments, parameters, inputs, target, require_parameters, region, account
    )
    compiler, analysis = _analyse(stack, config, root)
    analysis = analysis.for_a_plan()
    if analysis.has_errors:
        raise CompileError(_diagnostics(analysis))
    return Plan.from_json(
        with_deep_stack(lambda: dumps(compiler.plan(analysis, embed_secrets=embed_secrets)))
    )


def load_plan(path: FilePath) -> Plan:
    """Raises PlanError if the file is damaged or too new, and OSError if it cannot be read."""
    content = read_file(os.fspath(path))
    try:
        return Plan.from_json(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise PlanError("this is not a plan, as it is not text") from None


def diff(old: Plan, new: Plan, *, inputs: Mapping[str, Any] | None = None) -> Preview:
    """What updating a stack from `old` to `new` would do. Raises PlanError."""
    return with_deep_stack(lambda: compare(old._contents, new._contents, inputs or {}))


def execute(
    plan: Plan,
    driver: Driver,
    *,
    inputs: Mapping[str, Any] | None = None,
    workers: int = 8,
    show_secrets: bool = False,
) -> RunResult:
    """Run a plan, `workers` steps at a time. Raises PlanError if the inputs do not suit it."""
    state = execution.Execution(
        plan._contents, inputs or {}, driver.look_up, made_up=driver.makes_up_answers
    )
    drive(state, driver, workers)
    return state.result(show_secrets=show_secrets)


class Execution:
    """One run of a plan, for an engine that does the work itself. Any thread may call it."""

    def __init__(
        self,
        plan: Plan,
        *,
        inputs: Mapping[str, Any] | None = None,
        look_up: Callable[[str, Any], Any] | None = None,
    ) -> None:
        self._state = execution.Execution(plan._contents, inputs or {}, look_up)
        self._lock = threading.Lock()

    def ready(self) -> list[Task]:
        """The tasks that can start now. Each is given once, and is then under way."""
        with self._lock:
            return self._state.ready()

    def finish(self, address: str, answer: Answer) -> None:
        """Raises ValueError unless the task is under way."""
        with self._lock:
            self._state.finish(address, answer)

    def fail(self, address: str, reason: str) -> None:
        """Raises ValueError unless the task is under way."""
        with self._lock:
            self._state.fail(address, reason)

    def result(self, *, show_secrets: bool = False) -> RunResult:
        """Raises ValueError while a task is under way."""
        with self._lock:
            return self._state.result(show_secrets=show_secrets)


class Deployment:
    """One `heatc apply`, for an engine that decides when and where each task is done.

    `connection` is openstacksdk's. Nothing is changed until a task is carried out. The state file
    is locked until `close`. Any thread may call it. Raises DeployError and PlanError.
    """

    def __init__(
        self,
        plan: Plan,
        connection: Any,
        *,
        name: str,
        state: FilePath,
        inputs: Mapping[str, Any] | None = None,
    ) -> None:
        from heatc.deploy import calls, deployment
        from heatc.deploy.state import State

        self._lock = threading.Lock()
        self._state = State(os.fspath(state), name)
        try:
            site = deployment.open_site(calls.Client(connection), self._state)
            self._work = deployment.Deployment(plan._contents, inputs or {}, site)
            if reasons := [one for one in self.preview.refusals if one.certain]:
                raise DeployError("\n".join(f"`{one.address}`: {one.reason}" for one in reasons))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Deployment:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def preview(self) -> Preview:
        return self._work.preview

    def ready(self) -> list[Task]:
        """The tasks that can start now. Each is given once."""
        with self._lock:
            return self._work.driver.run.ready()

    def carry_out(self, task: Task) -> None:
        """Makes, updates or keeps one thing. A failure is not raised, but is in the result."""
        driver = self._work.driver
        try:
            answer = driver.create(task)
        except DeployError as problem:
            with self._lock:
                driver.run.fail(task.address, str(problem))
        else:
            with self._lock:
                driver.run.finish(task.address, answer)

    def conclude(self, *, show_secrets: bool = False) -> RunResult:
        """Deletes what the plan no longer has. Raises ValueError while a task is under way."""
        with self._lock:
            return self._work.conclude(show_secrets=show_secrets)

    def close(self) -> None:
        self._state.close()


class SimulatingDriver(Driver):
    """Makes up well-typed ids and attributes for a plan, the same ones every time."""

    makes_up_answers = True

    def __init__(self, plan: Plan) -> None:
        self._driver = simulation.SimulatingDriver(plan._contents)

    def create(self, task: Task) -> Answer:
        return self._driver.create(task)

    def look_up(self, kind: str, key: Any) -> Any:
        return self._driver.look_up(kind, key)


def _stack(
    template: FilePath,
    environments: Iterable[FilePath],
    parameters: Mapping[str, Any] | None,
    inputs: Iterable[str],
    target: Literal["heat", "aws"] | None,
    require_parameters: bool | None,
    region: str | None,
    account: str | None,
) -> Stack:
    if isinstance(environments, str | os.PathLike) or isinstance(inputs, str):
        raise TypeError("`environments` and `inputs` each take a list, even of one")
    if target not in (None, "heat", "aws"):
        raise ValueError("`target` must be 'heat', 'aws' or None")
    return Stack(
        template=os.fspath(template),
        environments=tuple(os.fspath(path) for path in environments),
        # As an engine would receive them: tuples become lists, and keys strings.
        parameters=json.loads(json.dumps(dict(parameters or {}))),
        inputs=tuple(inputs),
        target=target,
        require_parameters=require_parameters,
        regions=(region,) if region else (),
        account=account,
    )


def _analyse(
    stack: Stack, config_file: FilePath | None, root: FilePath | None
) -> tuple[Compiler, Analysis]:
    try:
        config = Config() if config_file is None else read_config(os.fspath(config_file))
        request = request_for(config.defaults.under(stack))
    except ProjectError as problem:
        raise ValueError(str(problem)) from None
    policy, named = Policy(config), [stack.template, *stack.environments]
    # A program that gives a configuration has confined the templates to its folder.
    folder = os.path.abspath(root) if root is not None else os.path.dirname(config.path) or None
    settings = settings_for(config, policy, named, folder)
    compiler = ProjectCompiler(settings, policy, ())
    return compiler, with_deep_stack(lambda: compiler.analyse(request))


def _diagnostics(analysis: Analysis) -> list[Diagnostic]:
    """Copies that hold no source text, in which there may be secrets."""
    entries = [json_format.to_data(found) for found in analysis.diagnostics]
    for entry in entries:
        entry["related"] = tuple(Related(**one) for one in entry["related"])
    return [Diagnostic(**entry) for entry in entries]
