"""The resources that a plan stands for, on one side of an update."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

import attrs

from heatc.intrinsics import logic
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import TooLarge
from heatc.intrinsics.operation import is_failure
from heatc.ir import types
from heatc.ir.identity import parts
from heatc.ir.operations import Op
from heatc.ir.program import EACH, address_in
from heatc.ir.running import RunningStack
from heatc.ir.values import MISSING, OMIT, Unknown, Value, is_known, is_secret, shapes_of, witness
from heatc.plan.contents import Contents, PlanError, Step
from heatc.plan.interpreter import Interpreter, member_names
from heatc.plan.preview.causes import Causes
from heatc.plan.preview.running import real_answer
from heatc.plan.preview.symbols import UNREADABLE, revealed
from heatc.plan.preview.table import TypeRules, read_type

# The class of every nested template.
NESTED = "AWS::CloudFormation::Stack"
# What an environment says about a resource is no part of its definition.
_FROM_THE_ENVIRONMENT = ("hooks", "restricted_actions")


@attrs.define(eq=False)
class Instance:
    """A step at an address. One step of a group may stand for several members."""

    side: Side
    step: Step
    address: str
    interpreter: Interpreter
    parent: Instance | None
    # Unknown if it is in doubt whether its group has this member.
    listed: Value = True
    # On the new side, what had this address on the old one.
    before: Instance | None = None
    # Set if the plan only approximates the definition, so that no difference is certain.
    approximate: bool = False
    # Set for a member that a rolling update adds, and removes again.
    temporary: bool = False
    children: dict[str, Instance] | None = None
    # The names that the plan gives its members, or an Unknown; and those that they really have.
    names: list[str] | Unknown = attrs.Factory(list)
    renamed: dict[str, str] = attrs.Factory(dict)
    _exists: Value = None
    _definition: dict[str, Value] | None = None

    @property
    def is_stack(self) -> bool:
        return self.step.steps is not None

    @property
    def is_template(self) -> bool:
        return self.is_stack and self.step.type not in self.side.plan.resource_types

    @property
    def is_temporary(self) -> bool:
        return self.temporary or (self.parent is not None and self.parent.is_temporary)

    @property
    def rules(self) -> TypeRules:
        return self.side.rules(NESTED if self.is_template else self.step.type)

    @property
    def exists(self) -> Value:
        """True, False or an Unknown."""
        if self._exists is None:
            if (is_there := self.side.has(self.address)) is not None:
                self._exists = is_there
                return is_there
            # Only in a damaged plan does a condition depend on its own resource.
            self._exists = True
            outer = True if self.parent is None else self.parent.exists
            self._exists = outer is not False and logic.all_of(
                [outer, self.listed, self.interpreter.condition(self.step.when)]
            )
        return self._exists

    @property
    def definition(self) -> dict[str, Value]:
        """All that an update compares."""
        if self._definition is None:
            step, value = self.step, self.interpreter.value
            policies = {
                name: value(expr)
                for name, expr in step.policies.items()
                if name not in _FROM_THE_ENVIRONMENT
            }
            self._definition = {
                "properties": value(step.properties),
                "metadata": logic.otherwise(value(step.metadata), None),
                "policies": logic.build_map(policies),
                "depends_on": sorted(wait.name for wait in step.after if wait.why == "depends_on"),
            }
        return self._definition

    @property
    def external_id(self) -> Value:
        return logic.otherwise(self.interpreter.value(self.step.external_id), None)

    def causes(self, expr: Value) -> tuple[str, ...]:
        """The resources whose changed ids and attributes one of its expressions reads."""
        return self.side.causes.of(self.interpreter, expr)

    def written(self, path: Iterable[str | int]) -> Value:
        """The smallest expression that holds a part of the definition."""
        step = self.step
        expr: Any = {
            "properties": step.properties,
            "metadata": step.metadata,
            "policies": step.policies,
        }
        for key in path:
            if isinstance(expr, dict):
                expr = expr.get(key)
            elif isinstance(expr, list) and isinstance(key, int) and key < len(expr):
                if any(map(logic.may_be_absent, expr)):
                    break
                expr = expr[key]
            else:
                break
        return expr

    @property
    def planned_names(self) -> list[str]:
        """`*` stands for all of them if they are not known."""
        return [EACH] if isinstance(self.names, Unknown) else self.names

    def child(self, name: str, step: Step, *, pinned: bool = False) -> Instance:
        """A resource inside this one, made from a step that may have another name.

        In a `pinned` one, the step's own address means this resource, whatever is renamed.
        """
        address, asker = address_in(self.address, name), self.interpreter
        if pinned or step.name != name or name == EACH:
            own = Unknown(Op.MEMBER, (self.address,), types.STRING) if name == EACH else name
            asker = Interpreter(self.side, asker, step.address, address, own)
        made = Instance(self.side, step, address, asker, self)
        if type(self.names) is Unknown:
            secret = self.names.secret
            made.listed = Unknown(Op.CONTAINS, (name, self.names), types.BOOLEAN, secret=secret)
        self.side.instances[address] = made
        return made


class Side:
    """One plan's resources, made as they are asked for, with the answers from before the update.

    The new side is given hooks, as its members and its answers depend on the old one.
    """

    def __init__(
        self,
        plan: Contents,
        inputs: dict[str, Value],
        secret: frozenset[str],
        budget: Budget,
        *,
        has_errors: bool = False,
        running: RunningStack | None = None,
        is_new: bool = False,
    ) -> None:
        self.plan = plan
        self.running = running
        self._is_new = is_new
        self.budget = budget
        self.root = Instance(self, plan.root, "", Interpreter(self), None)
        self.instances = {"": self.root}
        self.externals: set[str] = set()
        self.causes = Causes(self.cause)
        self.on_open: Callable[[Instance], None] = lambda stack: None
        # The operation for an answer that the update changes, or None.
        self.change_in: Callable[[Instance, Unknown], Op | None] = lambda instance, expr: None
        self.is_touched: Callable[[Instance, Unknown], bool] = lambda instance, expr: False
        self._inputs = inputs
        self._secret = secret
        self._rules = {name: read_type(name, one) for name, one in plan.resource_types.items()}
        self._busy: set[tuple[str, str]] = set()
        self._has_errors = has_errors
        # By id: the expressions that nested stacks are given, and the secrets that those gave.
        self._arguments = _arguments_in(plan)
        self.handed_down: dict[int, Value] = {}

    def has(self, address: str) -> bool | None:
        """Whether a resource exists, if this side is a running stack."""
        if self.running is None or self._is_new or {"", EACH} & {*address.split("/")}:
            return None
        return address in self.running.resources

    def rules(self, type_name: str) -> TypeRules:
        if type_name not in self._rules:
            self._rules[type_name] = read_type(type_name, {})
        return self._rules[type_name]

    def children(self, stack: Instance) -> dict[str, Instance]:
        if stack.children is None:
            steps = stack.step.steps or {}
            if stack.step.members is None:
                stack.names = list(steps)
            else:
                stack.names = self._names(stack)
                steps = dict.fromkeys(stack.planned_names, steps[EACH])
            stack.children = {name: stack.child(name, step) for name, step in steps.items()}
            if len(self.instances) > self.budget.limits.resources + 1:
                raise TooLarge("resources")
            self.on_open(stack)
        return stack.children

    def _names(self, group: Instance) -> list[str] | Unknown:
        if (group.address, "") in self._busy:
            raise PlanError(
                f"the plan is damaged: the members of `{group.address}` name themselves"
            )
        self._busy.add((group.address, ""))
        names = group.interpreter.value(group.step.members)
        self._busy.remove((group.address, ""))
        # Numbers give no secret away, but the keys of a hidden map would.
        if type(names) is Unknown and names.op is Op.NAMES and isinstance(witness(names), list):
            names = witness(names)
        return names if type(names) is Unknown else member_names(names)

    def find(self, asker: Interpreter, written: str) -> Instance | None:
        """The resource that an address in an expression means."""
        member, rest = asker.locate(written)
        found: Instance | None = self.instances[member]
        for name in rest.split("/") if rest else ():
            if found is not None:
                found = found.side.children(found).get(found.renamed.get(name, name))
        return found

    def parameter(self, name: str) -> Value:
        """A root parameter's value, or MISSING unless it is an input."""
        if name not in self.plan.inputs:
            return MISSING
        return self.input(Unknown(Op.INPUT, (name,), types.ANY))

    # What expressions read

    def input(self, expr: Unknown) -> Value:
        key = expr.args[0]
        if key in self._inputs:
            return self._inputs[key]
        return Unknown(expr.op, expr.args, expr.type, secret=True) if key in self._secret else expr

    def external(self, expr: Unknown, key: Value) -> Value:
        self.externals.add(expr.args[0])
        return Unknown(expr.op, (expr.args[0], key), expr.type, secret=is_secret(key))

    def accept(self, asker: Interpreter, expr: Unknown, value: Value) -> Value:
        if self._has_errors and is_failure(value):
            return UNREADABLE
        if id(expr) in self._arguments and is_secret(value):
            self.handed_down[id(value)] = value
        return logic.secret(value) if expr.secret else value

    def members(self, asker: Interpreter, group: str) -> tuple[Value, list[Interpreter]]:
        found = self.find(asker, group)
        if found is None:
            return [], []
        children = found.side.children(found)
        names = found.planned_names
        members = (children.get(found.renamed.get(name, name)) for name in names)
        return found.names, [self._interpreter_of(one, found, group) for one in members if one]

    def _interpreter_of(self, member: Instance, group: Instance, written: str) -> Interpreter:
        if member.side is self:
            return member.interpreter
        # It keeps its old definition, but is read by the new plan's expressions.
        name = member.address.rpartition("/")[2]
        return Interpreter(self, group.interpreter, f"{written}/{EACH}", member.address, name)

    def answer(self, asker: Interpreter, expr: Unknown) -> Value:
        found = self.find(asker, expr.args[0])
        if found is None:
            return expr
        if (echo := found.side.echo(found, expr)) is not None:
            return echo
        op = found.side.change_in(found, expr) or expr.op
        if op == expr.op and (real := self._real_answer(found, expr)) is not None:
            return real
        if op == expr.op and found.address == expr.args[0]:
            return expr
        return Unknown(op, (found.address, *expr.args[1:]), expr.type, secret=expr.secret)

    def _real_answer(self, instance: Instance, expr: Unknown) -> Value:
        if self.running is None:
            return None
        real = real_answer(self.running, instance.address, instance.rules.class_name, expr)
        key = (instance.address, "/")
        if real is None or expr.op is not Op.ATTR or key in self._busy:
            return None if key in self._busy else real
        # An attribute may report a secret that the resource was given.
        self._busy.add(key)
        sides = (instance, instance.before or instance)
        hides = any(is_secret(one.definition["properties"]) for one in sides)
        self._busy.remove(key)
        return logic.secret(real) if hides else real

    def cause(self, asker: Interpreter, expr: Unknown) -> str | None:
        found = self.find(asker, expr.args[0])
        return found.address if found and found.side.is_touched(found, expr) else None

    def echo(self, instance: Instance, expr: Unknown) -> Value:
        """The property that an id or an attribute reports, if it is certain to be set."""
        name = echoed_property(instance, expr)
        key = (instance.address, name)
        if not name or key in self._busy or not isinstance(instance.step.properties, dict):
            return None
        self._busy.add(key)
        value = instance.interpreter.value(instance.step.properties.get(name))
        self._busy.remove(key)
        plain = revealed(value)
        if plain is OMIT or plain == "" or is_failure(value):
            return None
        return value if shapes_of(plain).isdisjoint({"null", "absent"}) else None


def _arguments_in(plan: Contents) -> set[int]:
    waiting = [
        step.properties
        for step in plan.root.inside()
        if step.steps is not None and (step.type == NESTED or step.type not in plan.resource_types)
    ]
    found = set()
    while waiting:
        if not is_known(expr := waiting.pop()) and id(expr) not in found:
            found.add(id(expr))
            waiting += parts(expr)
    return found


def echoed_property(instance: Instance, expr: Unknown) -> str:
    if expr.op is Op.STACK or instance.is_stack:
        return ""
    rules = instance.rules
    return rules.ref_property if expr.op is Op.REF else rules.echoes.get(expr.args[1], "")
