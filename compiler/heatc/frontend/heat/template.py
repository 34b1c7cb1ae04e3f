"""Templates for Heat, in HOT or in its CFN dialect, to IR."""

from __future__ import annotations

from collections.abc import Iterator

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, error, warning
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import advise, closest, did_you_mean, listing, remedy_of, suggest
from heatc.frontend.expressions import Translator
from heatc.frontend.heat import cfn_functions, hot_functions
from heatc.frontend.heat.indentation import Indentation
from heatc.frontend.heat.parameters import read_parameter
from heatc.frontend.heat.plain_data import PlainDataLint
from heatc.frontend.structure import Structure
from heatc.frontend.versions import HOT_KEY, NEWTON, VERSION_KEYS, VERSIONS, WALLABY, Version
from heatc.intrinsics import shapes
from heatc.ir.nodes import (
    Call,
    Const,
    Expr,
    If,
    Invalid,
    ListExpr,
    MapExpr,
    OutputDecl,
    Pseudo,
    ResourceDecl,
    Stage,
    Template,
    Truth,
)
from heatc.ir.operations import Op
from heatc.ir.values import OMIT
from heatc.source.tree import Document, Node

_RESOURCE_KEYS = (
    *("type", "properties", "metadata", "depends_on"),
    *("deletion_policy", "update_policy", "description"),
)
_HOT_PSEUDO = {f"OS::{name}": Pseudo(name) for name in ("stack_id", "stack_name", "project_id")}
_CFN_PSEUDO: dict[str, Expr] = {
    "AWS::StackId": Pseudo("stack_arn"),
    "AWS::StackName": Pseudo("stack_name"),
    "AWS::Region": Const("ap-southeast-1"),
}
_POLICIES = ("Delete", "Retain", "Snapshot")


def read_heat_template(document: Document) -> Template:
    root = document.root
    template = Template(Span(document.file), "heat", diagnostics=list(document.warnings))
    structure = Structure(template.diagnostics)
    version = _version(document, structure)
    if version is None:
        template.broken = True
        template.upload_faults = [
            one for one in template.diagnostics if one.code == Code.BAD_VERSION
        ]
    else:
        if version.is_hot:
            template.version = Const(root.data[HOT_KEY], root.members[HOT_KEY])
        _Reader(root, version, template, structure).read()
    return template


def _version(document: Document, structure: Structure) -> Version | None:
    root, code = document.root, Code.BAD_VERSION
    if root.data is None:
        structure.refuse(Span(document.file), "the file is empty", f"start it with `{HOT_KEY}`")
        return None
    if not structure.is_a(root, shapes.MAP, "a template"):
        return None
    if document.short_tag is not None:
        help = "write the long form, such as `{Ref: Name}`; or, for AWS, use `--target aws`"
        structure.refuse(document.short_tag, "Heat does not read short tags", help, Code.SYNTAX)
        return None
    keys = [key for key in VERSION_KEYS if key in root.data]
    if len(keys) > 1:
        structure.refuse(root.keys[keys[1]], f"a template cannot have {listing(keys)}", "", code)
    elif not keys:
        near = closest(HOT_KEY, root.data)
        help = f"start it with `{HOT_KEY}: {WALLABY}`"
        if near:
            help = advise(f"rename `{near}`", remedy_of(closest(str(near), [HOT_KEY]) or ""))
        if not near and root.data.keys() & {"resource_registry", "parameter_defaults"}:
            help = "this looks like an environment; give it with `-e`"
        place = root.keys[near] if near else Span(document.file)
        structure.refuse(place, f"the template has no `{HOT_KEY}`", help, code)
    else:
        written = root.members[keys[0]]
        if isinstance(written.data, str) and written.data in VERSIONS[keys[0]]:
            return Version(keys[0], VERSIONS[keys[0]][written.data])
        help = f"the versions are {listing(list(VERSIONS[keys[0]]), most=20)}"
        structure.refuse(written, "Heat has no such template version", help, code)
    return None


class _Reader:
    def __init__(
        self, root: Node, version: Version, template: Template, structure: Structure
    ) -> None:
        self.root = root
        self.version = version
        self.template = template
        self.structure = structure
        self.word = version.word
        self.indentation = Indentation(root, version)
        resources = root.data.get(self.word("resources"))
        mappings = Const(root.data.get("Mappings") or {}, root.get("Mappings") or root)
        builders = cfn_functions.functions(
            version, resources if isinstance(resources, dict) else (), mappings
        )
        in_conditions = cfn_functions.condition_functions(mappings)
        if version.is_hot:
            builders |= hot_functions.functions(version)
            in_conditions = hot_functions.condition_functions(version)
        others = dict.fromkeys(builders, hot_functions.not_in_conditions)
        self.lint = PlainDataLint(version, builders, template.diagnostics)
        self.translator = Translator(builders, Translator(others | in_conditions), self.lint)

    def read(self) -> None:
        template, structure, version = self.template, self.structure, self.version
        sections = ["description", "parameters", "resources", "outputs"]
        sections += ["parameter_groups" if version.is_hot else "mappings"]
        sections += ["conditions"] if version.has_conditions else []
        structure.has_only(
            self.root, [version.key, *map(self.word, sections)], "this version of a template"
        )
        # What a misspelt section would have declared must not be reported as missing.
        template.open_ended = any(
            found.code == Code.UNKNOWN_KEY and found.suggestion for found in template.diagnostics
        )
        template.pseudo = _HOT_PSEUDO if version.is_hot else _CFN_PSEUDO
        template.diagnostics += self.indentation.in_texts()
        for name, key, node in self.entries("parameters", Structure(template.upload_faults)):
            template.parameters[name] = read_parameter(name, key, node, version, template)
            self.check_default(node)
        template.diagnostics += template.upload_faults
        self.check_groups()
        if version.has_conditions:
            self.read_conditions()
        for name, key, node in self.entries("resources", structure):
            template.resources[name] = self.resource(name, key, node)
        for name, key, node in self.entries("outputs", structure):
            template.outputs[name] = self.output(name, key, node)

    def entries(self, section: str, structure: Structure) -> Iterator[tuple[str, Node, Node]]:
        """Those of a section, without any other section that is indented into it."""
        for entry in structure.section(self.root, self.word(section)):
            if misplaced := self.indentation.as_entry(self.word(section), *entry):
                structure.found.append(misplaced)
                self.template.open_ended = True
            else:
                yield entry

    def check_default(self, declaration: Node) -> None:
        default = declaration.get(self.word("default"))
        if default is not None and self.translator.is_function(default):
            (name,) = default.data
            message = f"functions are not evaluated in a default, so `{name}` stays plain data"
            self.template.diagnostics.append(warning(Code.PLAIN_DATA, default, message))

    def check_groups(self) -> None:
        groups, structure = self.root.get("parameter_groups"), self.structure
        if not (
            groups and groups.data and structure.is_a(groups, shapes.LIST, "`parameter_groups`")
        ):
            return
        grouped: set[str] = set()
        declared = self.template.parameters
        for group in groups.items():
            names = group.get("parameters")
            if names is None:
                structure.refuse(group, "a parameter group needs a list `parameters`")
            elif structure.is_a(names, shapes.LIST, "a group's `parameters`"):
                for node in names.items():
                    name = str(node.data)
                    if name in grouped:
                        structure.refuse(node, f"`{name}` is already in a group")
                    elif name not in declared and name not in self.template.pseudo:
                        message = f"there is no parameter `{name}`"
                        structure.refuse(
                            node, message, did_you_mean(name, declared), Code.UNKNOWN_PARAMETER
                        )
                    grouped.add(name)

    def read_conditions(self) -> None:
        section = self.root.get(self.word("conditions"))
        if section is None or not self.structure.is_a(
            section, shapes.MAP, "the section of conditions"
        ):
            return
        translator = self.translator.conditions
        for name, _, node in section.entries():
            if isinstance(node.data, bool) or translator.is_function(node):
                self.template.conditions[name] = translator.expr(node)
            else:
                message = f"condition `{name}` must be true, false or a condition function"
                help = did_you_mean(next(iter(node.keys or ()), None), translator.builders)
                found = error(Code.BAD_CONDITION, node, message, help)
                self.template.conditions[name] = Invalid(found, Stage.PARSE, node)

    def resource(self, name: str, key: Node, node: Node) -> ResourceDecl:
        structure, version, what = self.structure, self.version, f"resource `{name}`"
        broken = ResourceDecl(name, Const(None, key), key, broken=True)
        if not structure.is_a(node, shapes.MAP, what):
            return broken
        newer = ("external_id", "condition") if version.since(NEWTON) else ()
        sound = not version.is_hot or structure.has_only(node, (*_RESOURCE_KEYS, *newer), what)
        type_node = node.get(self.word("type"))
        if type_node is None:
            if sound:
                structure.refuse(key, f"{what} needs a `{self.word('type')}`")
            return broken
        sound &= structure.is_a(type_node, shapes.STRING, "the type")
        errors = len(self.template.diagnostics)
        # Heat meets these faults only in a resource that its condition leaves in.
        if_made: list[Diagnostic] = []
        later = (
            Structure(if_made, structure.code) if node.get(self.word("condition")) else structure
        )
        if "/" in name:
            later.refuse(key, "a resource's name cannot hold `/`", "", Code.BAD_NAME)
        properties = self.field(node, "properties", shapes.MAP)
        if properties is not None and not isinstance(properties, (Const, MapExpr)):
            help = "give each property a function of its own"
            later.refuse(properties.span, "the properties as a whole cannot be a function", help)
        policies = {
            "deletion": self.deletion_policy(node),
            "update": self.field(node, "update_policy", shapes.MAP),
        }
        if not isinstance(policies["update"], (Const, MapExpr, type(None))):
            help = "give each of its settings a function of its own"
            later.refuse(
                node.members[self.word("update_policy")],
                "the update policy as a whole cannot be a function",
                help,
            )
        description = node.get(self.word("description"))
        if description is not None:
            structure.is_a(description, shapes.STRING, "the description")
        declared = ResourceDecl(
            name,
            Const(type_node.data, type_node),
            key,
            properties=properties,
            metadata=self.field(node, "metadata", shapes.MAP),
            depends_on=self.depends_on(node),
            condition=self.condition(node, shapes.STRING | shapes.BOOLEAN),
            external_id=self.field(node, "external_id", shapes.STRING) if newer else None,
            description=str(description.data) if description else "",
            policies={policy: expr for policy, expr in policies.items() if expr is not None},
            faults_if_made=tuple(if_made),
        )
        if not version.is_hot:
            self.check_ignored_keys(node)
        new_errors = any(one.severity == "error" for one in self.template.diagnostics[errors:])
        return declared if sound and not new_errors else broken

    def check_ignored_keys(self, node: Node) -> None:
        known = [self.word(name) for name in (*_RESOURCE_KEYS, "condition")]
        for name, key, _ in node.entries():
            if name not in known and (near := closest(name, known, likeness=0.85)):
                message = f"Heat ignores the key `{name}`"
                self.template.diagnostics.append(
                    warning(Code.UNKNOWN_KEY, key, message, suggest(near))
                )

    def field(self, resource: Node, name: str, allowed: frozenset[str]) -> Expr | None:
        node = resource.get(self.word(name))
        if node is None:
            return None
        if self.translator.is_function(node) or self.structure.is_a(
            node, allowed, f"`{self.word(name)}`"
        ):
            return self.translator.expr(node)
        return None

    def deletion_policy(self, resource: Node) -> Expr | None:
        """The policy, capitalised."""
        policy = self.field(resource, "deletion_policy", shapes.STRING)
        if policy is None:
            return None
        names = {name: name for name in _POLICIES}
        if self.version.since(NEWTON):
            names |= {name.lower(): name for name in _POLICIES}
        if not isinstance(policy, Const):
            args = (Const(names, policy.span), ListExpr((policy,), policy.span), Const("exact"))
            spelling = self.word("deletion_policy")
            unset = Truth(
                Call(Op.EQUALS, (policy, Const(None)), policy.span, spelling), policy.span
            )
            named = Call(Op.SELECT, args, policy.span, spelling)
            return If(unset, Const(OMIT, policy.span), named, policy.span)
        if policy.value not in names:
            help = did_you_mean(policy.value, names, else_list=True)
            self.structure.refuse(
                policy.span, f"there is no deletion policy `{policy.value}`", help
            )
            return None
        return Const(names[policy.value], policy.span)

    def depends_on(self, resource: Node) -> tuple[Const, ...]:
        what = f"`{self.word('depends_on')}`"
        node = resource.get(self.word("depends_on"))
        if node is None or not self.structure.is_a(node, shapes.STRING | shapes.LIST, what):
            return ()
        names = [node] if node.members is None else node.items()
        each = f"each name in {what}"
        return tuple(Const(n.data, n) for n in names if self.structure.is_a(n, shapes.STRING, each))

    def condition(self, holder: Node, allowed: frozenset[str]) -> Truth | None:
        node = holder.get(self.word("condition")) if self.version.has_conditions else None
        if node is None:
            return None
        if self.translator.conditions.is_function(node) or self.structure.is_a(
            node, allowed, "a condition"
        ):
            return self.translator.truth(node)
        return None

    def output(self, name: str, key: Node, node: Node) -> OutputDecl:
        structure, what = self.structure, f"output `{name}`"
        value = node.get(self.word("value"))
        if structure.is_a(node, shapes.MAP, what):
            keys = ("description", "value", *(["condition"] if self.version.has_conditions else []))
            if value is not None:
                if self.version.is_hot:
                    self.check_output_keys(node, keys, what)
                condition = self.condition(node, shapes.STRING | shapes.BOOLEAN | shapes.NULL)
                return OutputDecl(name, self.translator.expr(value), key, condition)
            if not self.version.is_hot or structure.has_only(node, keys, what):
                structure.refuse(key, f"{what} needs a `{self.word('value')}`")
        return OutputDecl(name, Invalid(self.template.diagnostics[-1], Stage.PARSE, key), key)

    def check_output_keys(self, node: Node, keys: tuple[str, ...], what: str) -> None:
        """Heat checks these keys only when it turns a template's outputs into attributes."""
        faults = Structure([])
        faults.has_only(node, keys, what)
        self.template.faults_as_a_type += faults.found
        for found in faults.found:
            statement = f"{found.statement}; Heat ignores it, but refuses it in a nested template"
            self.template.diagnostics.append(lean.replace(found, statement=statement).only_when())
