"""The changes to Heat that let it run with no cloud, and give the same answer each time."""

import itertools
import time
from collections.abc import Iterator
from typing import Any
from unittest import mock

from .recording import Record, address_of
from .stand_ins import StandInPlugin, stand_in_attribute

# Types whose real create and update need no cloud, besides nested stacks.
SELF_CONTAINED = {
    "Value",
    "NoneResource",
    "RandomString",
    "TestResource",
    "SoftwareConfig",
    "StructuredConfig",
    "CloudConfig",
    "MultipartMime",
    "SoftwareComponent",
    "LaunchConfiguration",
}


def subclasses(cls: Any) -> set[Any]:
    return {cls}.union(*(subclasses(sub) for sub in cls.__subclasses__()))


def is_cloud(cls: Any) -> bool:
    from heat.engine.resources import stack_resource

    return not (issubclass(cls, stack_resource.StackResource) or cls.__name__ in SELF_CONTAINED)


def replace_the_clients() -> None:
    """Every name resolves, every policy allows, and nothing waits for long."""
    from heat.common import policy
    from heat.engine import clients, constraints, resources, scheduler, stack
    from heat.engine.resources.aws.ec2 import eip
    from heat.engine.resources.openstack.nova import server

    resources.initialise()
    real_client = clients.OpenStackClients.client
    real_plugin = clients.OpenStackClients.client_plugin
    clients.OpenStackClients.client = lambda self, name, version=None: (
        real_client(self, name) if name == "keystone" else mock.MagicMock()
    )
    clients.OpenStackClients.client_plugin = lambda self, name: (
        self._keystone_plugin(name) if name == "keystone" else StandInPlugin()
    )

    def keystone_plugin(self: Any, name: str) -> StandInPlugin:
        plugin = StandInPlugin()
        plugin.client = real_plugin(self, name).client
        return plugin

    clients.OpenStackClients._keystone_plugin = keystone_plugin
    policy.ResourceEnforcer.enforce = lambda *args, **kwargs: True
    policy.ResourceEnforcer.enforce_stack = lambda *args, **kwargs: None
    scheduler.TaskRunner._sleep = lambda self, wait: time.sleep(0.2 if wait else 0)
    server.Server._validate_image_flavor = lambda *args: None
    stack.Stack.get_availability_zones = lambda self: ["nova"]
    eip.ElasticIp._ipaddress = lambda self: (
        self.resource_id and stand_in_attribute(address_of(self), "ip", None, {})
    )

    for cls in subclasses(constraints.BaseCustomConstraint):
        if cls.__module__.startswith("heat.engine.clients"):
            cls.validate_with_client = lambda *args: None


def replace_the_actions(record: Record) -> None:
    """A cloud's resource is made at once, and has stand-in attributes."""
    from heat.common import exception
    from heat.engine import attributes, resource
    from heat.engine.resources import stack_resource
    from heat.engine.resources.openstack.heat import software_deployment

    real_task = resource.Resource.action_handler_task

    def task(
        self: Any, action: str, args: Any = None, action_prefix: str | None = None
    ) -> Iterator[Any]:
        address = address_of(self)
        if isinstance(self, stack_resource.StackResource):
            record.stacks.add(address)
        properties = self.properties
        if action == self.UPDATE:
            properties = args[0].properties(self.properties_schema, self.context)
            self.translate_properties(properties)
        if action in (self.CREATE, self.UPDATE):
            given = {key: value for key, value in properties.items() if value is not None}
            record.events.append((action, address, self.type(), given))
        elif action == self.DELETE:
            record.events.append((action, address, self.type(), None))
        if not is_cloud(type(self)):
            yield from real_task(self, action, args, action_prefix)
        elif action == self.CREATE:
            self.resource_id_set(f"id-{address}" + ("~2" if self.replaces else ""))
        elif action == self.ADOPT:
            self.resource_id_set(self.external_id)

    def resolve_attribute(self: Any, name: str) -> Any:
        address = address_of(self)
        if name in record.attributes.get(address, {}):
            return record.attributes[address][name]
        schema = self.attributes_schema.get(name)
        return stand_in_attribute(address, name, schema and schema.type, self.properties)

    resource.Resource.action_handler_task = task
    for cls in subclasses(resource.Resource):
        cls.is_service_available = classmethod(lambda cls, context: (True, None))
        if is_cloud(cls) and cls is not resource.Resource:
            stand_ins = {
                "_resolve_attribute": resolve_attribute,
                "_show_resource": lambda self: {},
                "prepare_for_replace": lambda self: None,
                "validate_external": lambda self: None,
            }
            for name, method in stand_ins.items():
                if not any(issubclass(sub, cls) and not is_cloud(sub) for sub in subclasses(cls)):
                    setattr(cls, name, method)
            if "WaitConditionHandle" in cls.__name__:
                cls.get_reference_id = lambda self: self.resource_id or self.name

    def deployment_attribute(self: Any, key: str, *path: Any) -> Any:
        config = self.properties["config"]
        declared = (
            config and self.rpc_client().show_software_config(self.context, config)["outputs"]
        )
        if key not in [output["name"] for output in declared or ()] and key not in self.attributes:
            raise exception.InvalidTemplateAttribute(resource=self.name, key=key)
        return attributes.select_from_attribute(resolve_attribute(self, key), path)

    software_deployment.SoftwareDeployment.get_attribute = deployment_attribute


def number_group_members() -> None:
    from heat.scaling import template

    real_members = template.member_definitions

    def members(
        old: Any, definition: Any, count: int, new: int, get_new_id: Any, *rest: Any
    ) -> Any:
        if get_new_id.__name__ == "generate_id":
            taken = {name for name, _ in old}
            free = (str(n) for n in itertools.count() if str(n) not in taken)
            get_new_id = free.__next__
        return real_members(old, definition, count, new, get_new_id, *rest)

    template.member_definitions = members


def allow_leniency(record: Record) -> None:
    from heat.engine import stack

    real_validate = stack.Stack.validate

    def validate(own_stack: Any, *args: Any, **kwargs: Any) -> None:
        if not record.lenient:
            real_validate(own_stack, *args, **kwargs)

    stack.Stack.validate = validate
