"""Parts of a template that nothing evaluates, but whose form CloudFormation still insists on."""

from __future__ import annotations

import re
from collections.abc import Collection

from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Diagnostic, error, warning
from heatc.diagnostics.span import Span
from heatc.diagnostics.wording import did_you_mean, in_quotes
from heatc.frontend.aws.macros import holds_macro, macro_key
from heatc.intrinsics import shapes
from heatc.intrinsics.text import aws_text
from heatc.source.tree import Node

_MAPS = ("Metadata", "Parameters", "Rules", "Mappings", "Conditions", "Outputs")
_LONGEST_NAME = 255
_LONGEST_DESCRIPTION = {"Parameters": 4000, "Outputs": 1024}
_LETTERS_AND_DIGITS = (re.compile("[A-Za-z0-9]+"), "letters and digits")
# From the outside in: what a key of that level is called, and what it may hold.
_MAPPING_LEVELS = (
    ("the name of a mapping", *_LETTERS_AND_DIGITS),
    ("a mapping's first key", re.compile("[A-Za-z0-9.-]+"), "letters, digits, `-` and `.`"),
    ("a mapping's second key", *_LETTERS_AND_DIGITS),
)
_NUMBER = re.compile(r"[-+]?[0-9.]+")
_INTERFACE = "AWS::CloudFormation::Interface"


class Forms:
    """Checks a template as it is written, before any transform.

    With `may_be_rewritten`, a transform or the client that goes with it may mend a fault on the
    way, so none is certain.
    """

    def __init__(self, root: Node, found: list[Diagnostic], *, may_be_rewritten: bool) -> None:
        self.root = root
        self.found = found
        self.may_be_rewritten = may_be_rewritten

    def check(self, *, has_language_extensions: bool) -> None:
        self.check_sections()
        self.check_descriptions()
        for _, _, parameter in self.entries("Parameters"):
            self.check_parameter(parameter)
        if (mappings := self.root.get("Mappings")) is not None:
            # That transform looks values up itself, before CloudFormation sees the keys.
            self.check_mapping_level(mappings, 0, is_certain=not has_language_extensions)
        for _, key, _ in self.entries("Conditions"):
            self.check_key_is_text(key)
        for _, _, resource in self.entries("Resources"):
            self.check_resource(resource)
        if (metadata := self.root.get("Metadata")) is not None:
            self.warn_of_nulls(metadata)
            if (interface := metadata.get(_INTERFACE)) is not None:
                self.check_interface(interface)
        if (transform := self.root.get("Transform")) is not None:
            for entry in transform.items() or [transform]:
                self.check_transform(entry)

    def entries(self, section: str) -> list[tuple[str, Node, Node]]:
        node = self.root.get(section)
        return [one for one in node.entries() if "::" not in one[0]] if node else []

    def warn(self, code: Code, span: Span, message: str, help: str = "") -> None:
        self.found.append(warning(code, span, message, help))

    def refuse(self, code: Code, span: Span, message: str, help: str = "") -> None:
        self.found.append((warning if self.may_be_rewritten else error)(code, span, message, help))

    def check_sections(self) -> None:
        for name, key, node in self.root.entries():
            if node.data is None and name in (*_MAPS, "Description"):
                message = f"`{name}` is empty, and CloudFormation refuses a null"
                self.refuse(Code.BAD_STRUCTURE, key, message, "remove the key")
            elif name in _MAPS and node.keys is None and (name == "Metadata" or not node.data):
                message = f"`{name}` must be a map, not {shapes.describe(node.data)}"
                self.warn(Code.BAD_STRUCTURE, node, message)

    def check_descriptions(self) -> None:
        for section, longest in _LONGEST_DESCRIPTION.items():
            for _, _, entry in self.entries(section):
                about = entry.get("Description")
                if about is None or macro_key(about):
                    continue
                if about.members is not None:
                    help = "functions are not evaluated here" if about.keys else ""
                    self.refuse(Code.BAD_STRUCTURE, about, "a description must be a string", help)
                elif len(str(about.data)) > longest:
                    message = f"this description may have at most {longest:,} characters"
                    self.refuse(Code.CLOUD_LIMIT, about, message)
                self.warn_of_null(entry, "Description")

    def check_parameter(self, parameter: Node) -> None:
        for name in ("Default", "ConstraintDescription"):
            self.warn_of_null(parameter, name)
        self.warn_unless(parameter, "ConstraintDescription", shapes.SCALAR | shapes.NULL)
        hides = parameter.get("NoEcho")
        if hides is not None and str(aws_text(hides.data)).lower() not in ("true", "false"):
            message = "`NoEcho` must be `true` or `false`, so this may not hide the value"
            self.warn(Code.BAD_PARAMETER, hides, message)
        pattern = parameter.key("AllowedPattern")
        if pattern is not None and parameter.data.get("Type") == "Number":
            message = "a pattern does not apply to a `Number`"
            self.warn(Code.BAD_PARAMETER, pattern, message, "use `MinValue` and `MaxValue`")

    def check_mapping_level(self, holder: Node, level: int, *, is_certain: bool) -> None:
        what, pattern, allowed = _MAPPING_LEVELS[level]
        report = error if is_certain else warning
        for name, key, node in holder.entries():
            if "::" in name and holds_macro(holder):
                continue
            if not pattern.fullmatch(name):
                message = f"{what} may hold only {allowed}, but is `{name}`"
                self.found.append(report(Code.BAD_NAME, key, message))
            elif len(name) > _LONGEST_NAME:
                message = f"{what} may have at most {_LONGEST_NAME} characters"
                self.found.append(report(Code.BAD_NAME, key, message))
            self.check_key_is_text(key)
            if level == len(_MAPPING_LEVELS) - 1:
                if node.data is None:
                    message = f"`{name}` has no value, and CloudFormation refuses a null"
                    self.refuse(Code.BAD_STRUCTURE, key, message, "write `''`")
            elif node.data == {}:
                self.warn(Code.BAD_STRUCTURE, key, f"`{name}` has no keys", "remove it")
            else:
                self.check_mapping_level(node, level + 1, is_certain=is_certain)

    def check_key_is_text(self, key: Node) -> None:
        if key.written is not None:
            message = f"YAML does not read `{key.written}` as text, and a key must be text"
            report = self.refuse if _NUMBER.fullmatch(key.written) else self.warn
            report(Code.YAML_SURPRISE, key, message, in_quotes())

    def check_resource(self, resource: Node) -> None:
        self.warn_unless(resource, "Description", shapes.SCALAR)
        if (metadata := resource.get("Metadata")) is not None:
            for name, _, _ in metadata.entries():
                self.warn_of_null(metadata, name)
        # Deeper down a null may be in a JSON document, which can hold one.
        if (properties := resource.get("Properties")) is not None and not self.may_be_rewritten:
            for name, _, _ in properties.entries():
                self.warn_of_null(properties, name)

    def check_interface(self, interface: Node) -> None:
        """Only the console reads this, and it passes over what it does not understand."""
        self.warn_of_other_keys(interface, ("ParameterGroups", "ParameterLabels"))
        self.warn_unless(interface, "ParameterGroups", shapes.LIST | shapes.NULL)
        self.warn_unless(interface, "ParameterLabels", shapes.MAP | shapes.NULL)
        groups, labels = interface.get("ParameterGroups"), interface.get("ParameterLabels")
        written = [label for _, _, label in labels.entries()] if labels else []
        for group in groups.items() if groups else ():
            self.warn_of_other_keys(group, ("Label", "Parameters"))
            self.warn_unless(group, "Parameters", shapes.LIST | shapes.NULL)
            written += filter(None, [group.get("Label")])
        for label in written:
            self.warn_of_other_keys(label, ("default",))

    def check_transform(self, entry: Node) -> None:
        if entry.get("Name") is not None:
            self.warn_of_other_keys(entry, ("Name", "Parameters"))
            self.warn_unless(entry, "Parameters", shapes.MAP)

    def warn_unless(self, holder: Node, name: str, allowed: frozenset[str]) -> None:
        node = holder.get(name)
        if node is not None and not shapes.can_be(node.data, allowed) and not macro_key(node):
            wanted, found = shapes.phrase(allowed - shapes.NULL), shapes.describe(node.data)
            self.warn(Code.BAD_STRUCTURE, node, f"`{name}` must be {wanted}, not {found}")

    def warn_of_other_keys(self, holder: Node, known: Collection[str]) -> None:
        for name, key, _ in () if macro_key(holder) else holder.entries():
            if name not in known:
                help = did_you_mean(name, known, else_list=True)
                self.warn(Code.UNKNOWN_KEY, key, f"the key `{name}` means nothing here", help)

    def warn_of_null(self, holder: Node, name: str) -> None:
        node = holder.get(name)
        if node is not None and node.data is None:
            message = f"`{name}` is empty, and CloudFormation may refuse a null"
            self.warn(Code.BAD_STRUCTURE, holder.keys[name], message, "remove the key")

    def warn_of_nulls(self, whole: Node) -> None:
        waiting = [whole]
        while waiting:
            holder = waiting.pop()
            for name, _, node in holder.entries():
                self.warn_of_null(holder, name)
                waiting.append(node)
            waiting += holder.items()
