"""What holds for a resource of any of AWS's types, and for its exports."""

from __future__ import annotations

from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.intrinsics.conform import show_path
from heatc.ir.schema import Schema
from heatc.ir.values import OMIT
from heatc.model.stack_views import ExportView, WholeStack
from heatc.model.value_views import ValueView
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, resource_rule, stack_rule


@resource_rule("attribute-as-property", part_of=Code.UNKNOWN_PROPERTY, always=True)
def attribute_as_property(resource: ResourceView) -> Iterator[Finding]:
    """A resource sets what is only an attribute of its type."""
    for name in resource.type.read_only(resource.given_names) if resource.type else ():
        message = f"`{name}` is an attribute of `{resource.type_name}`, and cannot be set"
        yield Finding(resource.given.at((name,)).key, message)


@resource_rule("depends-on-disabled", part_of=Code.DISABLED_RESOURCE, always=True)
def depends_on_disabled(resource: ResourceView) -> Iterator[Finding]:
    """A resource depends on one whose condition is false."""
    for name in resource.declared.depends_on if resource.declared else ():
        if resource.stack.lacks(name.value):
            message = f"resource `{name.value}` does not exist, as its condition is false"
            yield Finding(name.span, message)


@resource_rule("policy-not-supported", part_of=Code.RESOURCE_RULE, always=True)
def policy_not_supported(resource: ResourceView) -> Iterator[Finding]:
    """A resource has a `CreationPolicy` or an `UpdatePolicy`, and its type has none."""
    for key, policy, schema in _policies(resource):
        if schema is None:
            yield Finding(policy.span, f"`{resource.type_name}` has no `{key}`")


def _policies(resource: ResourceView) -> Iterator[tuple[str, ValueView, Schema | None]]:
    """Faults in these are only warnings, as AWS does not say what it makes of them."""
    declared, found = resource.declared, resource.type
    if declared is None or not declared.policies or found is None or found.facts.get("unchecked"):
        return
    from heatc.catalog.aws_policies import CREATION_POLICIES, UPDATE_POLICIES

    for name, key, schemas in (
        ("creation", "CreationPolicy", CREATION_POLICIES),
        ("update", "UpdatePolicy", UPDATE_POLICIES),
    ):
        if resource.policy(name).sealed is not OMIT:
            yield key, resource.policy(name), schemas.get(found.name)


def _declare_policy_rule(code: Code) -> None:
    @resource_rule(f"policy-{code}", part_of=code, always=True)
    def faulty_policy(resource: ResourceView) -> Iterator[Finding]:
        """A `CreationPolicy` or an `UpdatePolicy` does not fit its schema."""
        for key, policy, schema in _policies(resource):
            for problem in policy.problems(schema, "aws") if schema else ():
                if problem.code is code:
                    place = policy.at(problem.path)
                    message = f"`{show_path((key, *problem.path))}` {problem.message}"
                    yield Finding(
                        place.key if problem.on_key else place.span, message, problem.help
                    )


for _code in (Code.UNKNOWN_PROPERTY, Code.TYPE_MISMATCH, Code.CONSTRAINT):
    _declare_policy_rule(_code)


@stack_rule("exported-twice", severity="error", part_of=Code.BAD_NAME)
def exported_twice(stack: WholeStack) -> Iterator[Finding]:
    """Two outputs of a stack and its nested stacks are exported under one name."""
    first: dict[int, ExportView] = {}
    for export in stack.exports():
        earlier = first.setdefault(export.identity, export)
        if earlier is not export:
            related = [note("it is first exported here", earlier.spot)]
            yield Finding(export.spot, "this name is exported twice", "", related)
