"""Templates for AWS CloudFormation, to IR."""

from __future__ import annotations

from collections.abc import Mapping

from heatc import lean
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import warning
from heatc.diagnostics.span import Span
from heatc.frontend.aws import macros
from heatc.frontend.aws.dynamic_references import check_references
from heatc.frontend.aws.forms import Forms
from heatc.frontend.aws.functions import PSEUDO
from heatc.frontend.aws.macros import LANGUAGE_EXTENSIONS, SAM
from heatc.frontend.aws.parameters import read_parameter
from heatc.frontend.aws.placement import misplaced_functions
from heatc.frontend.aws.sections import Body, Sections
from heatc.frontend.structure import Structure
from heatc.frontend.versions import AWS_KEY, HEAT_CFN_KEY, HOT_KEY, VERSIONS
from heatc.intrinsics import coercion, shapes
from heatc.intrinsics.text import aws_text
from heatc.ir.nodes import Parameter, Pseudo, Template
from heatc.ir.values import MISSING, Data, Value, is_known
from heatc.source.tree import Document, Node, SourceError

_SECTIONS = (
    *(AWS_KEY, "Description", "Metadata", "Transform", "Parameters", "Rules", "Mappings"),
    *("Conditions", "Resources", "Outputs", "Hooks"),
)
_LONGEST_DESCRIPTION = 1024
_LARGEST_TEMPLATE = 1024 * 1024


def read_aws_template(document: Document, parameters: Mapping[str, Data]) -> Template:
    """`parameters` are the values known so far. `Template.expand` takes the final ones."""
    root = document.root
    head = Template(Span(document.file), "aws", pseudo=PSEUDO, diagnostics=[*document.warnings])
    structure = Structure(head.diagnostics)
    if not _is_for_aws(document, structure):
        head.broken = True
        return head
    transforms = macros.transforms_in(root.get("Transform"), structure)
    for name, place in transforms.items():
        if name not in (LANGUAGE_EXTENSIONS, SAM):
            macros.note_macro(head, name, place)
    sections = Sections(root, head, extended=LANGUAGE_EXTENSIONS in transforms)
    _check_sections(sections, with_sam=SAM in transforms)
    _check_text(document, head, with_sam=SAM in transforms)
    if not head.macro:
        forms = Forms(root, head.diagnostics, may_be_rewritten=bool(transforms))
        forms.check(has_language_extensions=sections.extended)
        head.diagnostics += misplaced_functions(root)
    for name, key, node in sections.entries("Parameters"):
        if macros.holds_macro(node):
            message = f"parameter `{name}` depends on a macro, so it is not checked"
            macros.not_checked(head, key, message)
        else:
            head.parameters[name] = read_parameter(name, key, node, head.diagnostics)
    if transforms.keys().isdisjoint((LANGUAGE_EXTENSIONS, SAM)):
        return _read_body(root, head, extended=False)
    defaults = {name: one.default.value for name, one in head.parameters.items() if one.default}
    return _Expansions(root, head, transforms).expand({**defaults, **parameters}, {})


def _is_for_aws(document: Document, structure: Structure) -> bool:
    root = document.root
    if root.data is None:
        return structure.refuse(Span(document.file), "the file is empty", "it needs `Resources`")
    if not structure.is_a(root, shapes.MAP, "a template"):
        return False
    for key in (HOT_KEY, HEAT_CFN_KEY):
        if key in root.keys:
            message = f"a template with `{key}` is for Heat, and CloudFormation does not read it"
            return structure.refuse(root.keys[key], message, code=Code.BAD_VERSION)
    version = root.get(AWS_KEY)
    if version is not None and str(version.data) not in VERSIONS[AWS_KEY]:
        message = "CloudFormation has no such template version"
        structure.refuse(version, message, "the only one is `2010-09-09`", Code.BAD_VERSION)
    return True


def _check_sections(sections: Sections, *, with_sam: bool) -> None:
    root, template, structure = sections.root, sections.template, sections.structure
    known = [*_SECTIONS, *(["Globals"] if with_sam else [])]
    for name, key, node in root.entries():
        if sections.is_left_to_macro("Rain::" if name == "Rain" else name, key, node):
            known.append(name)
    if template.macro:
        return
    if not structure.has_only(root, known, "a template"):
        # What a misspelt section would have declared must not be reported as missing.
        template.open_ended |= any(one.suggestion for one in template.diagnostics)
    if not root.data.get("Resources") and not template.open_ended:
        place = root.key("Resources") or template.span
        structure.refuse(place, "a template needs `Resources`, with at least one resource")
    about = root.get("Description")
    if about is not None and not macros.macro_key(about):
        if about.members is not None:
            structure.is_a(about, shapes.STRING, "the description")
        elif _bytes(str(about.data)) > _LONGEST_DESCRIPTION:
            message = f"a description may have at most {_LONGEST_DESCRIPTION:,} bytes"
            structure.refuse(about, message, code=Code.CLOUD_LIMIT)


def _check_text(document: Document, template: Template, *, with_sam: bool) -> None:
    """What CloudFormation refuses as it is written, but a client may rewrite on the way."""
    if document.alias is not None and not with_sam:
        message = "CloudFormation does not support YAML's aliases and merges"
        help = "deploy through a client that expands them, such as `aws cloudformation package`"
        template.diagnostics.append(warning(Code.YAML_SURPRISE, document.alias, message, help))
    if (size := _bytes(document.file.text)) > _LARGEST_TEMPLATE:
        message = f"the template has {size:,} bytes, and CloudFormation allows 1 MB"
        help = "split it into nested stacks"
        template.diagnostics.append(warning(Code.CLOUD_LIMIT, template.span, message, help))


def _bytes(text: str) -> int:
    return len(text.encode(errors="replace"))


def _read_body(root: Node, template: Template, *, extended: bool) -> Template:
    Body(root, template, extended=extended).read()
    if "resolve" in root.file.text:
        check_references(root, template.diagnostics)
    return template


class _Expansions:
    """What a template's transforms make of it, for each set of values that they are given."""

    def __init__(self, root: Node, head: Template, transforms: Mapping[str, Node]) -> None:
        self.root = root
        self.head = head
        self.transforms = transforms
        # Each with the values that went into it.
        self.made: list[tuple[dict[str, Data], Template]] = []

    def expand(self, parameters: Mapping[str, Value], facts: Mapping[str, Value]) -> Template:
        values = {
            name: _early_value(one, parameters.get(name, MISSING))
            for name, one in self.head.parameters.items()
        }
        for name, expr in PSEUDO.items():
            values[name] = facts.get(expr.name, MISSING) if isinstance(expr, Pseudo) else MISSING
        for used, template in self.made:
            if all(values[name] == value for name, value in used.items()):
                return template
        template = self._transformed(values)
        self.made.append(({name: values[name] for name in template.expanded_from}, template))
        return template

    def _transformed(self, values: Mapping[str, Data]) -> Template:
        from heatc.frontend.aws.loops import Expander
        from heatc.frontend.aws.transform_values import EarlyValues

        head, root = self.head, self.root
        template = lean.replace(
            head,
            conditions={},
            resources={},
            outputs={},
            assertions=[],
            diagnostics=[*head.diagnostics],
            obstacles=[*head.obstacles],
            expand=self.expand,
        )
        extended = LANGUAGE_EXTENSIONS in self.transforms
        early = EarlyValues(root, values)
        try:
            if extended:
                root = Expander(early, Structure(template.diagnostics)).template(root)
        except SourceError as problem:
            template.diagnostics.append(problem.diagnostic)
            template.open_ended = True
            return template
        finally:
            template.expanded_from = frozenset(early.asked)
        if SAM in self.transforms:
            from heatc.frontend.aws.sam import expand_sam

            root = expand_sam(root, template, values, self.transforms[SAM], extended=extended)
            template.expanded_from = frozenset(values)
        return _read_body(root, template, extended=extended)


def _early_value(parameter: Parameter, value: Value) -> Data:
    """What a transform may know of a parameter. A secret must not end up in a name."""
    if parameter.schema is None or parameter.hidden or parameter.stored or not is_known(value):
        return MISSING
    if isinstance(value, list) and parameter.schema["type"] == "list":
        return value
    if not isinstance(text := aws_text(value), str) or "{{resolve:" in text:
        return MISSING
    return coercion.comma_list(text, "aws") if parameter.schema["type"] == "list" else str(text)
