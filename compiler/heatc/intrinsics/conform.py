"""`conform`: what an engine does to a value on its way into a property or a parameter.

It converts, fills defaults, moves deprecated names and checks constraints, as deep as the value
is known. For each part that is not known it checks the type, and leaves the rest to run time.
"""

from __future__ import annotations

import re

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.wording import (
    MASK,
    Remedy,
    advise,
    did_you_mean,
    in_quotes,
    listing,
    name_proposed_by,
    quote,
)
from heatc.intrinsics import coercion, constraints, logic, schemas, shapes
from heatc.intrinsics.budget import Budget
from heatc.intrinsics.coercion import Rules, Unconvertible
from heatc.intrinsics.operation import failure, is_failure
from heatc.intrinsics.table import apply
from heatc.intrinsics.text_pieces import text_pieces
from heatc.ir import types
from heatc.ir.operations import Op
from heatc.ir.schema import Schema
from heatc.ir.values import (
    MISSING,
    OMIT,
    Container,
    Marker,
    Named,
    Path,
    Unknown,
    Value,
    is_known,
    is_secret,
    make_list,
    make_map,
    shapes_of,
    type_of,
    witness,
)

_DEEPEST_CHOICE = 4
# From this length on, what a text, a list or a map conforms to is remembered.
_LONG = 32
_SCALARS = {"string": str, "integer": int, "number": int, "boolean": bool}
_PLAIN = _SCALARS | {"list": list, "map": dict}
_SECURE_REFERENCE = re.compile(r"\{\{resolve:ssm-secure:")


@lean.dataclass(frozen=True)
class Problem:
    """`message` goes on from the name of the part at `path`. It holds no secret.

    With `guards`, the problem arises only when they all hold. With `doubtful`, it may not arise.
    A `yaml-surprise` only notes that another scalar became text, which is its message.
    """

    path: Path
    code: Code
    message: str
    help: str = ""
    on_key: bool = False
    guards: tuple[Value, ...] = ()
    doubtful: bool = False
    # Set when only the secrets given today are at fault, so that the plan need not fail.
    as_given: bool = False
    # The keys or the value concerned, since one part can have several faults.
    detail: str = ""
    # Set if `path` leads to a key that is required, but is not there.
    is_absent: bool = False
    # Set if the schema refuses it, but the service may not: it often takes empty for left out.
    may_be_tolerated: bool = False


def show_path(path: Path) -> str:
    return "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in path).removeprefix(".")


def conform(
    value: Value, schema: Schema, rules: Rules, budget: Budget, *, constrain: bool = True
) -> tuple[Value, list[Problem]]:
    """The conformed value, with a failure in each part that has a certain problem."""
    conformer = _Conformer(rules, budget)
    conformer.constrain = constrain
    return conformer.value(value, schema, ()), conformer.problems


class _Conformer:
    def __init__(self, rules: Rules, budget: Budget, *, hidden: bool = False) -> None:
        self.rules = rules
        self.budget = budget
        self.hidden = hidden
        self.problems: list[Problem] = []
        self.choices = 0
        self.constrain = True

    def fail(
        self,
        path: Path,
        code: Code,
        message: str,
        help: str = "",
        key: bool = False,
        detail: object = "",
    ) -> Value:
        return self.fail_with(Problem(path, code, message, help, on_key=key, detail=str(detail)))

    def fail_with(self, problem: Problem) -> Value:
        self.problems.append(problem)
        subject = f"`{show_path(problem.path)}`" if problem.path else "a value"
        return failure(f"{subject} {problem.message}")

    def trial(
        self, value: Value, schema: Schema, path: Path, hidden: bool
    ) -> tuple[Value, list[Problem]]:
        """Conform one of the things that an Unknown may be, keeping its problems apart."""
        other = _Conformer(self.rules, self.budget, hidden=self.hidden or hidden)
        other.choices = self.choices + 1
        return other.value(value, schema, path), other.problems

    def value(self, value: Value, schema: Schema, path: Path) -> Value:
        type_name, rules = schema["type"], self.rules
        if type(value) is _SCALARS.get(type_name) and (rules != "aws" or "{{" not in str(value)):
            return self.constrained(value, schema, path) if "constraints" in schema else value
        if type(value) is Unknown:
            return self.unknown(value, schema, path)
        if value is OMIT or (value is None and rules == "aws"):
            return self.absent(schema, path)
        if rules == "aws" and isinstance(value, str) and "{{resolve:" in value:
            return self.dynamic_reference(value, schema, path)
        if value is None and rules != "parameter" and type_name != "any":
            value = schema.get("default", coercion.EMPTY[type_name])
        if not shapes.can_be(value, coercion.accepted(schema, rules)):
            return self.mismatch(value, schema, path)
        if type(value) is Named and "kinds" in schema:
            self.check_kind(value.kind, schema, path, doubtful=rules != "aws")
        if not isinstance(value, (str, list, dict)) or len(value) < _LONG:
            return self.converted(value, schema, path)
        # Each member of a group may be given the same value, and they then share the result.
        # A plan writes a schema that is only a type anew for each of them.
        kind = type_name if len(schema) == 1 else id(schema)
        key = (id(value), kind, path, rules, self.constrain, self.hidden, self.choices)
        if found := self.budget.results.get(key):
            self.problems += found[1]
        else:
            before, result = len(self.problems), self.converted(value, schema, path)
            found = self.budget.results[key] = (result, self.problems[before:], value, schema)
        return found[0]

    def converted(self, value: Value, schema: Schema, path: Path) -> Value:
        type_name, rules = schema["type"], self.rules
        try:
            if type_name in _SCALARS:
                return self.scalar(value, schema, path)
            if rules in ("parameter", "argument") and type_name != "any":
                return self.parameter(value, schema, path)
            if type_name == "list" and not isinstance(value, list):
                value = coercion.comma_list(value, rules)
        except Unconvertible as problem:
            return self.fail(
                path,
                Code.TYPE_MISMATCH,
                self.quoting(value, str(problem)),
                detail=self.shown(value),
            )
        if isinstance(value, list) and "items" in schema:
            value = self.items(value, schema["items"], path)
        elif isinstance(value, dict) and ("fields" in schema or "values" in schema):
            value = self.record(value, schema, path)
        return self.constrained(value, schema, path)

    def shown(self, value: Value) -> str:
        """The value for a message, or nothing if it is secret or not known."""
        return "" if self.hidden or not is_known(value) else quote(value)

    def quoting(self, value: Value, phrase: str, *, is_demand: bool = False) -> str:
        if not (shown := self.shown(value)):
            return phrase
        return f"{phrase}, but is {shown}" if is_demand else f"is {shown}, which {phrase}"

    def mismatch(self, value: Value, schema: Schema, path: Path) -> Value:
        wanted = frozenset(schema.get("shapes", [schema["type"]]))
        help = shapes.way_to_text(value) if "string" in wanted else ""
        item = schema.get("items", {"type": "any"})
        is_one_item = shapes_of(value) == shapes.MAP and "fields" in item
        if "list" in wanted and (shapes_of(value) == shapes.STRING or is_one_item):
            help = advise("put it in a list: `[...]`", Remedy("list"))
        elif "string" in wanted and isinstance(value, float):
            help = in_quotes()
        message = f"must be {shapes.phrase(wanted)}, not {shapes.describe(value)}"
        return self.fail(path, Code.TYPE_MISMATCH, message, help, detail=sorted(shapes_of(value)))

    def absent(self, schema: Schema, path: Path) -> Value:
        if "default" in schema:
            default = schema["default"]
            if (
                type(default) is _PLAIN.get(schema["type"])
                and "fields" not in schema
                and "items" not in schema
                # The catalog's defaults are known to be sound, but a plan's may be anything.
                and not self.budget.final
            ):
                return default
            return self.value(default, schema, path)
        if schema.get("required"):
            return self.fail_with(
                Problem(path, Code.MISSING_PROPERTY, "is required", is_absent=True)
            )
        return OMIT

    def dynamic_reference(self, text: str, schema: Schema, path: Path) -> Value:
        if _SECURE_REFERENCE.search(text) and path and not schema.get("secure_reference"):
            if not self.budget.final and schema["type"] != "any":
                message = "cannot take an `ssm-secure` reference, which only some passwords can"
                return self.fail(path, Code.DYNAMIC_REFERENCE, message)
        return coercion.comma_list(text, "aws") if schema.get("lenient") else text

    def scalar(self, value: Value, schema: Schema, path: Path) -> Value:
        if not is_known(value):
            return self.conform_later(value, schema, path)
        if isinstance(value, (list, dict)):
            self.budget.spend(self.budget.size(value))
        converted = coercion.scalar(value, schema["type"], self.rules)
        if schema["type"] == "string" and not isinstance(value, str) and not self.hidden:
            self.problems.append(Problem(path, Code.YAML_SURPRISE, converted, doubtful=True))
        # Heat holds a string parameter's constraints against the value as it was given.
        as_given = self.rules == "parameter" and schema["type"] == "string"
        checked = self.constrained(value if as_given else converted, schema, path)
        return checked if is_failure(checked) else converted

    def parameter(self, value: Value, schema: Schema, path: Path) -> Value:
        """A `json` or a `comma_delimited_list`."""
        if schema["type"] == "map":
            value = coercion.json_value(value)
            self.budget.size(value)
        elif is_known(value):
            self.budget.spend(self.budget.size(value))
            if self.rules == "argument" and isinstance(value, list):
                if is_failure(checked := self.constrained(value, schema, path)):
                    return checked
                value = coercion.as_comma_text(value)
            value = coercion.comma_list(value, self.rules)
        elif isinstance(value, list) and not all(map(_survives_joining, value)):
            if self.rules == "argument" and not shapes.can_be(value[0], shapes.MAP):
                for index, item in enumerate(value):
                    if not shapes.can_be(item, shapes.STRING | shapes.NULL):
                        return self.mismatch(item, {"type": "string"}, (*path, index))
            return self.conform_later(value, schema, path)
        return self.constrained(value, schema, path)

    def constrained(self, value: Value, schema: Schema, path: Path) -> Value:
        for constraint in schema.get("constraints", ()) if self.constrain else ():
            if not is_known(value) and ("length" not in constraint or type(value) is Unknown):
                if constraint in schemas.checkable(schema):
                    only: Schema = {
                        "type": schema["type"],
                        "constraints": schemas.checkable(schema),
                    }
                    return self.conform_later(value, only, path)
                continue
            found = constraints.violation(
                constraint, value, schema["type"], self.rules, self.budget
            )
            if found:
                help = "" if self.hidden else found.help
                help = help or constraint.get("description", "")
                message = self.quoting(value, found.phrase, is_demand=found.is_demand)
                return self.fail(path, Code.CONSTRAINT, message, help, detail=self.shown(value))
        return value

    def items(self, items: list[Value], schema: Schema, path: Path) -> Value:
        return logic.build_list(
            [
                item if item is OMIT else self.value(item, schema, (*path, index))
                for index, item in enumerate(items)
            ]
        )

    def record(self, given: dict[str, Value], schema: Schema, path: Path) -> Value:
        fields: dict[str, Schema] = schema.get("fields", {})
        if "moves" in schema:
            given = self.moved(given, schema, path)
        result: dict[str, Value] = {}
        misspelt: list[str] = []
        for name, value in given.items():
            field = fields.get(name) or schema.get("values")
            # The keys of a secret map are secret too, unless the schema has them.
            here = (*path, MASK if self.hidden and name not in fields else name)
            if field is not None and field.get("unimplemented"):
                message = "is not implemented by Heat"
                result[name] = self.fail(here, Code.UNKNOWN_PROPERTY, message, key=True)
            elif field is not None:
                if not field.get("dropped"):
                    result[name] = self.value(value, field, here)
            elif schema.get("open"):
                result[name] = value
            else:
                free = [one for one in fields if one not in given and "status" not in fields[one]]
                help = did_you_mean(name, free, else_list=not given.keys() & fields.keys())
                misspelt += filter(None, [name_proposed_by(help)])
                result[name] = self.fail(
                    here, Code.UNKNOWN_PROPERTY, "is unknown", "" if self.hidden else help, True
                )
        for name in schemas.fields_that_fill(schema) if fields else ():
            if name not in given and name not in misspelt and not fields[name].get("dropped"):
                result[name] = self.absent(fields[name], (*path, name))
        if Marker in map(type, result.values()):
            result = {name: value for name, value in result.items() if value is not OMIT}
        if self.rules == "aws" and not any(map(is_failure, result.values())):
            self.check_key_combinations(result, schema, path)
        return make_map(result)

    def moved(self, given: dict[str, Value], schema: Schema, path: Path) -> dict[str, Value]:
        """Heat's translation rules: the values of deprecated names go to their successors."""
        moves = [move for move in schema["moves"] if move["from"][0] in given]
        if not moves:
            return given
        result = {k: v for k, v in given.items() if all(k != move["from"][0] for move in moves)}
        for move in moves:
            source, target = move["from"][0], move["to"]
            old = apply(Op.SELECT, (given[source], move["from"][1:], "exact", None), self.budget)
            new = given.get(target)
            # In Heat's precheck null stands for an id that implicit edges need, so it moves.
            if old is None and (self.constrain or path or target in given or move.get("append")):
                continue
            if move.get("append") and (new is None or not _is_set(old)):
                wrap = move.get("wrap")
                item = make_map({wrap["key"]: old, **wrap["with"]}) if wrap else old
                if new is None and (type(old) is Unknown or old):
                    result[target] = make_list([item])
            elif _is_set(old) and (_is_set(new) or move.get("append")):
                message = f"is the old name of `{target}`, and only one of them may be given"
                result[target] = self.fail((*path, source), Code.RESOURCE_RULE, message, key=True)
            elif target in given and (type(old) is Unknown or type(new) is Unknown):
                fields = {name: schema["fields"][name] for name in (source, target)}
                pair = make_map({source: given[source], target: new})
                late = self.conform_later(
                    pair, {"type": "map", "fields": fields, "moves": [move]}, path
                )
                result[target] = apply(Op.SELECT, (late, [target], "exact", OMIT), self.budget)
            else:
                # Conformed under its old name first, so that a problem points at what is written.
                result[target] = self.value(old, schema["fields"][target], (*path, source))
        return result

    def check_key_combinations(self, given: dict[str, Value], schema: Schema, path: Path) -> None:
        """Report keys of a map that are missing beside others, or that exclude each other."""

        def refuse(name: str, message: str, detail: object, *causes: str) -> None:
            is_empty = any(given[one] in ("", []) for one in causes)
            problem = Problem((*path, name), Code.RESOURCE_RULE, message, on_key=True)
            self.fail_with(lean.replace(problem, detail=str(detail), may_be_tolerated=is_empty))

        sure = [name for name, value in given.items() if not logic.may_be_absent(value)]
        for names in (*schema.get("exactly_one", ()), *schema.get("at_least_one", ())):
            if given.keys().isdisjoint(names):
                self.fail(
                    path, Code.MISSING_PROPERTY, f"needs {listing(names, 'or')}", detail=names
                )
        clashes = [
            [name for name in names if name in sure] for names in schema.get("exactly_one", ())
        ]
        for name in sure:
            clashes += [
                [name, one] for one in schema.get("excludes", {}).get(name, ()) if one in sure
            ]
            if lacking := [
                one for one in schema.get("needs", {}).get(name, ()) if one not in given
            ]:
                refuse(name, f"needs {listing(lacking)}", lacking, name)
        for first, second in sorted({tuple(sorted(names[:2])) for names in clashes if names[1:]}):
            refuse(second, f"cannot go with `{first}`", first, first, second)

    def unknown(self, value: Unknown, schema: Schema, path: Path) -> Value:
        if value.op is Op.FAIL:
            return value
        if value.op is Op.JOIN and self.rules == "aws":
            written = "".join(piece or "?" for piece in text_pieces(value))
            if is_failure(found := self.dynamic_reference(written, schema, path)):
                return found
        if value.op is Op.COMPACT and self.rules in ("property", "aws"):
            if schema.keys() & {"fields", "values", "items"} and shapes.can_be(
                value, coercion.accepted(schema, self.rules)
            ):
                return self.loose_members(value.args[0], schema, path)
        if value.op is Op.IF and self.choices < _DEEPEST_CHOICE and schema["type"] != "any":
            return self.choice(value, schema, path)
        wanted = coercion.accepted(schema, self.rules)
        if not shapes.can_be(value, wanted | {"absent"}):
            return self.mismatch(value, schema, path)
        if is_failure(found := self.check_type(value, value.type, schema, path)):
            return found
        if value.possible and is_failure(found := self.check_possible(value, schema, path)):
            return found
        if _needs_nothing(value, schema, self.rules):
            return value
        return self.conform_later(value, schema, path)

    def loose_members(self, members: Container, schema: Schema, path: Path) -> Value:
        """A list or map of which some members may turn out to be left out."""
        if isinstance(members, list):
            return self.constrained(self.items(members, schema["items"], path), schema, path)
        return self.record(members, schema, path)

    def choice(self, value: Unknown, schema: Schema, path: Path) -> Value:
        condition, *arms = value.args
        guards = (condition, logic.negation(condition))
        trials = [self.trial(arm, schema, path, hidden=False) for arm in arms]
        hopeless = all(is_failure(result) for result, _ in trials)
        for guard, (_, problems) in zip(guards, trials, strict=True):
            self.problems += (
                lean.replace(one, guards=one.guards if hopeless else (guard, *one.guards))
                for one in problems
            )
        return trials[0][0] if hopeless else logic.choice(condition, trials[0][0], trials[1][0])

    def check_possible(self, value: Unknown, schema: Schema, path: Path) -> Value:
        assert value.possible is not None
        trials = [self.trial(one, schema, path, value.secret) for one in value.possible]
        if all(is_failure(result) for result, _ in trials):
            self.problems += trials[0][1]
            return trials[0][0]
        for one, (_, problems) in zip(value.possible, trials, strict=True):
            guard = apply(Op.EQUALS, (value, one), self.budget) if problems else True
            self.problems += (lean.replace(p, guards=(guard, *p.guards)) for p in problems)
        return value

    def check_type(self, value: Unknown, type_: types.Type, schema: Schema, path: Path) -> Value:
        """What the type alone shows: the kind of an id, and the members of a list."""
        type_ = types.without(type_, types.NULL, types.ABSENT)
        from_cloud = value.op is Op.REF or shapes.source_attribute(value) is not None
        if isinstance(type_, types.Id) and "kinds" in schema:
            # In OpenStack a parameter may hold a name, which things of two kinds can share.
            doubtful = self.rules != "aws" and not from_cloud and value.op is not Op.CONFORM
            return self.check_kind(type_.kind, schema, path, doubtful)
        if isinstance(type_, types.ListOf) and "items" in schema:
            found = types.shapes(type_.item)
            wanted = coercion.accepted(schema["items"], self.rules)
            if found and "any" not in found and found.isdisjoint(wanted):
                wanted_item = shapes.phrase(frozenset({schema["items"]["type"]}))
                message = f"needs {wanted_item} for each item, not {shapes.phrase(found)}"
                if from_cloud or self.rules == "aws":
                    return self.fail(path, Code.TYPE_MISMATCH, message)
                self.problems.append(Problem(path, Code.TYPE_MISMATCH, message, doubtful=True))
            return self.check_type(value, type_.item, schema["items"], path)
        return value

    def check_kind(self, kind: str, schema: Schema, path: Path, doubtful: bool) -> Value:
        kinds = schema["kinds"]
        if schemas.takes_kind(kinds, kind):
            return None
        wanted = schemas.show_kinds(kinds)
        message = f"takes {wanted}, but is given `id<{kind}>`"
        if doubtful:
            self.problems.append(Problem(path, Code.WRONG_KIND, message, doubtful=True))
            return None
        return self.fail(path, Code.WRONG_KIND, message)

    def conform_later(self, value: Value, schema: Schema, path: Path) -> Unknown:
        """Leave the conversion to run time, but try it now on any secrets that were given."""
        type_ = _kept_type(value, schema, self.rules) or schemas.result_type(schema, self.rules)
        if logic.may_be_absent(value) and "default" not in schema and not schema.get("required"):
            type_ = types.union((type_, types.ABSENT))
        args = (value, schemas.embedded(schema, self.rules), self.rules)
        result = Unknown(Op.CONFORM, args, type_, secret=is_secret(value))
        if (given := witness(value)) is not MISSING:
            converted, problems = self.trial(given, schema, path, hidden=True)
            self.problems += (lean.replace(problem, as_given=True) for problem in problems)
            result.witness = converted if is_known(converted) else MISSING
        return result


def _is_set(value: Value) -> bool:
    return value.op is Op.REF if type(value) is Unknown else bool(value)


def _survives_joining(item: Value) -> bool:
    """Whether a list's member is the same after the list has been joined and split at commas."""
    if type(item) is Unknown:
        return isinstance(item.type, types.Id)
    return isinstance(item, str) and bool(item) and "," not in item


def _kept_type(value: Value, schema: Schema, rules: Rules) -> types.Type | None:
    """The value's own type, if conforming leaves it so; it says more than the schema's."""
    own = types.without(type_of(value), types.NULL)
    if schema["type"] == "any":
        return type_of(value)
    if schema["type"] == "string" and isinstance(own, types.Id):
        return own
    if schema["type"] == "map" and rules == "argument" and types.shapes(own) == shapes.MAP:
        return own
    return None


def _needs_nothing(value: Unknown, schema: Schema, rules: Rules) -> bool:
    """Whether every value of the Unknown's type would come through unchanged."""
    if logic.may_be_absent(value) and ("default" in schema or schema.get("required")):
        return False
    if schemas.checkable(schema) or schema.keys() & {"fields", "values", "items"}:
        return False
    name, found = schema["type"], shapes_of(value) - {"absent"}
    if name == "any":
        return True
    if rules in ("parameter", "argument") and name in ("list", "map"):
        return name == "map" and found <= shapes.MAP | shapes.LIST
    return found <= (
        shapes.NUMBER | shapes.BOOLEAN if name == "number" and rules != "aws" else {name}
    )
