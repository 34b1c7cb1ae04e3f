"""Resources that are of use only to another resource, and that no other is given."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from heatc.diagnostics.codes import Code
from heatc.ir import nodes
from heatc.ir.nodes import Const, Expr, GetAttr, GetResource, Template
from heatc.model.stack_views import WholeStack
from heatc.model.views import ResourceView
from heatc.rules.rule import Finding, note, stack_rule

_HEAT_HANDLES = ("OS::Heat::WaitConditionHandle", "OS::Heat::SwiftSignalHandle")
_AWS_HANDLE = "AWS::CloudFormation::WaitConditionHandle"
# By type: the property that says how many signals are awaited.
_WAITERS = {
    "OS::Heat::WaitCondition": "count",
    "OS::Heat::SwiftSignal": "count",
    "AWS::CloudFormation::WaitCondition": "Count",
}
_CONFIGS = (
    "OS::Heat::CloudConfig",
    "OS::Heat::MultipartMime",
    "OS::Heat::SoftwareComponent",
    "OS::Heat::SoftwareConfig",
    "OS::Heat::StructuredConfig",
)
_PORT = "OS::Neutron::Port"
# With one of these, a port is attached to something, or is meant for a device that Nova lacks.
_BINDINGS = frozenset({"device_id", "device_owner"})
# How authors name a port that only keeps an address from being given out.
_KEEPS_AN_ADDRESS = re.compile(r"(?<![a-z])(?i:vip|virtual|vrrp|reserv)|Vip|VIP|Reserv")
# How a parent's `get_attr` reaches a resource inside a nested stack.
_INSIDE = "resource."


class _Readers:
    """Who reads each resource. It goes by what is written, so a branch that is off counts too."""

    def __init__(self, stack: WholeStack) -> None:
        self._stack = stack
        self._by_template: dict[Template, dict[str, set[str | None]] | None] = {}
        self._read_by_parents: set[str] | None = None

    def of(self, resource: ResourceView) -> set[str | None] | None:
        """The names of its readers, with None for an output. None if there may be others."""
        template = resource.stack.template
        if template not in self._by_template:
            self._by_template[template] = _readers_in(template)
        readers = self._by_template[template]
        if readers is None or resource.declared is None or resource.is_external:
            return None
        if resource.stack_address and resource.name in self._names_that_parents_read():
            return None
        return readers.get(resource.name, set())

    def _names_that_parents_read(self) -> set[str]:
        if self._read_by_parents is None:
            written = (expr for one in self._stack.templates for expr in one.expressions())
            reads = (one for expr in written for one in nodes.walk(expr) if type(one) is GetAttr)
            steps = (step.value for one in reads for step in one.path if type(step) is Const)
            paths = (step for step in steps if isinstance(step, str) and step.startswith(_INSIDE))
            self._read_by_parents = {name for path in paths for name in path.split(".")}
        return self._read_by_parents


def _readers_in(template: Template) -> dict[str, set[str | None]] | None:
    """None if a fault, a macro or a computed name may hide a reference."""
    if template.open_ended or any(
        found.severity == "error" or found.code in (Code.PLAIN_DATA, Code.MISPLACED_SECTION)
        for found in template.diagnostics
    ):
        return None
    written: list[tuple[str | None, Expr]] = [(None, o.value) for o in template.outputs.values()]
    for name, declared in template.resources.items():
        written += ((name, expr) for expr in declared.expressions())
    readers: dict[str, set[str | None]] = defaultdict(set)
    for reader, expr in written:
        for found in nodes.walk(expr):
            if isinstance(found, nodes.Invalid):
                return None
            if isinstance(found, (GetAttr, GetResource)):
                read = found.resource.value if isinstance(found.resource, Const) else None
                if not isinstance(read, str) or read not in template.resources:
                    return None
                readers[read].add(reader)
    return readers


def _stacks_with_servers(stack: WholeStack) -> set[str]:
    """The addresses of the stacks that hold a server, at any depth."""
    addresses: set[str] = set()
    for resource in stack.resources():
        if resource.type_name == "OS::Nova::Server":
            names = resource.address.split("/")
            addresses.update("/".join(names[:depth]) for depth in range(len(names)))
    return addresses


def _unread_beside_servers(stack: WholeStack, *type_names: str) -> Iterator[ResourceView]:
    """A template with no server may well make such resources for use outside the stack."""
    candidates = [one for one in stack.resources() if one.type_name in type_names]
    with_servers = _stacks_with_servers(stack) if candidates else set()
    readers = _Readers(stack)
    for resource in candidates:
        if resource.stack_address in with_servers and readers.of(resource) == set():
            yield resource


@stack_rule("unused-port")
def unused_port(stack: WholeStack) -> Iterator[Finding]:
    """A port is made beside a server, but nothing attaches it or reads it."""
    unread = list(_unread_beside_servers(stack, _PORT))
    settings = [one.given.sealed for one in stack.resources()] if unread else []
    # A port may be attached by its name, or be there only to reserve an address that others share.
    is_any_named = any(isinstance(one, str) for one in _under(settings, "port", "port_id"))
    is_any_shared = any(_under(settings, "allowed_address_pairs"))
    for port in unread:
        given = port.given_names
        names = (port.name, port.given["name"].sealed)
        if any(isinstance(one, str) and _KEEPS_AN_ADDRESS.search(one) for one in names):
            continue
        if _BINDINGS.isdisjoint(given) and not (is_any_named and "name" in given):
            if not (is_any_shared and any(_under(port.given.sealed, "ip_address"))):
                message = f"nothing attaches or reads the port `{port.name}`"
                yield Finding(port, message, "list it in a server's `networks`, or remove it")


def _under(value: object, *keys: str, depth: int = 4) -> Iterator[object]:
    """What stands under any of the keys, in the maps near the top of a value."""
    if isinstance(value, dict):
        yield from (value[key] for key in keys if key in value)
    if depth and isinstance(value, (dict, list)):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _under(member, *keys, depth=depth - 1)


@stack_rule("unused-config")
def unused_config(stack: WholeStack) -> Iterator[Finding]:
    """A config is made beside a server, but nothing deploys it."""
    for config in _unread_beside_servers(stack, *_CONFIGS):
        message = f"nothing reads the config `{config.name}`, so it never runs"
        help = "give it to a server, a deployment or a `MultipartMime`, or remove it"
        yield Finding(config, message, help)


@stack_rule("unused-wait-handle")
def unused_wait_handle(stack: WholeStack) -> Iterator[Finding]:
    """A wait handle is given to nothing that could signal it."""
    handles = [one for one in stack.resources() if one.type_name in (*_HEAT_HANDLES, _AWS_HANDLE)]
    waiters = {
        (one.stack_address, one.name): one
        for one in (stack.resources() if handles else ())
        if one.type_name in _WAITERS
    }
    readers = _Readers(stack)
    for handle in handles:
        names = readers.of(handle)
        # On AWS, a handle that stands alone is the usual resource that does nothing.
        if names == set() and handle.type_name != _AWS_HANDLE:
            message = f"nothing signals the handle `{handle.name}`, and nothing waits for it"
            yield Finding(handle, message, "give it to a server and a wait condition, or remove it")
        elif names and all((handle.stack_address, name) in waiters for name in names):
            waiter = waiters[handle.stack_address, min(map(str, names))]
            if _needs_a_signal(waiter):
                message = (
                    f"nothing is told where to signal `{handle.name}`, "
                    f"so `{waiter.name}` waits until it times out"
                )
                help = "pass the handle to what does the work, such as a server's user data"
                yield Finding(handle, message, help, [note("it waits here", waiter)])


def _needs_a_signal(waiter: ResourceView) -> bool:
    # A creation policy has the signals sent to the condition itself.
    if waiter.declared is None or "creation" in waiter.declared.policies:
        return False
    key = _WAITERS[waiter.type_name]
    count = waiter.given[key].sealed if key in waiter.given_names else 1
    return isinstance(count, (int, str)) and count not in (0, "0")
