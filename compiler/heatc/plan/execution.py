"""The state of one execution: which steps are ready, and what has come of the others.

An `Execution` does no I/O and calls no driver, so any engine can drive it.
"""

from __future__ import annotations

import graphlib
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import attrs

from heatc.diagnostics.wording import MASK
from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.program import EACH, address_in
from heatc.ir.values import OMIT, Data, Unknown, Value, is_secret, witness
from heatc.limits import Limits, refusal
from heatc.plan.contents import Contents, Step
from heatc.plan.driver import Answer, Task
from heatc.plan.final_values import Copier, Failure, FinalValues, plain_copy
from heatc.plan.inputs import given_inputs
from heatc.plan.interpreter import Interpreter, member_names
from heatc.plan.secrecy import masked
from heatc.recursion import with_deep_stack

# A step is `started` while the cloud is asked. A stack is then `open` until all in it is over.
State = Literal["waiting", "started", "open", "done", "skipped", "failed"]


@attrs.frozen(kw_only=True)
class RunResult:
    """`resources` has the type and properties of each that was made, in the order of starting."""

    resources: dict[str, dict[str, Any]] = attrs.field(repr=False)
    outputs: dict[str, Any] = attrs.field(repr=False)
    # Why each step failed, and why each output has no value.
    failed: dict[str, str]
    output_errors: dict[str, str]
    # What waited for a failed step, and what a condition switched off.
    not_started: list[str]
    skipped: list[str]

    @property
    def ok(self) -> bool:
        return not (self.failed or self.output_errors or self.not_started)


def only_failures(failed: dict[str, str], not_started: Sequence[str] = ()) -> RunResult:
    """The result of a run that has made nothing."""
    return RunResult(
        resources={},
        outputs={},
        failed=failed,
        output_errors={},
        not_started=list(not_started),
        skipped=[],
    )


@attrs.frozen(kw_only=True)
class Definition:
    """What an update compares of a task. Unlike in the task, its secrets are still marked."""

    step: Step
    properties: Value
    metadata: Value
    immutable: dict[str, Value]
    # The addresses of the steps that it has waited for.
    waited_for: list[str]


@attrs.define(eq=False)
class _Node:
    step: Step
    address: str
    interpreter: Interpreter
    stack: _Node | None
    # The address for results, in which a member that is named after a secret is masked.
    shown: str = ""
    state: State = "waiting"
    # The steps that it waits for; then, for a stack, the steps inside that are not over.
    outstanding: int = 0
    waiters: list[_Node] = attrs.Factory(list)
    waits_for: list[_Node] = attrs.Factory(list)
    properties: Value = None
    answer: Answer = attrs.Factory(Answer)
    members: dict[str, Interpreter] = attrs.Factory(dict)
    reason: str = ""


class Execution:
    """Raises PlanError if the inputs do not suit the plan."""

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
        self._look_up = look_up
        budget = Budget(limits or Limits(), final=True)
        given = with_deep_stack(lambda: given_inputs(plan, inputs, budget))
        self._values = FinalValues(given, self, budget, made_up=made_up)
        self.secrets = self._values.secrets
        self._copy = Copier(budget.limits).copy
        self._root = _Node(plan.root, "", self._values.root, None)
        self._nodes = {"": self._root}
        self._ready = deque([self._root])
        self._started: list[_Node] = []
        self._skipped: list[_Node] = []
        self._external: dict[str, Data] = {}

    # Driving

    def ready(self) -> list[Task]:
        return with_deep_stack(self._start_ready) if self._ready else []

    def finish(self, address: str, answer: Answer) -> None:
        node = self._under_way(address)
        try:
            with_deep_stack(lambda: self._finish(node, answer))
        except Failure as failure:
            _fail(node, str(failure))

    def fail(self, address: str, reason: str) -> None:
        _fail(self._under_way(address), self.secrets.scrub(reason))

    def definition(self, address: str) -> Definition:
        """Of a task that is under way. Raises Failure."""
        node = self._under_way(address)

        def value(expr: Value) -> Value:
            return logic.otherwise(self._values.value(node.interpreter, expr), None)

        return Definition(
            step=node.step,
            properties=node.properties,
            metadata=value(node.step.metadata),
            immutable={name: value(expr) for name, expr in node.step.immutable.items()},
            waited_for=[other.address for other in node.waits_for],
        )

    def _under_way(self, address: str) -> _Node:
        node = self._nodes.get(address)
        if node is None or node.state != "started":
            raise ValueError(f"`{address}` is not a task that is under way")
        return node

    def _start_ready(self) -> list[Task]:
        tasks = []
        while self._ready:
            node = self._ready.popleft()
            try:
                tasks.append(self._task(node))
            except Failure as failure:
                _fail(node, str(failure))
            else:
                node.state = "started"
                self._started.append(node)
        return tasks

    def _task(self, node: _Node) -> Task:
        step, values, asker = node.step, self._values, node.interpreter
        for check in step.checks:
            values.value(asker, check)
        node.properties = values.value(asker, step.properties)
        properties, metadata = witness(node.properties), values.data(asker, step.metadata)
        if not isinstance(properties, dict):
            raise Failure("the properties are not a map")
        if not isinstance(metadata, dict | None):
            raise Failure("the metadata is not a map")
        external_id = values.data(asker, step.external_id)
        is_external = step.external_id is not None
        if is_external and not (external_id and isinstance(external_id, str | int | float)):
            raise Failure("the external id is empty, or is not text")
        policies = {name: values.data(asker, value) for name, value in step.policies.items()}
        wanted = self.plan.wanted.get(step.address, {})
        # Copies, because values share their parts with the plan, and a driver may change them.
        return Task(
            address=node.address,
            kind="stack" if step.steps is not None else "external" if is_external else "resource",
            type=step.type,
            properties=self._copy(properties, "a property"),
            metadata=self._copy(metadata, "the metadata"),
            policies=plain_copy(policies, "a policy"),
            external_id=str(plain_copy(external_id, "the external id")) if is_external else None,
            wanted={name: types.to_data(type_) for name, type_ in wanted.items()},
        )

    def _finish(self, node: _Node, answer: Answer) -> None:
        if not isinstance(answer, Answer) or not isinstance(answer.attributes, Mapping):
            raise Failure("the driver did not give an `Answer` whose attributes are a mapping")
        wanted = self.plan.wanted.get(node.step.address, {})
        attributes = {name: answer.attributes[name] for name in wanted if name in answer.attributes}
        node.answer = Answer(*plain_copy([answer.ref, attributes], "the cloud's answer"))
        if node.step.steps is None:
            self._complete(node)
        else:
            node.state = "open"
            self._open(node)

    def _open(self, stack: _Node) -> None:
        """The stack has started, so which steps it has, and what they wait for, can be decided."""
        nodes = self._inside(stack)
        for node in nodes.values():
            self._decide_presence(node)
        waits = {
            node: self._waits(node, nodes) for node in nodes.values() if node.state == "waiting"
        }
        try:
            graphlib.TopologicalSorter(waits).prepare()
        except graphlib.CycleError as cycle:
            raise Failure(f"`{cycle.args[1][0].address}` waits, in a cycle, for itself") from None
        for node, others in waits.items():
            node.outstanding, node.waits_for = len(others), others
            for other in others:
                other.waiters.append(node)
            if node.state == "waiting" and not others:
                self._ready.append(node)
        self._nodes.update((node.address, node) for node in nodes.values())
        self._skipped += (node for node in nodes.values() if node.state == "skipped")
        stack.outstanding = sum(node.state != "skipped" for node in nodes.values())
        if not stack.outstanding:
            self._complete(stack)

    def _inside(self, stack: _Node) -> dict[str, _Node]:
        step, outer = stack.step, stack.interpreter
        assert step.steps is not None
        if step.members is None:
            inside = {name: (inner, outer, name) for name, inner in step.steps.items()}
        else:
            value = self._values.value(outer, step.members)
            # Numbers give no secret away, but the keys of a hidden map would.
            numbered = type(step.members) is Unknown and step.members.op is Op.NAMES
            hidden = is_secret(value) and not numbered
            body, inside = step.steps[EACH], {}
            names = member_names(witness(value))
            if isinstance(names, Unknown):
                raise Failure(names.args[0])
            for number, name in enumerate(names):
                address, own = address_in(stack.address, name), logic.secret(name)
                member = Interpreter(
                    self._values, outer, body.address, address, own if hidden else name
                )
                stack.members[name] = member
                inside[name] = (body, member, f"{MASK}{number}" if hidden else name)
        limits = self._values.budget.limits
        if len(self._nodes) + len(inside) > limits.resources + 1:
            raise Failure(f"the number of resources {refusal(limits, 'resources')[0]}")
        return {
            name: _Node(
                inner, address_in(stack.address, name), own, stack, address_in(stack.shown, shown)
            )
            for name, (inner, own, shown) in inside.items()
        }

    def _decide_presence(self, node: _Node) -> None:
        try:
            if not self._values.truth(node.interpreter, node.step.when):
                node.state = "skipped"
        except Failure as failure:
            _fail(node, str(failure))

    def _waits(self, node: _Node, siblings: Mapping[str, _Node]) -> list[_Node]:
        """What the step waits for. If that cannot be decided, it fails."""
        others = ((siblings.get(wait.name), wait.when) for wait in node.step.after)
        try:
            return [
                other
                for other, when in others
                if other is not None
                and other.state != "skipped"
                and self._values.truth(node.interpreter, when)
            ]
        except Failure as failure:
            _fail(node, str(failure))
            return []

    def _complete(self, node: _Node) -> None:
        node.state = "done"
        for waiter in node.waiters:
            waiter.outstanding -= 1
            if not waiter.outstanding:
                self._ready.append(waiter)
        if node.stack is not None:
            node.stack.outstanding -= 1
            if not node.stack.outstanding:
                self._complete(node.stack)

    # What expressions read

    def _made(self, address: str) -> _Node:
        node = self._nodes.get(address)
        if node is None or node.state not in ("open", "done"):
            raise Failure(f"{_named(address)} has not been made")
        return node

    def ref(self, address: str) -> Value:
        node = self._made(address)
        found = node.answer.ref
        if found is None:
            raise Failure(f"the cloud gave no id for {_named(node.shown)}")
        described = self.plan.resource_types.get(node.step.type, {})
        from_external = is_secret(node.interpreter.value(node.step.external_id))
        echoes = from_external or _is_secret_property(node, described.get("ref_property"))
        return logic.secret(found) if echoes else found

    def attribute(self, address: str, name: str) -> Value:
        node = self._made(address)
        attributes = node.answer.attributes
        if name not in attributes:
            raise Failure(f"the cloud gave no `{name}` for {_named(node.shown)}")
        echoes = self.plan.resource_types.get(node.step.type, {}).get("echoes")
        if isinstance(echoes, dict) and _is_secret_property(node, echoes.get(name)):
            return logic.secret(attributes[name])
        return attributes[name]

    def external(self, kind: str, key: Data) -> Data:
        if self._look_up is None:
            raise Failure(f"nothing here can look up any {kind}")
        key = plain_copy(key, "the key")
        if (name := repr((kind, key))) not in self._external:
            try:
                found = self._look_up(kind, key)
            except Exception as problem:
                reason = self.secrets.scrub(str(problem) or type(problem).__name__)
                raise Failure(f"looking up the {kind} failed: {reason}") from None
            self._external[name] = plain_copy(found, f"the {kind}")
        return self._external[name]

    def members(self, address: str) -> Mapping[str, Interpreter]:
        return self._made(address).members

    # The outcome

    def result(self, *, show_secrets: bool = False) -> RunResult:
        if under_way := [node.address for node in self._started if node.state == "started"]:
            raise ValueError(f"{_named(under_way[0])} is still under way; finish it or fail it")
        return with_deep_stack(lambda: self._result(show_secrets))

    def _result(self, show_secrets: bool) -> RunResult:
        show = witness if show_secrets else masked

        def address(node: _Node) -> str:
            return node.address if show_secrets else node.shown

        outputs, output_errors = {}, {}
        for name, output in self.plan.outputs.items():
            try:
                if self._values.truth(self._values.root, output.when):
                    value = self._values.value(self._values.root, output.value)
                    outputs[name] = None if value is OMIT else self._copy(show(value), "the value")
            except Failure as failure:
                output_errors[name] = str(failure)
        resources = {
            address(node): {
                "type": node.step.type,
                "properties": self._copy(show(node.properties), "a property", is_counted=False),
            }
            for node in self._started
            if node.state == "done" and node.step.steps is None and node.step.external_id is None
        }
        nodes = self._nodes.values()
        return RunResult(
            resources=resources,
            outputs=outputs,
            failed={address(node): node.reason for node in nodes if node.state == "failed"},
            output_errors=output_errors,
            not_started=[one for node in nodes for one in _not_started(node, address(node))],
            skipped=list(map(address, self._skipped)),
        )

    def shown(self, address: str) -> str:
        """A task's address as it may be printed."""
        return self._nodes[address].shown

    def has_failed(self, address: str) -> bool:
        return self._nodes[address].state == "failed"

    def progress(self) -> tuple[int, int]:
        """How many steps have started, and how many there are as far as is known yet."""
        return len(self._started), len(self._nodes) - len(self._skipped)


def _fail(node: _Node, reason: str) -> None:
    node.state, node.reason = "failed", reason


def _is_secret_property(node: _Node, name: object) -> bool:
    if not isinstance(name, str):
        return False
    properties = node.properties
    return is_secret(properties.get(name) if isinstance(properties, dict) else properties)


def _named(address: str) -> str:
    return f"`{address}`" if address else "the stack"


def _not_started(node: _Node, address: str) -> list[str]:
    if node.state not in ("waiting", "failed"):
        return []
    written = len(node.step.address)
    inside = [address + inner.address[written:] for inner in node.step.inside()]
    return [address, *inside] if node.state == "waiting" else inside
