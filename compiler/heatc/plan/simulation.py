"""A driver that makes up well-typed ids and attributes, the same ones every time."""

from __future__ import annotations

import re
import uuid
from typing import Any

from heatc.ir import types
from heatc.ir.types import Type
from heatc.ir.values import Data, fits
from heatc.plan.driver import Answer, Driver, Task
from heatc.plan.model import Contents

_REGION, _ACCOUNT = "us-east-1", "123456789012"
_FACTS: dict[str, Data] = {
    "region": _REGION,
    "account_id": _ACCOUNT,
    "partition": "aws",
    "url_suffix": "amazonaws.com",
    "notification_arns": [],
}


class SimulatingDriver(Driver):
    makes_up_answers = True

    def __init__(self, plan: Contents) -> None:
        self._plan = plan
        self._aws = plan.target == "aws"

    def create(self, task: Task) -> Answer:
        if task.kind == "stack":
            facts = self._facts(task.address)
            return Answer(facts["stack_id"], facts)
        facts = self._plan.resource_types.get(task.type, {})
        echoes = facts.get("echoes") if isinstance(facts.get("echoes"), dict) else {}
        attributes = {}
        for name, data in task.wanted.items():
            type_ = types.from_data(data)
            given = task.properties.get(str(echoes.get(name)))  # type: ignore[union-attr]
            attributes[name] = (
                given if given is not None and fits(given, type_) else self._make(task, name, type_)
            )
        named = task.properties.get(str(facts.get("ref_property")))
        ref_type = self._plan.ref_types.get(
            task.address, types.Id("") if not self._aws else types.STRING
        )
        return Answer(
            task.external_id
            or (named if isinstance(named, str) else self._make(task, "id", ref_type)),
            attributes,
        )

    def look_up(self, kind: str, key: Any) -> Any:
        return "simulated-" + re.sub(r"\W+", "-", str(key)).strip("-")

    def _facts(self, address: str) -> dict[str, Data]:
        name, unique = f"stack-{address.replace('/', '-')}".rstrip("-"), _uuid(address)
        if self._aws:
            arn = f"arn:aws:cloudformation:{_REGION}:{_ACCOUNT}:stack/{name}/{unique}"
            zones = [f"{_REGION}{letter}" for letter in "abcdef"]
            return _FACTS | {"stack_id": arn, "stack_name": name, "availability_zones": zones}
        project = _uuid("project").hex
        return {
            "stack_id": str(unique),
            "stack_name": name,
            "stack_arn": f"arn:openstack:heat::{project}:stacks/{name}/{unique}",
            "project_id": project,
            "availability_zones": ["nova"],
        }

    def _make(self, task: Task, name: str, type_: Type) -> Data:
        match next(iter(types.members(types.without(type_, types.NULL))), types.NULL):
            case types.Id(kind):
                return self._id(task, name, kind)
            case types.ListOf(item):
                return [
                    self._make(task, name, item)
                    for _ in range(3 if self._aws else 1)
                    if item is not types.ANY or self._aws
                ]
            case types.MapOf(value):
                return (
                    {}
                    if value is types.ANY
                    else {key: self._make(task, name, value) for key in _network_names(task)}
                )
            case types.Record(fields):
                return {key: self._make(task, key, field) for key, field in fields}
            case types.INTEGER | types.NUMBER:
                return (
                    4
                    if name.endswith("version")
                    else 0
                    if name.endswith("status_code")
                    else 1500
                    if name == "mtu"
                    else 1
                )
            case types.BOOLEAN:
                return True
            case types.NULL:
                return None
        return self._text(task, name)

    def _id(self, task: Task, name: str, kind: str) -> str:
        unique = _uuid(f"{task.address} {name}")
        if not self._aws:
            return str(unique)
        service, thing, form = [*kind.lower().split("."), "", ""][:3]
        if form == "arn":
            region = "" if service in ("iam", "s3") else _REGION
            return f"arn:aws:{service}:{region}:{_ACCOUNT}:{thing}/{_short(task)}"
        return f"{thing}-{unique.hex[:17]}" if form.endswith("id") else self._text(task, form)

    def _text(self, task: Task, name: str) -> str:
        number, word = _uuid(task.address).bytes, name.lower()
        if word.endswith("arn"):
            return self._id(
                task, name, f"{task.type.split('::')[1 % len(task.type.split('::'))]}.resource.Arn"
            )
        if "cidr" in word:
            return f"2001:db8:{number[0]:x}00::/56" if "v6" in word else f"10.{number[0]}.0.0/16"
        if "mac_addr" in word:
            return "fa:16:3e:" + number[:3].hex(":")
        if word.endswith(("ip", "ips", "address", "addr", "ipv4", "networks", "addresses")):
            return f"10.{number[0]}.{number[1]}.{number[2] % 250 + 2}"
        if word.endswith(("url", "uri", "endpoint")):
            return f"https://cloud.example/{_short(task)}/{word}"
        return _short(task) if word in ("id", "name") else f"{_short(task)}-{name}"


def _uuid(text: str) -> uuid.UUID:
    return uuid.uuid5(uuid.NAMESPACE_URL, text.encode(errors="replace").decode())


def _short(task: Task) -> str:
    return task.address.replace("/", "-")


def _network_names(task: Task) -> list[str]:
    """A server's addresses are listed by network, under the names that its properties use."""
    entries = task.properties.get("networks")
    named = (
        (one.get("network") for one in entries if isinstance(one, dict))
        if isinstance(entries, list)
        else ()
    )
    return [name for name in named if isinstance(name, str)] or ["private"]
