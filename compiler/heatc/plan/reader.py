"""Reading a plan file, and refusing one that is damaged, with the place and the cause."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NoReturn

from heatc.diagnostics.wording import listing, quote
from heatc.intrinsics import schemas
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.errors import TooLarge
from heatc.intrinsics.table import OPERATIONS
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.program import EACH
from heatc.ir.schema import Schema
from heatc.ir.values import MISSING, Data, Unknown, Value, is_known, make_list, make_map
from heatc.limits import Limits, refusal
from heatc.plan.contents import Contents, NotAPlan, PlanError, PlanInput, PlanOutput, Step, Wait
from heatc.plan.format import FORMAT, MAJOR, TAG
from heatc.plan.schema_check import schema_problem


def _arity(op: Op) -> tuple[int, int | None] | None:
    """The least and the most arguments, or None for an operation that no plan may hold."""
    match op:
        case Op.OMIT:
            return 0, 0
        case Op.INPUT | Op.REF | Op.MEMBER | Op.FAIL | Op.SECRET | Op.NOT:
            return 1, 1
        case Op.ATTR | Op.STACK | Op.EXTERNAL | Op.EACH | Op.OTHERWISE:
            return 2, 2
        case Op.IF | Op.CONFORM:
            return 3, 3
        case Op.AND | Op.OR:
            return 1, None
    if op not in OPERATIONS:
        return None
    most = len(OPERATIONS[op].params)
    return most - OPERATIONS[op].optional, most


# By the name in the file. `use`, `number` and `map` only spell a value, and are gone once read.
ARITIES: dict[str, tuple[int, int | None]] = {"use": (1, 1), "number": (1, 1), "map": (1, None)}
ARITIES |= {op.value: arity for op in Op if (arity := _arity(op))}
# How many arguments, from the first, must be written out as strings.
_NAMES = {
    **dict.fromkeys((Op.INPUT, Op.REF, Op.MEMBER, Op.EACH, Op.FAIL, Op.EXTERNAL), 1),
    **dict.fromkeys((Op.ATTR, Op.STACK), 2),
}
_DEEPEST = 1000
# Through `use`, a flat file can hold an expression that is deeper than any stack.
_DEEPEST_THROUGH_USE = 50_000


def parse_plan(text: str | bytes) -> dict[str, Any]:
    try:
        document = json.loads(text, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as problem:
        raise NotAPlan(f"this is not a plan, as it is not JSON: {problem}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NotAPlan(f'this is not a plan: it lacks `"format": "{FORMAT}"`')
    return document


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def read_plan(document: dict[str, Any]) -> Contents:
    """Raises PlanError. Keys that this release does not know are passed over."""
    version = document.get("format_version")
    found = re.fullmatch(r"([0-9]{1,9})\.[0-9]+", version) if isinstance(version, str) else None
    if found is None:
        _damaged("format_version", "must be a string such as `1.0`")
    if int(found[1]) != MAJOR:
        newer = "; a newer heatc is needed" if int(found[1]) > MAJOR else ""
        raise PlanError(
            f"the plan has format version {version}, and this heatc reads {MAJOR}.x{newer}"
        )
    operations = _field(document, "operations", list, "")
    if unknown := [
        str(name) for name in operations if not isinstance(name, str) or name not in ARITIES
    ]:
        raise PlanError(f"the plan needs operations that this heatc lacks: {listing(unknown)}")
    return _Reader(document).contents()


def _damaged(place: str, problem: str) -> NoReturn:
    raise PlanError(f"the plan is damaged: `{place.lstrip('.')}` {problem}")


def _field(holder: Any, key: str, kind: type, place: str, otherwise: Any = MISSING) -> Any:
    if not isinstance(holder, dict):
        _damaged(place, "must be an object")
    value = holder.get(key, otherwise)
    if value is MISSING:
        _damaged(f"{place}.{key}", "is missing")
    if not isinstance(value, kind):
        wanted = {str: "a string", list: "an array", dict: "an object", bool: "true or false"}[kind]
        _damaged(f"{place}.{key}", f"must be {wanted}")
    return value


class _Reader:
    def __init__(self, document: dict[str, Any]) -> None:
        self.document = document
        self.operations = set(document["operations"])
        self.values: list[Value] = []
        # How deep each of those is, and the one that is being read.
        self.depths: list[int] = []
        self.deepest = 0
        self.types: list[types.Type] = []
        self.wanted: dict[str, dict[str, types.Type]] = defaultdict(dict)
        self.ref_types: dict[str, types.Type] = {}
        # Each input and address that an expression names, with its operation and first place.
        self.named: dict[tuple[Op, str], str] = {}
        self.sound_schemas: dict[int, Value] = {}
        self.budget = Budget(Limits())

    def contents(self) -> Contents:
        document = self.document
        target = document.get("target")
        if target not in ("heat", "aws"):
            _damaged("target", "must be `heat` or `aws`")
        self.types = [
            self.type(one, "value_types") for one in _field(document, "value_types", list, "")
        ]
        for index, value in enumerate(_field(document, "values", list, "")):
            self.deepest = 0
            self.values.append(self.expr(value, f"values[{index}]"))
            self.depths.append(self.deepest)
        root = Step("", steps={})
        root.checks = [self.expr(one, "checks") for one in _field(document, "checks", list, "")]
        root.immutable = self.each(document, "immutable", "")
        self.stack(root, enumerate(_field(document, "steps", list, "")), "steps", closed=False)
        inputs = {
            key: self.input(one, f"inputs.{key}")
            for key, one in _field(document, "inputs", dict, "").items()
        }
        outputs = {
            key: self.output(one, f"outputs.{key}")
            for key, one in _field(document, "outputs", dict, "").items()
        }
        resource_types = _field(document, "resource_types", dict, "")
        for name in resource_types:
            _field(resource_types, name, dict, "resource_types")
        self.check_names(root, inputs)
        return Contents(
            target, inputs, root, outputs, resource_types, dict(self.wanted), self.ref_types
        )

    def check_names(self, root: Step, inputs: dict[str, PlanInput]) -> None:
        steps = {step.address: step for step in (root, *root.inside())}
        for (op, name), place in self.named.items():
            if name not in (inputs if op is Op.INPUT else steps):
                _damaged(place, f"names `{name}`, which the plan does not have")
            if op in (Op.MEMBER, Op.EACH) and steps[name].members is None:
                _damaged(place, f"names `{name}`, which is not a group with a body")

    def input(self, entry: Any, place: str) -> PlanInput:
        source = _field(entry, "source", str, place)
        if source not in ("parameter", "parameter_defaults"):
            _damaged(f"{place}.source", "must be `parameter` or `parameter_defaults`")
        known = {
            key: self.constant(self.expr(entry[key], place), f"{place}.{key}")
            for key in ("default", "value")
            if key in entry
        }
        schema = self.schema(
            self.expr(_field(entry, "schema", dict, place), place), f"{place}.schema"
        )
        return PlanInput(
            _field(entry, "name", str, place),
            source,
            schema,
            _field(entry, "secret", bool, place, False),
            **known,
        )

    def output(self, entry: Any, place: str) -> PlanOutput:
        value = self.expr(_field(entry, "value", object, place), place)
        return PlanOutput(
            value, self.expr(entry.get("when", True), place), self.expr(entry.get("export"), place)
        )

    def each(self, holder: dict[str, Any], key: str, place: str) -> dict[str, Value]:
        entries = _field(holder, key, dict, place, {})
        return {name: self.expr(value, f"{place}.{key}") for name, value in entries.items()}

    def stack(
        self, stack: Step, entries: Iterator[tuple[int, Any]], listed: str, *, closed: bool
    ) -> None:
        """Read the steps of a stack, up to its end step if it is `closed` by one."""
        assert stack.steps is not None
        prefix = f"{stack.address}/" if stack.address else ""
        if prefix.count("/") > _DEEPEST:
            _damaged(listed, "nests stacks too deeply")
        for index, entry in entries:
            place = f"{listed}[{index}]"
            address, kind = (_field(entry, key, str, place) for key in ("address", "kind"))
            if closed and kind == "end" and address == stack.address:
                break
            if kind not in ("resource", "start"):
                _damaged(f"{place}.kind", f"cannot be {quote(kind)} here")
            name = address.removeprefix(prefix)
            if not address.startswith(prefix) or "/" in name or name in stack.steps or not address:
                _damaged(f"{place}.address", f"must be a new name in the stack `{stack.address}`")
            stack.steps[name] = step = self.step(entry, place, prefix)
            if kind == "start":
                step.steps = {}
                if "members" in entry:
                    self.body(step, entry, place)
                self.stack(step, entries, listed, closed=True)
                if step.members is not None and list(step.steps) != [EACH]:
                    _damaged(f"{place}.body", f"must hold just the member `{EACH}`")
        else:
            if closed:
                _damaged(listed, f"has no end for the stack `{stack.address}`")
        for step in stack.steps.values():
            for wait in step.after:
                if wait.name not in stack.steps:
                    lost = f"`{prefix}{wait.name}`, which is not there"
                    _damaged(listed, f"makes `{step.address}` wait for {lost}")

    def body(self, step: Step, entry: dict[str, Any], place: str) -> None:
        step.members = self.expr(entry["members"], f"{place}.members")
        if step.members is None:
            _damaged(f"{place}.members", "cannot be null")
        self.stack(
            step, enumerate(_field(entry, "body", list, place)), f"{place}.body", closed=False
        )

    def step(self, entry: dict[str, Any], place: str, prefix: str) -> Step:
        after = []
        for wait in _field(entry, "after", list, place):
            address, why = (_field(wait, key, str, f"{place}.after") for key in ("address", "why"))
            if not address.startswith(prefix):
                _damaged(f"{place}.after", "must name steps of the same stack")
            after.append(
                Wait(address.removeprefix(prefix), why, self.expr(wait.get("when", True), place))
            )
        return Step(
            entry["address"],
            _field(entry, "type", str, place),
            self.expr(entry.get("when", True), f"{place}.when"),
            self.expr(_field(entry, "properties", dict, place), f"{place}.properties"),
            self.expr(entry.get("metadata"), f"{place}.metadata"),
            self.expr(entry.get("external_id"), f"{place}.external_id"),
            self.each(entry, "policies", place),
            [self.expr(one, f"{place}.checks") for one in _field(entry, "checks", list, place, [])],
            after,
            self.each(entry, "immutable", place),
            _field(entry, "source", dict, place, {}),
        )

    def type(self, data: Any, place: str) -> types.Type:
        if type(data) is int and 0 <= data < len(self.types):
            return self.types[data]
        try:
            return types.from_data(data)
        except (ValueError, RecursionError):
            _damaged(place, "has a type that is not one")

    def schema(self, schema: Data, place: str) -> Schema:
        """The schema without the keys that a plan's reader is to ignore."""
        if id(schema) not in self.sound_schemas:
            if problem := schema_problem(self.constant(schema, place)):
                _damaged(place, f"has a schema that {problem}")
            self.sound_schemas[id(schema)] = schema
        return schemas.embedded(schema, "property")

    def constant(self, value: Value, place: str) -> Value:
        if not is_known(value):
            _damaged(place, "has an operation where a constant must be")
        try:
            self.budget.size(value)
        except TooLarge as passed:
            _damaged(place, f"has a constant that {refusal(self.budget.limits, passed.limit)[0]}")
        return value

    def expr(self, data: Any, place: str, depth: int = 0) -> Value:
        if not isinstance(data, (list, dict)):
            return data
        if depth > _DEEPEST:
            _damaged(place, "is nested too deeply")
        self.deepest = max(self.deepest, depth)
        if isinstance(data, list):
            return make_list([self.expr(item, place, depth + 1) for item in data])
        if TAG not in data:
            return make_map({key: self.expr(item, place, depth + 1) for key, item in data.items()})
        op, args = _field(data, TAG, str, place), _field(data, "args", list, place)
        if op not in self.operations:
            _damaged(place, f"uses the operation {quote(op)}, which `operations` does not list")
        least, most = ARITIES[op]
        if len(args) < least or (most is not None and len(args) > most):
            _damaged(place, f"gives `{op}` the wrong number of arguments")
        if op == "use":
            if type(args[0]) is not int or not 0 <= args[0] < len(self.values):
                _damaged(place, "uses a value that does not come before it")
            self.deepest = max(self.deepest, depth + self.depths[args[0]])
            if self.deepest > _DEEPEST_THROUGH_USE:
                _damaged(place, "is nested too deeply")
            return self.values[args[0]]
        return self.operation(op, [self.expr(arg, place, depth + 1) for arg in args], data, place)

    def operation(self, name: str, args: list[Any], data: dict[str, Any], place: str) -> Value:
        if name == "map":
            if not all(
                isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str)
                for pair in args
            ):
                _damaged(place, "must give `map` pairs of a key and a value")
            return make_map({pair[0]: pair[1] for pair in args})
        if name == "number":
            if args[0] not in ("NaN", "Infinity", "-Infinity"):
                _damaged(place, "gives `number` something that it does not know")
            return float(args[0])
        op = Op(name)
        if op is Op.OMIT:
            return Unknown(Op.OMIT, (), types.ABSENT)
        if not all(isinstance(arg, str) for arg in args[: _NAMES.get(op, 0)]):
            _damaged(place, f"must give `{op}` its names as strings")
        type_ = self.type(_field(data, "type", object, place), place)
        if op in _NAMES and op not in (Op.FAIL, Op.EXTERNAL):
            self.named.setdefault((op, args[0]), place)
        if op in (Op.ATTR, Op.STACK):
            self.wanted[args[0]][args[1]] = type_
        elif op is Op.REF:
            self.ref_types[args[0]] = type_
        elif op is Op.CONFORM:
            args[1] = self.schema(args[1], place)
        styles = STYLES.get(name)
        if styles is not None and args[styles[0]] not in styles[1]:
            _damaged(place, f"gives `{op}` a style that it does not have")
        return Unknown(op, tuple(args), type_, secret=data.get("secret") is True)


# The position and the values of each argument that picks one of an operation's behaviours.
STYLES = {
    "conform": (2, ("property", "parameter", "argument", "aws")),
    "select": (2, ("exact", "digits", "aws")),
    "join": (2, ("strings", "json", "aws")),
    "replace": (2, ("scalars", "json", "strict", "nonempty")),
    "repeat": (2, ("product", "product_of_keys", "zip")),
    "expect": (1, ("string", "boolean")),
}
