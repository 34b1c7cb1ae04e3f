"""The corpus templates that use only the types that `apply` makes."""

import json

import yaml

from places import CORPUS

from .cases import CASES, Case, Step

NAMES = {
    "Neutron": "Net Subnet Port Router RouterInterface ExtraRoute FloatingIP FloatingIPAssociation "
    "SecurityGroup SecurityGroupRule Trunk",
    "Nova": "Server KeyPair ServerGroup",
    "Cinder": "Volume VolumeAttachment",
    "Octavia": "LoadBalancer Listener Pool PoolMember HealthMonitor",
    "Heat": "RandomString SoftwareConfig CloudConfig MultipartMime Value None ResourceGroup "
    "ResourceChain",
}
TYPES = {f"OS::{service}::{name}" for service, names in NAMES.items() for name in names.split()}


def corpus_cases():
    """One case for each template of which Heat's recorded create made no other type."""
    mapped = yaml.safe_load((CASES / "corpus.yaml").read_text())
    for listing in sorted(CORPUS.glob("*/cases.jsonl")):
        for entry in map(json.loads, listing.read_text().splitlines()):
            run = entry.get("heat", {}).get("run")
            types = run and {resource["type"] for resource in run["resources"].values()}
            if run and types <= TYPES:
                settings = dict(mapped["templates"].get(entry["name"], {}))
                given = entry["parameters"]
                common = {
                    name: value for name, value in mapped["parameters"].items() if name in given
                }
                parameters = given | common | settings.pop("parameters", {})
                yield Case(
                    f"corpus/{entry['name']}",
                    [Step("create", {}, parameters)],
                    template=listing.parent / entry["template"],
                    is_local=all(name.startswith("OS::Heat::") for name in types),
                    differs=mapped["differs"] | settings.pop("differs", {}),
                    **settings,
                )
