"""The updates to try: those of tests/cloud/updates.yaml, and the cases `core-update-*`."""

import json
import re

import yaml

from places import CASES, PROJECT

OWN = PROJECT / "tests" / "cloud" / "updates.yaml"
HOT = "heat_template_version: 2021-04-16\n"
_SUBNET = """
net: {type: OS::Neutron::Net}
subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.6.0.0/24}}
"""
_CHOICE = re.compile("«([^»]*)»")


def update_cases():
    """Each case has `versions`: for each deploy in turn, the files' texts by name."""
    cases = {}
    for name, case in yaml.safe_load(OWN.read_text("utf-8")).items():
        files = {key: text for key, text in case.items() if "." in key}
        choices = _CHOICE.findall("".join(files.values()))
        count = max((choice.count("¦") + 1 for choice in choices), default=2)
        cases[name] = case | {"versions": [_version(files, number) for number in range(count)]}
    for folder in sorted((CASES / "heat").glob("core-update-*")):
        files = {file.name: file.read_text("utf-8") for file in folder.glob("*.yaml")}
        after = yaml.safe_load(files.pop("case.yaml"))["update"].get("template", "main.yaml")
        # A real Heat cannot create what its precheck refuses.
        is_accepted = json.loads((folder / "heat.json").read_text("utf-8"))["precheck"] == "ok"
        # Nova wants a network for each server, and this type has no property for one.
        if is_accepted and "OS::Heat::InstanceGroup" not in files[after]:
            versions = [
                files | {"main.yaml": _on_a_network(files[one])} for one in ("main.yaml", after)
            ]
            cases[folder.name] = {"versions": versions}
    return cases


def _on_a_network(text):
    template = yaml.safe_load(text)
    resources = template["resources"]
    for resource in list(resources.values()):
        if resource["type"] == "OS::Nova::Server":
            resource["properties"].setdefault("networks", [{"network": "private"}])
        elif resource["type"] == "AWS::AutoScaling::AutoScalingGroup":
            resource["properties"]["VPCZoneIdentifier"] = [{"get_resource": "subnet"}]
            resources |= yaml.safe_load(_SUBNET)
    return yaml.safe_dump(template, sort_keys=False)


def _version(files, number):
    return {
        name: (HOT if name.endswith(".yaml") and name != "env.yaml" else "")
        + _CHOICE.sub(lambda choice: choice[1].split("¦")[number], text)
        for name, text in files.items()
    }


def lay_out(case, number, scratch):
    """Writes the files of one version, and gives its template and its environments."""
    folder = scratch / ("moved" if case.get("moved") and number == -1 else "files")
    files = case["versions"][number]
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder / "main.yaml", [folder / "env.yaml"] if "env.yaml" in files else []
