"""The server's diagnostics, over its pipes."""

import datetime
import json
import shutil
from pathlib import Path

import pytest
from editor_support import HOT, client, desk

from editor_client import Client
from heatc.catalog import snapshot

MARKERS = Path(__file__).parents[1] / "markers"
PORT = f"""{HOT}
    parameters:
      size: {{type: number, default: 1}}
    resources:
      port:
        type: OS::Neutron::Port
        properties: {{value_specs: {{🌍: 🌍}}, network: a, colour: red}}
      disk:
        type: OS::Cinder::Volume
        properties:
          name: data
          size: {{get_param: size}}
    outputs:
      out: {{value: {{get_attr: [port, mac_adress]}}}}
"""
PORT_FINDINGS = [("unknown-property", "colour"), ("unknown-attribute", "mac_adress")]
QUEUE = """
    {
      "Resources": {
        "Queue": {
          "Type": "AWS::SQS::Queue",
          "Properties": {
            "QueueName": "jobs",
            "DelaySeconds": 5
          }
        }
      },
      "Outputs": {"Out": {"Description": "🌍", "Value": {"Fn::GetAtt": ["Queue", "Colour"]}}}
    }
"""
CHILD = f"""{HOT}
    parameters:
      network: {{type: string}}
    resources:
      port: {{type: OS::Neutron::Port, properties: {{network: {{get_param: network}}}}}}
"""
PARENT = f"""{HOT}
    resources:
      group: {{type: OS::Neutron::SecurityGroup}}
      child: {{type: child.yaml, properties: {{network: {{get_resource: group}}}}}}
"""


def test_unsaved_text_is_checked_and_not_the_file(desk):
    desk.write("main.yaml", HOT)
    assert desk.type(PORT).findings() == PORT_FINDINGS
    assert desk.type(PORT.replace(", colour: red", "")).findings() == PORT_FINDINGS[1:]


def test_cloudformation_in_json_and_yaml(desk):
    assert desk.type(QUEUE, "queue.json").findings() == [("unknown-attribute", '"Colour"')]
    text = "Resources:\n  Q: {Type: AWS::SQS::Queue, Metadata: {🌍: 1}, DependsOn: Gone}\n"
    assert desk.type(text).findings() == [("unknown-resource", "Gone")]


def test_an_environment_is_checked_with_its_stack(desk):
    desk.write("main.yaml", CHILD)
    desk.write("env.yaml", "")
    desk.write("heatc.toml", '[stacks.a]\ntemplate = "main.yaml"\nenvironments = ["env.yaml"]')
    found = desk.type("parameters: {network: 🌍, netwrk: b}", "env.yaml").findings()
    assert found == [("unknown-parameter", "netwrk")]


def test_a_nested_template_is_checked_with_what_its_parent_passes(desk):
    desk.write("main.yaml", PARENT)
    desk.write("child.yaml", CHILD)
    assert desk.type(CHILD, "child.yaml").findings() == [("wrong-kind", "{get_param: network}")]
    notes = desk.client.shown(desk.path)[0]["relatedInformation"]
    assert {desk.name_of(note["location"]["uri"]) for note in notes} == {"main.yaml"}


def test_after_a_pause_the_parent_shows_what_an_edit_does_to_it_until_the_file_is_closed(desk):
    desk.write("main.yaml", PARENT)
    desk.write("child.yaml", CHILD)
    desk.type(CHILD, "child.yaml").findings()
    desk.type(HOT, "child.yaml")
    (found,) = desk.wait_for("main.yaml", ["unknown-property"])
    assert desk.under(found["range"], "main.yaml") == "network"
    desk.client.close(desk.path)
    desk.wait_for("main.yaml", [])


def test_a_large_stack_keeps_its_findings_while_only_the_file_is_checked(desk):
    many = ", ".join(f"r{number}: {{type: OS::Heat::TestResource}}" for number in range(300))
    desk.write("many.yaml", f"{HOT}resources: {{{many}}}")
    desk.write("main.yaml", f"{PARENT}      many: {{type: many.yaml}}")
    desk.write("child.yaml", CHILD)
    desk.type(CHILD, "child.yaml").findings()
    changed = CHILD.replace("    parameters:", "    outputs: {o: {valu: 1}}\n    parameters:")
    assert sorted(desk.type(changed, "child.yaml").findings()) == [
        ("unknown-key", "valu"),
        ("wrong-kind", "{get_param: network}"),
    ]


def test_in_a_large_stack_the_rules_wait_for_the_pause(desk):
    many = "".join(f"  r{number}: {{type: OS::Heat::TestResource}}\n" for number in range(300))
    desk.type(start := f"{HOT}resources:\n{many}").findings()
    subnet = "  s: {type: OS::Neutron::Subnet, properties: {network: a, cidr: 10.0.0.0/24, "
    pools = "allocation_pools: [{start: 10.0.1.2, end: 10.0.1.9}]}}"
    assert desk.type(start + subnet + pools).findings() == []
    desk.client.wait_until(lambda: desk.client.shown(desk.path))
    assert {one["severity"] for one in desk.client.shown(desk.path)} == {1}


def test_a_file_that_appears_on_disk_is_noticed(desk):
    assert [code for code, _ in desk.type(PARENT).findings()] == ["missing-file"]
    desk.write("child.yaml", CHILD)
    desk.client.save(desk.path)
    desk.wait_for("child.yaml", ["wrong-kind"])
    desk.wait_for("main.yaml", [])


def test_configuration_baseline_and_comments_count(desk, heatc, monkeypatch):
    monkeypatch.chdir(desk.folder)
    desk.write("main.yaml", PORT.replace("mac_adress", "mac_address"))
    assert heatc("check", "--write-baseline").status == 0
    assert desk.type(PORT).findings() == PORT_FINDINGS[1:]
    desk.write("heatc.toml", '[severity]\nunknown-attribute = "warning"')
    desk.client.save(desk.path)
    desk.client.wait_until(lambda: desk.client.shown(desk.path)[0]["severity"] == 2)
    ignored = PORT.rstrip() + "  # heatc: ignore[unknown-attribute]\n"
    assert desk.type(ignored).findings() == []


def test_the_projects_snapshot_counts_and_is_read_again_when_it_changes(desk):
    def take(flavor):
        flavors = (snapshot.Flavor(flavor, "4", 1, 512, 1),)
        now = datetime.datetime.now(datetime.UTC).isoformat()
        cloud = snapshot.Snapshot(now, snapshot.Named("demo", "1"), flavors=flavors)
        desk.write("cloud.json", snapshot.dumps(cloud))

    take("small")
    desk.write("heatc.toml", 'snapshot = "cloud.json"')
    server = "{type: OS::Nova::Server, properties: {image: 🌍, flavor: big, networks: [{port: a}]}}"
    found = desk.type(f"{HOT}resources: {{a: {server}}}").findings()
    assert [text for _, text in found] == ["big"]
    take("big")
    changes = [{"uri": (desk.folder / "cloud.json").as_uri(), "type": 2}]
    desk.client.notify("workspace/didChangeWatchedFiles", {"changes": changes})
    desk.wait_for("main.yaml", [])


def test_a_faulty_configuration_is_named_once_and_nothing_is_guessed(desk):
    desk.write("heatc.toml", "exclde = []")
    assert desk.type(PORT).findings() == []
    assert desk.type(PORT + "\n").findings() == []
    assert ["exclde" in message for message in desk.client.warnings] == [True]
    desk.client.warnings.clear()


def test_other_yaml_and_excluded_files_are_left_alone(desk):
    desk.write("heatc.toml", 'exclude = ["old/"]')
    desk.write("old/main.yaml", PORT)
    assert desk.type("kind: Pod\nspec: [", "pod.yaml").findings() == []
    assert desk.type(PORT, "old/main.yaml").findings() == []


def test_an_import_is_judged_by_the_other_stacks(desk):
    export = "Resources: {Q: {Type: AWS::SQS::Queue}}\nOutputs: {O: {Value: a, Export: {Name: x}}}"
    desk.write("a.yaml", export)
    desk.write("b.yaml", export)
    assert [code for code, _ in desk.type(export, "b.yaml").findings()] == ["bad-name"]


@pytest.mark.parametrize("was_open", [True, False])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: data", "nam"),
        ("size: {get_param: size}", "siz"),
        ("size: {get_param: size}", "size: {get_param: "),
        ("size: {get_param: size}", "size: {get_attr: [port, "),
        ("name: data", 'name: "da'),
        ("name: data", "name: *"),
        ("name: data", "name: a: b"),
        ("  disk:", "  disk"),
        ("size: {type: number, default: 1}", "size {type: number, default: 1}"),
    ],
)
def test_a_half_typed_line_leaves_the_other_findings_and_adds_none(desk, old, new, was_open):
    if was_open:
        desk.type(PORT).findings()
    found = desk.type(PORT.replace(old, new)).findings()
    assert [one for one in found if one[0] != "syntax"] == PORT_FINDINGS
    assert len(found) == 3


@pytest.mark.parametrize("new", ['"Queue', '"QueueName":', '"QueueName": "jobs"', '"A": {"Ref": "'])
def test_half_typed_json(desk, new):
    found = desk.type(QUEUE.replace('"QueueName": "jobs",', new), "queue.json").findings()
    assert [code for code, _ in found] == ["syntax", "unknown-attribute"]


def test_yaml_ends_lines_where_an_editor_does_not(desk):
    text = PORT.replace("    parameters:", '    description: "a\u2028 b\x85 c"\n    parameters:')
    assert desk.type(text).findings() == PORT_FINDINGS


def test_columns_are_counted_as_the_editor_asks_and_files_are_watched(tmp_path):
    watching = {"didChangeWatchedFiles": {"dynamicRegistration": True}}
    own = Client(tmp_path, {"general": {"positionEncodings": ["utf-8"]}, "workspace": watching})
    line = "outputs: {🌍: {value: {get_param: gone}}}"
    own.put(tmp_path / "main.yaml", HOT + line)
    (found,) = own.diagnostics(tmp_path / "main.yaml")
    start, end = (found["range"][side]["character"] for side in ("start", "end"))
    assert line.encode()[start:end] == b"gone"
    assert [one["method"] for one in own.asked] == ["client/registerCapability"]
    assert own.stop() == 0


@pytest.mark.parametrize("name", ["kinds-of-id", "open-conditions", "cycles", "yaql"])
def test_the_findings_are_those_of_check(client, heatc, tmp_path, monkeypatch, name):
    folder = Path(shutil.copytree(MARKERS / name, tmp_path / name))
    (folder / ".git").mkdir()
    monkeypatch.chdir(folder)
    report = json.loads(heatc("check", "--changed", "main.yaml", "--format", "json").out)
    expected = [(one["file"], one["line"], one["code"]) for one in report["diagnostics"]]

    def shown():
        return sorted(
            (path.relative_to(folder).as_posix(), one["range"]["start"]["line"] + 1, one["code"])
            for path in folder.rglob("*.yaml")
            for one in client.shown(path)
        )

    client.put(folder / "main.yaml", (folder / "main.yaml").read_text("utf-8"))
    client.diagnostics(folder / "main.yaml")
    client.ask("documentSymbol", folder / "main.yaml")
    assert shown() == sorted(expected) != []
    client.close(folder / "main.yaml")
