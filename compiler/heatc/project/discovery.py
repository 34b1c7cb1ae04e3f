"""Telling a tree's templates and environments by their content, and which files each names."""

from __future__ import annotations

import functools
import os
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping

from heatc import lean
from heatc.catalog import store
from heatc.diagnostics.span import SourceFile, Span
from heatc.diagnostics.wording import closest, one_slip_apart
from heatc.frontend.heat.environment import SECTIONS, read_environments
from heatc.frontend.versions import HOT_KEY, VERSION_KEYS
from heatc.ir.environment import RegistryEntry, ResourceTree
from heatc.ir.nodes import TEMPLATE_ENDINGS
from heatc.pipeline import Compiler
from heatc.project.config import ProjectError
from heatc.project.deployments import TEMPLATE_KEY, template_of
from heatc.project.file_names import environment_name
from heatc.project.jinja import rendered_name
from heatc.source.tree import Document, Node, SourceError
from heatc.source.workspace import is_url

_NESTED_STACK = "AWS::CloudFormation::Stack"
_SURE_SECTIONS = {"resource_registry", "parameter_defaults"}
_TYPE_NAME = re.compile(r"[\w.-]+(?:::[\w.-]+)+")
_WORTH_PARSING = re.compile(
    rb"heat_templ|TemplateFormatVersion|resource_reg|template-file-path|[Pp]ar[am]{2}|(?:AWS|OS|Custom)::"
)
# For files that do not parse: what only a template or an environment would have.
_TEMPLATE_TEXT = re.compile(
    rf"""(?m)^(?:{"|".join(VERSION_KEYS)})\s*:|^[\s{{]*"(?:{"|".join(VERSION_KEYS)})"\s*:"""
    r"""|^(?:Resources|[ \t{]{0,4}"Resources")\s*:(?s:.{0,2000}?)Type"?\s*:\s*["']?AWS::"""
)
_ENVIRONMENT_TEXT = re.compile(r"(?m)^(?:resource_registry|parameter_defaults)\s*:")
_PARAMETERS_TEXT = re.compile(r"(?m)^parameters\s*:")
_INNER_VERSION = re.compile(rf"(?m)^\W*{HOT_KEY}\s*:")
_COMMENT_OR_MARK = re.compile(r"(?m)^(?:[ \t]*#|---|```).*")
_JINJA_VALUE = re.compile(r"\{\{[^{}\n]*\}\}")
_MAPPING_LINE = re.compile(r"""(?m)^[ \t]+["']?([\w.*-]+(?:::[\w.*-]+)+)["']?:\s""")


@lean.dataclass(frozen=True)
class FoundTemplate:
    path: str
    parameters: frozenset[str] = frozenset()
    # The files that it names, templates or not.
    names: tuple[str, ...] = ()
    # Whatever in it looks like a type's name: groups and chains take types as plain strings.
    types: frozenset[str] = frozenset()
    is_hot: bool = False
    # Whether it reads the resource around it, and so cannot be a root.
    reads_facade: bool = False
    # Whether it computes the URL of a nested template, which may then be any mapped file.
    computes_url: bool = False


@lean.dataclass(frozen=True)
class FoundEnvironment:
    path: str
    # Each type or wildcard that it maps, to a type or to a template's path.
    mappings: Mapping[str, str] = lean.field(default_factory=dict)
    names: tuple[str, ...] = ()
    parameters: frozenset[str] = frozenset()
    defaults: frozenset[str] = frozenset()
    # The names of either section that are not left empty.
    valued: frozenset[str] = frozenset()
    # A file with nothing but `parameters` may be another tool's.
    certain: bool = True
    # False if Heat would refuse the file as a whole.
    is_sound: bool = False


@lean.dataclass
class Tree:
    """What was found, by absolute path."""

    compiler: Compiler
    templates: dict[str, FoundTemplate] = lean.field(default_factory=dict)
    environments: dict[str, FoundEnvironment] = lean.field(default_factory=dict)
    # Git sync's deployment files, each with its template; or with why it has none.
    deployments: dict[str, str] = lean.field(default_factory=dict)
    stray_deployments: dict[str, str] = lean.field(default_factory=dict)
    jinja: list[str] = lean.field(default_factory=list)
    # The types that Jinja sources map, with a wildcard for each part that Jinja fills in.
    jinja_mappings: set[str] = lean.field(default_factory=set)
    # Files that do not parse, and seem to hold a template somewhere inside.
    unparsed: list[str] = lean.field(default_factory=list)
    unreadable: list[OSError] = lean.field(default_factory=list)
    # Files that are named by others, whether or not the search found them too.
    _named: dict[str, FoundTemplate] = lean.field(default_factory=dict)

    def add(self, paths: Iterable[str]) -> None:
        for path in sorted(paths):
            try:
                self._add(path)
            except OSError as problem:
                self.unreadable.append(problem)

    def _add(self, path: str) -> None:
        # Dropping the zero bytes lets UTF-16 be recognised. What it means is for the reader to say.
        content = self.compiler.files.glance(path).replace(b"\0", b"")
        if not _WORTH_PARSING.search(content):
            return
        text = content.decode(errors="ignore").removeprefix("\ufeff")
        if rendered_name(path):
            self._add_jinja(path, text)
            return
        try:
            document = self.compiler.files.document(
                path, "stripped" if HOT_KEY in text else "whole"
            )
        except SourceError as problem:
            if _stopped_by_jinja(problem.diagnostic.span):
                self._add_jinja(path, text)
            else:
                self._add_broken(path, text)
            return
        if _is_template(document.root):
            self.templates[path] = self._template(document)
        elif document.root.get(TEMPLATE_KEY):
            try:
                self.deployments[path] = template_of(document.root, self.compiler.files.root)
            except ProjectError as problem:
                self.stray_deployments[path] = str(problem)
        elif _is_environment(document):
            self.environments[path] = self.environment(path)
        # A no-break space after each colon makes one string of a whole template.
        elif _TEMPLATE_TEXT.match(text):
            self.templates[path] = FoundTemplate(path)

    def _add_broken(self, path: str, text: str) -> None:
        """A file that does not parse as a template would. An environment is read otherwise."""
        unindented = textwrap.dedent(_COMMENT_OR_MARK.sub("", text.replace("\xa0", " ")))
        if _TEMPLATE_TEXT.search(unindented) or _TEMPLATE_TEXT.match(unindented.lstrip()):
            self.templates[path] = FoundTemplate(path)
            return
        try:
            if _is_environment(self.compiler.files.document(path, "environment")):
                self.environments[path] = self.environment(path)
        except SourceError:
            certain = _ENVIRONMENT_TEXT.search(unindented) is not None
            if certain or _PARAMETERS_TEXT.match(unindented.lstrip()):
                self.environments[path] = FoundEnvironment(path, certain=certain)
            elif _INNER_VERSION.search(text):
                self.unparsed.append(path)

    def _add_jinja(self, path: str, text: str) -> None:
        if _TEMPLATE_TEXT.search(text) or _ENVIRONMENT_TEXT.search(text):
            self.jinja.append(path)
        if "resource_registry" in text:
            self.jinja_mappings.update(_MAPPING_LINE.findall(_JINJA_VALUE.sub("*", text)))

    def _template(self, document: Document) -> FoundTemplate:
        path, root, text = document.file.path, document.root, document.file.text
        names: list[str] = []
        if "get_file" in text or any(ending in text for ending in TEMPLATE_ENDINGS):
            names += (name for name, _ in self.compiler.loader.survey(path, None).named)
        urls = list(_template_urls(root))
        folder = os.path.dirname(path)
        for url, passed in urls:
            if isinstance(url.data, str):
                names.append(self.compiler.files.locate(url.data, folder))
            elif copy := self.compiler.loader.local_copy(url, passed):
                names.append(copy)
        declared = root.get("parameters") or root.get("Parameters")
        return FoundTemplate(
            path,
            frozenset(declared.keys or ()) if declared else frozenset(),
            tuple(name for name in names if not is_url(name)),
            frozenset(_type_names(root.data)),
            is_hot=root.get(HOT_KEY) is not None,
            reads_facade=re.search(r"""(?:resource_f|ResourceF)acade["']?:""", text) is not None,
            computes_url=not all(isinstance(url.data, str) for url, _ in urls),
        )

    def environment(self, path: str) -> FoundEnvironment:
        """Any file as an environment, found or not."""
        if path in self.environments:
            return self.environments[path]
        try:
            read = read_environments([path], self.compiler.files)
            root = self.compiler.files.document(path, "environment").root
        except (OSError, SourceError):
            return FoundEnvironment(path)
        entries = [*read.environment.registry.values(), *_entries(read.environment.resources)]
        parameters, defaults = (root.get(name) for name in ("parameters", "parameter_defaults"))
        return FoundEnvironment(
            path,
            {one.name: getattr(one.target, "path", one.target) for one in entries},
            tuple(name for name, _ in read.named if not is_url(name)),
            frozenset(parameters.keys or ()) if parameters else frozenset(),
            frozenset(defaults.keys or ()) if defaults else frozenset(),
            frozenset(
                name
                for section in filter(None, (parameters, defaults))
                for name, _, value in section.entries()
                if value.data is not None
            ),
            is_sound=not read.environment.incomplete,
            certain=any(
                key == name or one_slip_apart(key, name)
                for key in root.keys or ()
                for name in _SURE_SECTIONS
            ),
        )

    def template(self, path: str) -> FoundTemplate:
        """Any file that another names. One that is no template names nothing in turn."""
        if path in self.templates:
            return self.templates[path]
        if path not in self._named:
            self._named[path] = FoundTemplate(path)
            files, here = self.compiler.files, Span(SourceFile(path))
            try:
                content = files.read(path, here)
                if b"Resources" in content or HOT_KEY.encode() in content:
                    document = files.document(path, "stripped", here)
                    if _is_template(document.root):
                        self._named[path] = self._template(document)
            except SourceError:
                pass  # The check of whatever names it says why.
        return self._named[path]

    def reach(self, templates: Iterable[str], environments: Iterable[str] = ()) -> set[str]:
        """These files and every one that they name, at any depth."""
        reached = set(environments)
        waiting = [*templates, *(name for one in reached for name in self.environment(one).names)]
        while waiting:
            if (path := waiting.pop()) not in reached:
                reached.add(path)
                waiting += self.template(path).names
        return reached

    def types_in(self, paths: Iterable[str]) -> set[str]:
        return {name for path in paths for name in self.template(path).types}


@functools.cache
def is_shipped(type_name: str) -> bool:
    return type_name in store.index("heat")


def _is_template(root: Node) -> bool:
    keys = root.keys or {}
    if any(key in keys for key in VERSION_KEYS):
        return True
    if "resources" in keys and closest(HOT_KEY, keys, likeness=0.85):
        return True
    return any(
        mark in str(node.data.get(key))
        for section, key, mark in (("Resources", "Type", "::"), ("resources", "type", "OS::"))
        if (resources := root.get(section))
        for _, _, node in resources.entries()
        if node.keys
    )


def _is_environment(document: Document) -> bool:
    """A section with a slip in its name still marks the file, and is then reported."""
    root, path = document.root, document.file.path
    name = environment_name(path)
    is_named_so = name.by_own_name or name.by_folder
    # `Parameters`, with a capital, is how AWS's tools spell it.
    sections = _SURE_SECTIONS | ({"parameters"} if is_named_so else set())
    keys = {
        next((one for one in sections if one_slip_apart(key, one)), key)
        for key in root.keys or ()
        if key != "Parameters"
    }
    if is_named_so and "parameters" in keys:
        return True
    # Pipelines and API descriptions have a list of `parameters`.
    if keys == {"parameters"} and isinstance(root.data["parameters"], list):
        return False
    known = keys & SECTIONS.keys()
    return bool(known) and (
        len(known) == len(root.keys)
        or (bool(keys & _SURE_SECTIONS) and len(known) * 2 >= len(keys))
    )


def _stopped_by_jinja(span: Span) -> bool:
    """Jinja elsewhere in the file proves nothing: templates often carry Ansible's."""
    line = "".join(span.file.lines[span.line - 1 : span.line])
    return "{%" in line or "{#" in line or ("{{" in line and "{%" in span.file.text)


def _type_names(data: object) -> Iterator[str]:
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, str) and "::" in value and _TYPE_NAME.fullmatch(value):
            yield value


def _template_urls(root: Node) -> Iterator[tuple[Node, list[str]]]:
    """Each nested stack's URL, and the names of the parameters that it is given."""
    resources = root.get("Resources") or root.get("resources")
    for _, _, node in resources.entries() if resources else ():
        type_ = node.get("Type") or node.get("type")
        properties = node.get("Properties") or node.get("properties")
        url = properties.get("TemplateURL") if properties else None
        if type_ is not None and type_.data == _NESTED_STACK and url is not None:
            passed = properties.get("Parameters") if properties else None
            yield url, [*(passed.keys or ())] if passed else []


def _entries(tree: ResourceTree) -> Iterator[RegistryEntry]:
    for value in tree.values():
        if isinstance(value, RegistryEntry):
            yield value
        elif isinstance(value, dict):
            yield from _entries(value)
