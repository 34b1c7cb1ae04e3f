"""A resource as it is about to be made, whether a template declares it or a group generates it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import attrs

from heatc.catalog.registry import Registry, TemplateType
from heatc.catalog.resource_types import ResourceType
from heatc.diagnostics.codes import Code
from heatc.diagnostics.diagnostic import Related
from heatc.ir.environment import RegistryEntry
from heatc.ir.program import Resource
from heatc.limits import cloud_help
from heatc.passes.typecheck.context import Context, Handle
from heatc.passes.typecheck.state import Abort, Place
from heatc.passes.typecheck.written import Written


@attrs.define
class Definition:
    """`resource` already has its edges, metadata and policies; `properties` are as evaluated."""

    resource: Resource
    type_name: Written
    properties: Written
    registry: Registry
    # The templates of the stacks around the resource, with "" for each group.
    templates: tuple[str, ...]
    resolved: ResourceType | TemplateType | None = None
    description: str = ""

    def inner_place(
        self, context: Context, template: str = "", made_by: RegistryEntry | None = None
    ) -> Place:
        """The place of the stack that this resource holds."""
        resource, options = self.resource, context.session.options
        depth, most = len(self.templates), options.cloud.max_nested_stack_depth
        if depth > options.limits.template_depth:
            raise Abort(options.limits, "template_depth", resource.span, "the nesting of stacks")
        caches = context.session.caches
        if (
            0 <= most < depth
            and context.session.target == "heat"
            and context.certain
            and "depth" not in caches
        ):
            caches["depth"] = True
            message = f"this stack is nested {depth} deep, groups included, and Heat allows {most}"
            help = cloud_help("max_nested_stack_depth")
            context.warn(Code.CLOUD_LIMIT, resource.span, message, help)
        link = Related(f"inside `{resource.address}`", resource.span)
        # A group and its member are written in one place, which one note covers.
        chain = tuple(one for one in context.chain if one.span is not resource.span)
        return Place(
            resource.address,
            self.registry.inside(resource.name, made_by),
            (*chain, link),
            (*self.templates, template),
            context.guards,
            context.certain,
        )


Create: TypeAlias = Callable[[Context, Definition], Handle]
