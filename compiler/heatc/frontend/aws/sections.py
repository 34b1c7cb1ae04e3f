"""The sections of a CloudFormation template whose transforms have been applied, to IR."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import error, warning
from heatc.diagnostics.wording import closest, did_you_mean, suggest
from heatc.frontend.aws import macros
from heatc.frontend.aws.functions import (
    ASK_THE_CLOUD,
    Functions,
    RuleFunctions,
    condition_named,
    holds_module,
    needs_extensions,
)
from heatc.frontend.aws.macros import LOOP, SAM, SNIPPET, macro_key, not_checked
from heatc.frontend.expressions import Malformed
from heatc.frontend.structure import Structure
from heatc.intrinsics import shapes
from heatc.intrinsics.text import aws_text
from heatc.ir.nodes import (
    Assertion,
    Call,
    Const,
    Expr,
    If,
    Invalid,
    ListExpr,
    OutputDecl,
    ResourceDecl,
    Stage,
    Template,
    Truth,
)
from heatc.ir.operations import Op
from heatc.ir.values import OMIT
from heatc.source.tree import Node

_RESOURCE_KEYS = (
    *("Type", "Properties", "Metadata", "DependsOn", "Condition", "Description", "Version"),
    *("CreationPolicy", "UpdatePolicy", "DeletionPolicy", "UpdateReplacePolicy"),
)
_OUTPUT_KEYS = ("Value", "Description", "Condition", "Export")
_FATES = {
    "DeletionPolicy": ("Delete", "Retain", "RetainExceptOnCreate", "Snapshot"),
    "UpdateReplacePolicy": ("Delete", "Retain", "Snapshot"),
}
_MOST = {"Parameters": 200, "Mappings": 200, "Resources": 500, "Outputs": 200}
_MOST_IN_MAPPING = 200
_LONGEST_ID = 255
_LOGICAL_ID = re.compile("[A-Za-z0-9]+")


class Sections:
    """Walks the entries of sections, and checks what all of them have in common."""

    def __init__(self, root: Node, template: Template, *, extended: bool) -> None:
        self.root = root
        self.template = template
        self.extended = extended
        self.structure = Structure(template.diagnostics)

    def warn(self, code: Code, node: Node, message: str, help: str = "") -> None:
        self.template.diagnostics.append(warning(code, node, message, help))

    def entries(self, section: str) -> Iterator[tuple[str, Node, Node]]:
        """A section's entries, without those that a macro makes or rewrites."""
        count, most = 0, _MOST.get(section)
        for name, key, node in self.structure.section(self.root, section):
            if self.is_left_to_macro(name, key, node):
                continue
            count += 1
            if most is not None and count == most + 1:
                message = f"this is past the {most} {section.lower()} that a template may have"
                help = "split the template into nested stacks"
                self.structure.refuse(key, message, help, Code.CLOUD_LIMIT)
            if section in ("Parameters", "Resources", "Outputs"):
                self.check_logical_id(name, key)
            yield name, key, node

    def check_logical_id(self, name: str, key: Node) -> None:
        if not _LOGICAL_ID.fullmatch(name):
            message = f"the logical id `{name}` may hold only letters and digits"
            help = "in a loop, `&{Name}` leaves out all others" if self.extended else ""
            self.structure.refuse(key, message, help, Code.BAD_NAME)
        elif len(name) > _LONGEST_ID:
            message = f"a logical id may have at most {_LONGEST_ID} characters"
            self.structure.refuse(key, message, code=Code.BAD_NAME)

    def is_left_to_macro(self, name: str, key: Node, node: Node) -> bool:
        template = self.template
        if name == SNIPPET:
            for macro, place in macros.transforms_in(node, self.structure).items():
                macros.note_macro(template, macro, place)
        elif name.startswith("Rain::"):
            not_checked(template, key, f"what `{name}` gives is up to Rain, so it is not checked")
        elif not name.startswith(LOOP):
            return False
        elif not self.extended:
            self.structure.refuse(key, *needs_extensions("Fn::ForEach"), Code.TRANSFORM)
        elif not any(found.code == Code.TRANSFORM for found in template.diagnostics):
            message = "this loop's list is not known yet, so what it makes is not checked"
            not_checked(template, key, message, "give the parameters that it reads a value")
        template.open_ended = True
        return True


class Body(Sections):
    """All but the parameters, which are read before any transform."""

    def __init__(self, root: Node, template: Template, *, extended: bool) -> None:
        super().__init__(root, template, extended=extended)
        resources = root.data.get("Resources")
        self.resources = resources if isinstance(resources, dict) else {}
        known = (self.resources, root.get("Mappings"), template.diagnostics)
        self.functions = Functions(*known, extended=extended)
        self.conditions = Functions(*known, extended=extended, in_condition=True)

    def read(self) -> None:
        template = self.template
        for name, _, node in self.entries("Mappings"):
            self.check_mapping(node, f"mapping `{name}`")
        for name, _, node in self.entries("Conditions"):
            template.conditions[name] = self.conditions.test(node)
        for name, key, node in self.entries("Rules"):
            self.read_rule(name, key, node)
        for name, key, node in self.entries("Resources"):
            if not self.is_computed(node, f"resource `{name}`", ("Type", "Condition", "DependsOn")):
                template.resources[name] = self.resource(name, key, node)
        for name, key, node in self.entries("Outputs"):
            if not self.is_computed(node, f"output `{name}`", ("Condition",)):
                template.outputs[name] = self.output(name, key, node)

    def is_computed(self, entry: Node, what: str, names: Collection[str]) -> bool:
        """Whether a macro decides the entry itself, or one of the names in it."""
        holders = [entry]
        for name, _, node in entry.entries():
            holders += [node, *node.items()] if name in names else []
        for node in holders:
            key = macro_key(node)
            if key is not None and (self.extended or not key.startswith(LOOP)):
                cause = f"`{key}`"
            elif self.extended and node is not entry and self.functions.is_function(node):
                cause = "a value that is not known yet"
            else:
                continue
            not_checked(self.template, node, f"{what} depends on {cause}, so it is not checked")
            return True
        return False

    def check_mapping(self, mapping: Node, what: str) -> None:
        structure = self.structure
        if macros.holds_macro(mapping) or not structure.is_a(mapping, shapes.MAP, what):
            return
        for holder in (mapping, *mapping.members.values()):
            if len(holder.keys or ()) > _MOST_IN_MAPPING:
                message = f"a mapping may have at most {_MOST_IN_MAPPING} keys at each level"
                key = list(holder.keys.values())[_MOST_IN_MAPPING]
                structure.refuse(key, message, code=Code.CLOUD_LIMIT)
        for row in mapping.members.values():
            if not structure.is_a(row, shapes.MAP, "each row of a mapping"):
                continue
            for value in row.members.values():
                if value.keys is not None:
                    message = "a mapping's value must be a string or a list"
                    computed = self.functions.is_function(value)
                    help = "functions are not evaluated in a mapping" if computed else ""
                    # The transform looks values up itself, before CloudFormation sees them.
                    report = warning if self.extended else error
                    structure.found.append(report(Code.BAD_STRUCTURE, value, message, help))

    def read_rule(self, name: str, key: Node, node: Node) -> None:
        structure, what = self.structure, f"rule `{name}`"
        if not structure.is_a(node, shapes.MAP, what):
            return
        assertions, condition = node.get("Assertions"), node.get("RuleCondition")
        if assertions is None:
            structure.refuse(key, f"{what} needs `Assertions`")
            return
        self.warn_of_ignored_keys(node, ("Assertions", "RuleCondition"))
        if not structure.is_a(assertions, shapes.LIST, "`Assertions`") or _asks_cloud(condition):
            return
        functions = RuleFunctions(self.conditions)
        applies = functions.truth(condition) if condition else None
        for entry in assertions.items():
            claim = entry.get("Assert")
            self.warn_of_ignored_keys(entry, ("Assert", "AssertDescription"))
            if claim is None:
                structure.refuse(entry, "an assertion must be a map with an `Assert`")
            elif not _asks_cloud(claim):
                about = " ".join(str(entry.data.get("AssertDescription") or "").split())
                self.template.assertions.append(
                    Assertion(name, applies, functions.truth(claim), about, claim)
                )

    def warn_of_ignored_keys(self, node: Node, known: Collection[str]) -> None:
        for name, key, _ in node.entries():
            if name not in known and (near := closest(name, known, likeness=0.85)):
                message = f"the key `{name}` means nothing here"
                self.warn(Code.UNKNOWN_KEY, key, message, suggest(near))

    def resource(self, name: str, key: Node, node: Node) -> ResourceDecl:
        structure, what = self.structure, f"resource `{name}`"
        broken = ResourceDecl(name, Const(None, key), key, broken=True)
        if not structure.is_a(node, shapes.MAP, what):
            return broken
        type_node = node.get("Type")
        if type_node is not None and str(type_node.data).startswith("AWS::Serverless::"):
            message = f"`{type_node.data}` needs a transform"
            structure.refuse(type_node, message, f"add `Transform: {SAM}`", Code.TRANSFORM)
            self.template.open_ended = True
            return broken
        sound = structure.has_only(node, _RESOURCE_KEYS, what)
        if type_node is None:
            if sound:
                structure.refuse(key, f"{what} needs a `Type`")
            return broken
        if not structure.is_a(type_node, shapes.STRING, "the type") or not sound:
            return broken
        if holds_module(self.resources, name):
            message = f"heatc cannot see into the module `{type_node.data}`, so it is not checked"
            not_checked(self.template, type_node, message)
        policies = {
            "creation": self.policy(node, "CreationPolicy"),
            "update": self.policy(node, "UpdatePolicy"),
            "deletion": self.fate(node, "DeletionPolicy"),
            "replacement": self.fate(node, "UpdateReplacePolicy"),
        }
        return ResourceDecl(
            name,
            Const(type_node.data, type_node),
            key,
            properties=self.a_map(node, "Properties"),
            metadata=self.a_map(node, "Metadata"),
            depends_on=self.depends_on(node),
            condition=self.condition(node),
            policies={policy: expr for policy, expr in policies.items() if expr is not None},
        )

    def a_map(self, resource: Node, name: str) -> Expr | None:
        node = resource.get(name)
        if node is None:
            return None
        if node.data is None:
            message = f"`{name}` is empty, and CloudFormation may refuse a null"
            self.warn(Code.BAD_STRUCTURE, resource.keys[name], message, "remove the key")
            return None
        if node.keys is None:
            message = f"`{name}` must be a map, not {shapes.describe(node.data)}"
            return Invalid(error(Code.BAD_STRUCTURE, node, message), Stage.PARSE, node)
        return self.functions.expr(node)

    def policy(self, resource: Node, name: str) -> Expr | None:
        node = resource.get(name)
        if node is not None and name == "CreationPolicy" and not self.extended:
            if node.get("Fn::Select"):
                message = "without a transform, `Fn::Select` cannot give the `CreationPolicy`"
                self.structure.refuse(node, message, "write the map, and select inside it")
        return self.a_map(resource, name)

    def fate(self, resource: Node, name: str) -> Expr | None:
        node = resource.get(name)
        return _one_of(self.functions.expr(node), _FATES[name], name) if node else None

    def depends_on(self, resource: Node) -> tuple[Const, ...]:
        node = resource.get("DependsOn")
        if node is None:
            return ()
        names = []
        for item in node.items() if isinstance(node.data, list) else [node]:
            if item.members is None and item.data is not None:
                names.append(Const(aws_text(item.data), item))
            else:
                help = "write the name alone, without `Ref`" if item.get("Ref") else ""
                self.structure.refuse(item, "`DependsOn` takes names, written out", help)
        return tuple(names)

    def condition(self, holder: Node) -> Truth | None:
        node = holder.get("Condition")
        try:
            return condition_named(node) if node else None
        except Malformed as fault:
            span = fault.span or holder
            found = error(fault.code, span, fault.message, fault.help)
            return Truth(Invalid(found, Stage.PARSE, span), span)

    def output(self, name: str, key: Node, node: Node) -> OutputDecl:
        structure, what = self.structure, f"output `{name}`"
        if structure.is_a(node, shapes.MAP, what):
            sound = structure.has_only(node, _OUTPUT_KEYS, what)
            if (value := node.get("Value")) is not None:
                expr = self.functions.expr(value)
                return OutputDecl(name, expr, key, self.condition(node), self.export(node))
            if sound:
                structure.refuse(key, f"{what} needs a `Value`")
        return OutputDecl(name, Invalid(self.template.diagnostics[-1], Stage.PARSE, key), key)

    def export(self, output: Node) -> Expr | None:
        node = output.get("Export")
        if node is None or not self.structure.is_a(node, shapes.MAP, "`Export`"):
            return None
        if self.functions.is_function(node) and (self.extended or macro_key(node)):
            return Call(Op.MACRO, (), node, macro_key(node) or next(iter(node.keys)))
        if self.structure.has_only(node, ["Name"], "`Export`") and not node.members:
            self.structure.refuse(node, "`Export` needs a `Name`")
        name = node.get("Name")
        return Call(Op.TEXT, (self.functions.expr(name),), name, "Export") if name else None


def _asks_cloud(node: Node | None) -> bool:
    maps = macros.maps_in(node) if node else ()
    return any(name in one.keys for one in maps for name in ASK_THE_CLOUD)


def _one_of(expr: Expr, names: Collection[str], what: str) -> Expr:
    """An expression that fails unless it gives one of the names."""
    span = expr.span
    if isinstance(expr, If):
        then, otherwise = (_one_of(arm, names, what) for arm in (expr.then, expr.otherwise))
        return If(expr.condition, then, otherwise, span)
    if not isinstance(expr, Const):
        table = Const({name: name for name in names}, span)
        return Call(Op.SELECT, (table, ListExpr((expr,), span), Const("aws", span)), span, what)
    if expr.value is OMIT or expr.value in names:
        return expr
    help = did_you_mean(expr.value, names, else_list=True)
    found = error(Code.BAD_STRUCTURE, span, f"there is no such `{what}`", help)
    return Invalid(found, Stage.PARSE, span)
