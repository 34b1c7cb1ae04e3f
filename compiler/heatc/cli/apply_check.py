"""Holding what a deploy is about to make against the cloud, by the rules of `check --os-cloud`.

Those rules read templates, and a deploy may have only a plan. So what the rehearsal would make is
written as one flat template. What exists already is not in it, and so only growth is counted.
"""

from __future__ import annotations

import json
import os

from heatc.cli.output import say
from heatc.cloud.connection import Cloud
from heatc.cloud.errors import CloudError
from heatc.cloud.snapshot import QUICK_PARTS, take_snapshot
from heatc.deploy.rehearsal import Rehearsal
from heatc.deploy.services import MAPPINGS
from heatc.deploy.walk import Visit
from heatc.ir.values import Data, Unknown, Value
from heatc.limits import CloudLimits, Limits
from heatc.pipeline import Compiler, Request, Settings
from heatc.rules.loading import needs_snapshot
from heatc.source.workspace import Workspace

_ADDRESSES = {"networks", "subnets", "routers", "ports", "floating_ips", "security_groups"}
_NETWORK = {*_ADDRESSES, "network_extensions", "network_quotas"}
_VOLUME = {"images", *(part for part in QUICK_PARTS if "volume" in part)}
_COMPUTE = {"images", "flavors", "key_pairs", "server_groups", "compute_zones", "compute_quotas"}
# The parts of a snapshot that the types of each service are held against.
_PARTS = {
    "Neutron": _NETWORK,
    "Nova": _COMPUTE | _NETWORK,
    "Cinder": _VOLUME,
    "Octavia": {*_NETWORK, "load_balancer_quotas"},
}
# The others ask what is taken or joined, which the rest of an update may change.
_CODES_FOR_AN_UPDATE = ("ambiguous-name", "missing-in-cloud", "quota-exceeded", "image-too-large")


def faults_in_cloud(cloud: Cloud, rehearsal: Rehearsal) -> list[tuple[str, str]]:
    """The address and the message of each."""
    visits = [rehearsal.visits[one] for one in rehearsal.run.definitions if one in rehearsal.visits]
    new = {f"{one.record.address.replace('/', '.')}": one for one in visits if _takes_room(one)}
    if not new:
        return []
    parts = {part for one in new.values() for part in _PARTS[one.task.type.split("::")[1]]}
    if any(key.startswith("block_device") for one in new.values() for key in one.task.properties):
        parts |= _VOLUME
    try:
        snapshot = take_snapshot(cloud, parts)
    except CloudError as problem:
        say(f"warning: names and quotas were not checked: {problem}")
        return []
    files = _OneFile(_Flattening(rehearsal, new).template())
    settings = Settings(
        root=files.root, cloud=CloudLimits(max_template_size=-1, max_resources_per_stack=-1)
    )
    analysis = Compiler(settings, files).analyse(Request(template=files.path, snapshot=snapshot))
    is_update = any(one.kind == "resource" for one in rehearsal.site.state.records.values())
    renames = any(one.decision and "name" in one.decision.changed for one in visits)
    codes = _CODES_FOR_AN_UPDATE[1 if renames else 0 :]
    addresses = [one.task.address for one in new.values()]
    return [
        # The template has a resource on each line after the first.
        (dict(enumerate(addresses, 2)).get(found.line, ""), found.message)
        for found in analysis.diagnostics
        if found.severity == "error"
        and (found.code in codes if is_update else needs_snapshot(found.code))
    ]


def _takes_room(visit: Visit) -> bool:
    mapping = MAPPINGS.get(visit.task.type)
    if visit.task.kind != "resource" or mapping is None or mapping.service is None:
        return False
    # What is left of an earlier run may be counted in the quota already, and goes first.
    goes_first = visit.unfinished or visit.action == "remake" or visit.task.type.endswith("KeyPair")
    return visit.action in ("create", "replace", "remake") and not (
        goes_first and (visit.old or visit.unfinished)
    )


class _Flattening:
    def __init__(self, rehearsal: Rehearsal, new: dict[str, Visit]) -> None:
        self._stand_ins, self._new = rehearsal.stand_ins, new
        self._names = {visit.task.address: name for name, visit in new.items()}
        self._unknowns: dict[str, Data] = {}
        # The names that the deploy gives to what is neither in this template nor in the cloud yet.
        self._names_to_come = [
            visit.task.properties.get("name")
            for visit in rehearsal.visits.values()
            if visit.action != "none" and visit.task.address not in self._names
        ]

    def template(self) -> str:
        lines = [
            json.dumps({name: self._resource(visit)})[1:-1] for name, visit in self._new.items()
        ]
        start = f'"heat_template_version": "2021-04-16", "parameters": {json.dumps(self._unknowns)}'
        return "{" + start + ', "resources": {\n' + ",\n".join(lines) + "\n}}"

    def _resource(self, visit: Visit) -> Data:
        return {"type": visit.task.type, "properties": self._written(visit.definition.properties)}

    def _written(self, value: Value) -> Data:
        """A secret, and what is only made up, become parameters without a value."""
        if isinstance(value, Unknown):
            return self._unknown(value.witness) if value.secret else self._written(value.witness)
        if isinstance(value, list):
            return [self._written(item) for item in value]
        if isinstance(value, dict):
            return {key: self._written(item) for key, item in value.items()}
        if not isinstance(value, str):
            return value
        address, attribute = self._stand_ins.get(value, ("", ""))
        if address in self._names and not attribute:
            return {"get_resource": self._names[address]}
        is_open = value in self._names_to_come or any(one in value for one in self._stand_ins)
        return self._unknown(value) if is_open else value

    def _unknown(self, like: Data) -> Data:
        kinds = {str: "string", bool: "boolean", int: "number", float: "number"}
        name = f"unknown_{len(self._unknowns)}"
        self._unknowns[name] = {"type": kinds.get(type(like), "json")}
        return {"get_param": name}


class _OneFile(Workspace):
    def __init__(self, text: str) -> None:
        super().__init__(".", Limits())
        self.path = os.path.join(self.root, "deploy.json")
        self._bytes[self.path] = text.encode()
