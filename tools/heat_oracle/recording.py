"""Keeping what happens during one request, and all that comes from outside the template."""

import types
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Record:
    """One request's settings and what came of it. The patches in Heat all share one record."""

    # Attributes that the request gives, by address and name.
    attributes: dict[str, dict[str, Any]] = field(default_factory=dict)
    lenient: bool = False
    # Each action on a resource: the action, the address, the type and the properties.
    events: list[tuple[str, str, str, Any]] = field(default_factory=list)
    cloud: dict[str, dict[str, Any]] = field(default_factory=dict)
    stacks: set[str] = field(default_factory=set)

    def begin(self, attributes: dict[str, dict[str, Any]], lenient: bool) -> None:
        self.attributes, self.lenient = attributes, lenient
        self.events, self.cloud, self.stacks = [], {}, set()


def address_of(resource: Any) -> str:
    from heat.objects import stack as stack_object

    names = [resource.name]
    owner, parent = resource.stack.owner_id, resource.stack.parent_resource_name
    while owner:
        names.append(parent)
        row = stack_object.Stack.get_by_id(resource.context, owner, eager_load=False)
        owner, parent = row.owner_id, row.parent_resource_name
    return "/".join(reversed(names))


def record_the_cloud(record: Record) -> None:
    from heat.engine import resource, stack
    from heat.engine.resources import stack_resource

    def entry(address: str) -> dict[str, Any]:
        return record.cloud.setdefault(address, {})

    def exists(member: Any) -> bool:
        return member.action != member.INIT and member.stack.id is not None

    real_ref = resource.Resource.FnGetRefId
    real_attribute = resource.Resource.FnGetAtt
    real_store = stack.Stack.store

    def ref(member: Any) -> Any:
        value = real_ref(member)
        if exists(member):
            entry(address_of(member))["ref"] = value
        return value

    def attribute(member: Any, key: str, *path: Any) -> Any:
        computed = isinstance(member, stack_resource.StackResource) or type(member).__name__ in (
            "Value",
            "NoneResource",
        )
        if exists(member) and not computed:
            entry(address_of(member)).setdefault("attributes", {})[key] = real_attribute(
                member, key
            )
        return real_attribute(member, key, *path)

    def store(own_stack: Any, *args: Any, **kwargs: Any) -> Any:
        stored = real_store(own_stack, *args, **kwargs)
        own = types.SimpleNamespace(name="", stack=own_stack, context=own_stack.context)
        entry(address_of(own).rstrip("/")).update(
            stack_id=own_stack.id,
            stack_name=own_stack.name,
            project_id=own_stack.tenant_id,
            stack_arn=own_stack.identifier().arn(),
            availability_zones=["nova"],
        )
        return stored

    resource.Resource.FnGetRefId = ref
    resource.Resource.FnGetAtt = attribute
    stack.Stack.store = store
