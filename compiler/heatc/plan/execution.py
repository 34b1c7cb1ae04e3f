"""The state of one execution: which steps are ready, and what has come of the others.

An `Execution` does no I/O and starts no thread, so any engine can drive it.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, Literal

import attrs

from heatc.diagnostics.wording import listing
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import TooLarge
from heatc.ir import types
from heatc.ir.program import EACH, address_in
from heatc.ir.values import MISSING, OMIT, Data, Value, witness
from heatc.limits import Limits, refusal
from heatc.plan.driver import Answer, Task
from heatc.plan.model import Contents, PlanError, Step
from heatc.plan.resolver import Failure, Resolver, conformed, masked

State = Literal["waiting", "started", "done", "skipped", "failed"]


@attrs.frozen(kw_only=True)
class RunResult:
    """`resources` has the type and properties of each that was made, in the order of starting."""

    resources: dict[str, dict[str, Any]]
    outputs: dict[str, Any]
    # Why each step failed, and why each output has no value.
    failed: dict[str, str]
    output_errors: dict[str, str]
    # What waited for a failed step, and what a condition switched off.
    not_started: list[str]
    skipped: list[str]

    @property
    def ok(self) -> bool:
        return not (self.failed or self.output_errors or self.not_started)


@attrs.define(eq=False)
class _Node:
    step: Step
    address: str
    resolver: Resolver
    stack: _Node | None
    state: State = "waiting"
    # The steps that it waits for; then, for a stack, the steps inside that are not over.
    outstanding: int = 0
    waiters: list[_Node] = attrs.Factory(list)
    properties: Value = None
    answer: Answer = Answer()
    members: dict[str, Resolver] = attrs.Factory(dict)


def given_inputs(plan: Contents, given: Mapping[str, Data], budget: Budget) -> dict[str, Value]:
    """The converted value of each input. Raises PlanError."""
    if unknown := [key for key in given if key not in plan.inputs]:
        raise PlanError(
            f"the plan has no input {listing(unknown, 'or')}; `heatc compile --input NAME` makes one"
        )
    values, missing = {}, []
    for key, declared in plan.inputs.items():
        choices = (given.get(key), declared.value, declared.default)
        raw = next((one for one in choices if one is not None and one is not MISSING), MISSING)
        if raw is MISSING:
            missing.append(key)
            continue
        values[key] = logic.secret(raw) if declared.secret else raw
        if declared.source == "parameter":
            try:
                rules = "aws" if plan.target == "aws" else "parameter"
                values[key] = conformed(
                    values[key], declared.schema, rules, budget, f"input `{key}`"
                )  # type: ignore[arg-type]
            except Failure as failure:
                raise PlanError(str(failure)) from None
            except TooLarge as passed:
                raise PlanError(
                    f"input `{key}` {refusal(budget.limits, passed.limit)[0]}"
                ) from None
    if missing:
        raise PlanError(f"the plan needs a value for {listing(missing, most=20)}")
    return values


class Execution:
    def __init__(
        self,
        plan: Contents,
        inputs: Mapping[str, Data],
        look_up: Callable[[str, Data], Data] | None = None,
        *,
        made_up: bool = False,
        limits: Limits | None = None,
    ) -> None:
        self.plan = plan
        self.made_up = made_up
        self._look_up = look_up
        budget = Budget(limits or Limits(), final=True)
        self._inputs = given_inputs(plan, inputs, budget)
        self._root = _Node(plan.root, "", Resolver(self, budget), None)
        self._nodes = {"": self._root}
        self._ready = deque([self._root])
        self._started: list[_Node] = []
        self._failed: dict[str, str] = {}
        self._skipped: list[str] = []
        self._external: dict[str, Data] = {}

    # Driving

    def ready(self) -> list[Task]:
        tasks = []
        while self._ready:
            node = self._ready.popleft()
            try:
                tasks.append(self._task(node))
            except Failure as failure:
                self._fail(node, str(failure))
            else:
                node.state = "started"
                self._started.append(node)
        return tasks

    def finish(self, address: str, answer: Answer) -> None:
        node = self._under_way(address)
        node.answer = answer
        if node.step.steps is None:
            self._complete(node)
            return
        try:
            self._open(node)
        except Failure as failure:
            self._fail(node, str(failure))

    def fail(self, address: str, reason: str) -> None:
        self._fail(self._under_way(address), reason)

    def _under_way(self, address: str) -> _Node:
        node = self._nodes.get(address)
        if node is None or node.state != "started" or node.outstanding:
            raise ValueError(f"`{address}` is not a task that is under way")
        return node

    def _task(self, node: _Node) -> Task:
        step, resolver = node.step, node.resolver
        for check in step.checks:
            resolver.value(check)
        node.properties = resolver.value(step.properties)
        properties, external_id = witness(node.properties), resolver.data(step.external_id)
        if not isinstance(properties, dict):
            raise Failure("the properties are not a map")
        wanted = self.plan.wanted.get(step.address, {})
        return Task(
            address=node.address,
            kind="stack" if step.steps is not None else "external" if external_id else "resource",
            type=step.type,
            properties=properties,
            metadata=resolver.data(step.metadata),
            policies={name: resolver.data(value) for name, value in step.policies.items()},
            external_id=external_id,
            wanted={name: types.to_data(type_) for name, type_ in wanted.items()},
        )

    def _open(self, stack: _Node) -> None:
        """The stack has started, so which steps it has, and what they wait for, can be decided."""
        step = stack.step
        assert step.steps is not None
        inside = {name: (inner, stack.resolver) for name, inner in step.steps.items()}
        if step.members is not None:
            names = stack.resolver.data(step.members)
            if not isinstance(names, list) or not all(
                isinstance(n, str) and "/" not in n for n in names
            ):
                raise Failure("the members' names must be strings without `/`")
            stack.members = {name: stack.resolver.inside(step.address, name) for name in names}
            inside = {
                name: (step.steps[EACH], resolver) for name, resolver in stack.members.items()
            }
        most = stack.resolver.budget.limits
        if len(self._nodes) + len(inside) > most.resources + 1:
            raise Failure(f"the number of resources {refusal(most, 'resources')[0]}")
        nodes = {
            name: _Node(inner, address_in(stack.address, name), resolver, stack)
            for name, (inner, resolver) in inside.items()
        }
        self._nodes.update((node.address, node) for node in nodes.values())
        for node in nodes.values():
            self._decide(
                node, lambda node: self._skip_unless(node, node.resolver.truth(node.step.when))
            )
        for node in nodes.values():
            if node.state == "waiting":
                self._decide(node, lambda node: self._wait(node, nodes))
        stack.outstanding = sum(node.state != "skipped" for node in nodes.values())
        self._ready += (
            node for node in nodes.values() if node.state == "waiting" and not node.outstanding
        )
        if not stack.outstanding:
            self._complete(stack)

    def _decide(self, node: _Node, decide: Callable[[_Node], None]) -> None:
        try:
            decide(node)
        except Failure as failure:
            self._fail(node, str(failure))

    def _skip_unless(self, node: _Node, wanted: bool) -> None:
        if not wanted:
            node.state = "skipped"
            self._skipped.append(node.address)

    def _wait(self, node: _Node, siblings: dict[str, _Node]) -> None:
        for wait in node.step.after:
            other = siblings.get(wait.name)
            if other is not None and other.state != "skipped" and node.resolver.truth(wait.when):
                other.waiters.append(node)
                node.outstanding += 1

    def _complete(self, node: _Node) -> None:
        node.state = "done"
        for waiter in node.waiters:
            waiter.outstanding -= 1
            if not waiter.outstanding and waiter.state == "waiting":
                self._ready.append(waiter)
        if node.stack is not None:
            node.stack.outstanding -= 1
            if not node.stack.outstanding:
                self._complete(node.stack)

    def _fail(self, node: _Node, reason: str) -> None:
        node.state = "failed"
        self._failed[node.address] = reason

    # What expressions read

    def input(self, key: str) -> Value:
        return self._inputs[key]

    def _made(self, address: str) -> _Node:
        node = self._nodes.get(address)
        if node is None or not (
            node.state == "done" or (node.state == "started" and node.outstanding)
        ):
            raise Failure(f"`{address}` has not been made")
        return node

    def ref(self, address: str) -> Data:
        found = self._made(address).answer.ref
        if found is None:
            raise Failure(f"the cloud gave no id for `{address}`")
        return found

    def attribute(self, address: str, name: str) -> Data:
        attributes = self._made(address).answer.attributes
        if name not in attributes:
            raise Failure(
                f"the cloud gave no `{name}` for {f'`{address}`' if address else 'the stack'}"
            )
        return attributes[name]

    def external(self, kind: str, key: Data, type_: types.Type) -> Data:
        if self._look_up is None:
            raise Failure(f"nothing here can look up any {kind}")
        if (name := repr((kind, key))) not in self._external:
            try:
                self._external[name] = self._look_up(kind, key)
            except Exception as problem:
                raise Failure(f"looking up the {kind} failed: {problem}") from problem
        return self._external[name]

    def members(self, address: str) -> Mapping[str, Resolver]:
        return self._made(address).members

    # The outcome

    def result(self, *, show_secrets: bool = False) -> RunResult:
        show = witness if show_secrets else masked
        outputs, output_errors = {}, {}
        for name, output in self.plan.outputs.items():
            try:
                if self._root.resolver.truth(output.when):
                    value = self._root.resolver.value(output.value)
                    outputs[name] = None if value is OMIT else show(value)
            except Failure as failure:
                output_errors[name] = str(failure)
        made = (
            n
            for n in self._started
            if n.state == "done" and n.step.steps is None and n.step.external_id is None
        )
        not_started = [
            address
            for node in self._nodes.values()
            if node.state == "waiting" or (node.state == "failed" and node.step.steps)
            for address in _addresses(node)
        ]
        failed = dict(self._failed)
        idle = all(node.state != "started" or node.outstanding for node in self._started)
        if not_started and not failed and idle and not self._ready:
            failed[not_started[0]] = "it waits, through a cycle, for itself"
        return RunResult(
            resources={
                n.address: {"type": n.step.type, "properties": show(n.properties)} for n in made
            },
            outputs=outputs,
            failed=failed,
            output_errors=output_errors,
            not_started=[address for address in not_started if address and address not in failed],
            skipped=list(self._skipped),
        )

    def progress(self) -> tuple[int, int]:
        """How many steps have started, and how many there are as far as is known yet."""
        return len(self._started), len(self._nodes) - len(self._skipped)


def _addresses(node: _Node) -> list[str]:
    written = node.step.address
    return [
        node.address,
        *(node.address + inner.address[len(written) :] for inner in node.step.inside()),
    ]
