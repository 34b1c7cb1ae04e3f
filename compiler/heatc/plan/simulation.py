"""A driver that makes up well-typed ids and attributes, the same ones every time."""

from __future__ import annotations

import re
import uuid
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from heatc.ir import types
from heatc.ir.program import EACH
from heatc.ir.types import Type
from heatc.ir.values import MISSING, Data, fits
from heatc.plan import heat_answers
from heatc.plan.contents import Contents
from heatc.plan.driver import Answer, Driver, Task
from heatc.plan.expectations import Expectations, Expected

_REGION, _ACCOUNT = "us-east-1", "123456789012"
_AWS_FACTS: dict[str, Data] = {
    "region": _REGION,
    "account_id": _ACCOUNT,
    "partition": "aws",
    "url_suffix": "amazonaws.com",
    "notification_arns": [],
    "availability_zones": [f"{_REGION}{letter}" for letter in "abcdef"],
}
# By the end of the attribute's name. Any other number is 1.
_NUMBERS = {"version": 4, "status_code": 0, "mtu": 1500}
_ADDRESS_ENDINGS = ("ip", "ips", "address", "addr", "ipv4", "networks", "addresses")
_ID_PREFIXES = {"image": "ami", "instance": "i", "securitygroup": "sg", "volume": "vol"}
_BY_NETWORK = ("networks", "addresses")
_LONGEST_LIST = 1000


class SimulatingDriver(Driver):
    makes_up_answers = True

    def __init__(self, plan: Contents) -> None:
        self._plan = plan
        self._aws = plan.target == "aws"
        self._expectations = Expectations(plan)
        # The names that a network goes by, under its id and under the ids of its ports.
        self._networks: dict[str, list[str]] = {}
        self._linked = heat_answers.linked_resources(plan)

    def create(self, task: Task) -> Answer:
        if task.kind == "stack":
            facts = self._facts(task.address)
            return Answer(facts["stack_id"], facts)
        written = self._as_written(task.address)
        described = self._plan.resource_types.get(task.type, {})
        maker = _Maker(task.address, task.type, self._aws, self._networks_of(task))
        echoes = described.get("echoes")
        attributes = {}
        for name, data in task.wanted.items():
            type_ = types.from_data(data)
            source = echoes.get(name) if isinstance(echoes, dict) else None
            given = task.properties.get(str(source))
            if given is None or not fits(given, type_):
                given = heat_answers.settled(task, name, is_linked=written in self._linked)
            if given is MISSING or not fits(given, type_):
                given = maker.value(name, type_, self._expectations.of_attribute(written, name))
            attributes[name] = given
        ref = task.external_id or task.properties.get(str(described.get("ref_property")))
        if not isinstance(ref, str):
            ref = maker.ref(self._plan.ref_types.get(written), self._expectations.of_ref(written))
        self._note_network(task, ref)
        return Answer(ref, attributes)

    def look_up(self, kind: str, key: Any) -> Any:
        name = key.get("OutputName") if isinstance(key, dict) else key
        slug = re.sub(r"\W+", "-", str(name)).strip("-")
        maker = _Maker(f"simulated-{slug}", "", self._aws)
        return maker.value("name", types.STRING, self._expectations.of_external(kind, key))

    def _facts(self, address: str) -> dict[str, Data]:
        name, unique = f"stack-{address.replace('/', '-')}".rstrip("-"), _uuid(address)
        if self._aws:
            arn = f"arn:aws:cloudformation:{_REGION}:{_ACCOUNT}:stack/{name}/{unique}"
            return _AWS_FACTS | {"stack_id": arn, "stack_name": name}
        project = _uuid("project").hex
        return {
            "stack_id": str(unique),
            "stack_name": name,
            "stack_arn": f"arn:openstack:heat::{project}:stacks/{name}/{unique}",
            "project_id": project,
            "availability_zones": ["nova"],
        }

    def _as_written(self, address: str) -> str:
        """The address with `*` for each member of a group that the plan holds one body for."""
        step = self._plan.root
        for name in address.split("/"):
            inner = (step.steps or {}).get(name if step.members is None else EACH)
            if inner is None:
                return address
            step = inner
        return step.address

    def _note_network(self, task: Task, ref: str) -> None:
        name = task.properties.get("name")
        if task.type in ("OS::Neutron::Net", "OS::Neutron::ProviderNet"):
            self._networks[ref] = [name, ref] if isinstance(name, str) else [ref]
        elif task.type == "OS::Neutron::Port":
            self._networks[ref] = self._network_names(task.properties)

    def _network_names(self, entry: Mapping[str, Any]) -> list[str]:
        network, port = entry.get("network"), entry.get("port")
        if isinstance(network, str) and network:
            return self._networks.get(network, [network])
        return self._networks.get(port, []) if isinstance(port, str) else []

    def _networks_of(self, task: Task) -> list[str]:
        """Heat lists a server's addresses under each network's name, and again under its id."""
        entries = task.properties.get("networks")
        maps = [e for e in entries if isinstance(e, dict)] if isinstance(entries, list) else []
        return [name for entry in maps for name in self._network_names(entry)]


@attrs.frozen
class _Maker:
    """Makes up the answers about one resource. `name` is that of an attribute or of a field."""

    address: str
    type_name: str
    aws: bool
    networks: Sequence[str] = ()

    @property
    def label(self) -> str:
        return self.address.replace("/", "-")

    def ref(self, type_: Type | None, expected: Expected) -> str:
        if not isinstance(type_, types.Id):
            type_ = types.STRING if self.aws else types.Id("")
        return str(self.value("id", type_, expected))

    def value(self, name: str, type_: Type, expected: Expected) -> Data:
        match _likeliest(type_, expected):
            case types.Id(kind):
                return self.splittable(self.id(name, kind), expected)
            case types.ListOf(item):
                return self.items(name, item, expected)
            case types.MapOf(member):
                keys = [*self.networks] if name in _BY_NETWORK else []
                keys += _keys(expected)
                if name in _BY_NETWORK and not keys and member is not types.ANY:
                    keys = ["private"]
                return {key: self.value(name, member, expected.member(key)) for key in keys}
            case types.Record(fields) as record:
                others = dict.fromkeys(_keys(expected) if record.open else (), types.ANY)
                return {
                    key: self.value(key, field, expected.member(key))
                    for key, field in (others | dict(fields)).items()
                }
            case types.INTEGER | types.NUMBER:
                return next((n for ending, n in _NUMBERS.items() if name.endswith(ending)), 1)
            case types.BOOLEAN:
                return True
            case types.NULL:
                return None
        text = self.text(
            "cidr" if expected.is_address_block and "cidr" not in name.lower() else name
        )
        return self.splittable(text, expected)

    def items(self, name: str, type_: Type, expected: Expected) -> list[Data]:
        usual = 3 if self.aws else 0 if type_ is types.ANY else 1
        items = []
        for index in range(max(usual, _length(expected))):
            maker = attrs.evolve(self, address=f"{self.address}/{index}") if index else self
            items.append(maker.value(name, type_, expected.member(index)))
        return items

    def splittable(self, text: str, expected: Expected) -> str:
        """The text, lengthened where the plan splits it and reads a part that it lacks."""
        for delimiter, pieces in expected.splits.items():
            if delimiter:
                parts = text.split(delimiter)
                parts += (f"{self.label}-{index}" for index in range(len(parts), _length(pieces)))
                text = delimiter.join(
                    self.value("part", types.STRING, wish)
                    if (wish := pieces.member(index)).is_address_block
                    else self.splittable(part, wish)
                    for index, part in enumerate(parts)
                )
        return text

    def id(self, name: str, kind: str) -> str:
        unique = _uuid(f"{self.address} {kind if self.aws else name}")
        if not self.aws:
            return str(unique)
        service, thing, form = [*kind.lower().split("."), "", ""][:3]
        if form == "arn":
            return self.arn(service, thing)
        if thing == "availabilityzone":
            return f"{_REGION}a"
        if form.endswith("id"):
            return f"{_ID_PREFIXES.get(thing, thing)}-{unique.hex[:17]}"
        return self.text(form)

    def arn(self, service: str, thing: str) -> str:
        if service == "s3" and thing == "bucket":
            return f"arn:aws:s3:::{self.label}"
        region = "" if service == "iam" else _REGION
        lead = "" if service in ("sns", "sqs") else f"{thing}{':' if service == 'lambda' else '/'}"
        return f"arn:aws:{service}:{region}:{_ACCOUNT}:{lead}{self.label}"

    def text(self, name: str) -> str:
        number, word = _uuid(self.address).bytes, name.lower()
        if not self.aws:
            if name in heat_answers.FIXED_TEXT:
                return heat_answers.FIXED_TEXT[name]
            word = heat_answers.SYNONYMS.get(word, word)
        if word.endswith("arn"):
            _, service, thing = [*self.type_name.lower().split("::"), "custom", "resource"][:3]
            return self.arn(service, thing)
        if "cidr" in word:
            return f"2001:db8:{number[0]:x}00::/56" if "v6" in word else f"10.{number[0]}.0.0/16"
        if "mac_addr" in word:
            return "fa:16:3e:" + number[:3].hex(":")
        if word.endswith(_ADDRESS_ENDINGS):
            return f"10.{number[0]}.{number[1]}.{number[2] % 250 + 2}"
        if word.endswith(("url", "uri", "endpoint")):
            return f"https://cloud.example/{self.label}/{word}"
        return self.label if word in ("id", "name") else f"{self.label}-{name}"


def _likeliest(type_: Type, expected: Expected) -> Type:
    """One member of a union. Where the type does not say, the way that it is read does."""
    choices = types.members(types.without(type_, types.NULL))
    if expected.is_list or _length(expected):
        choices = tuple(one for one in choices if isinstance(one, types.ListOf)) or choices
    found = choices[0] if choices else types.NULL
    if found is not types.ANY:
        return found
    if _keys(expected):
        return types.MapOf(types.ANY)
    return types.ListOf(types.ANY) if expected.is_list or expected.members else types.STRING


def _keys(expected: Expected) -> list[str]:
    return sorted(step for step in expected.members if isinstance(step, str))


def _length(expected: Expected) -> int:
    """How long a list must be for every index that is read."""
    needed = (max(step + 1, -step) for step in expected.members if isinstance(step, int))
    return min(max(needed, default=0), _LONGEST_LIST)


def _uuid(text: str) -> uuid.UUID:
    return uuid.uuid5(uuid.NAMESPACE_URL, text.encode(errors="replace").decode())
