"""`heatc diff --stack`, against a stack on loopback. `make cloud-test` holds it to a real Heat."""

import json

import pytest
import yaml
from cloud_support import cloud_fixture  # noqa: F401
from loopback_cloud import HEAT, PROJECT, Reply

STACK = f"{HEAT}/stacks/web/s1"
TEMPLATE = """
heat_template_version: wallaby
parameters:
  size: {type: number}
  password: {type: string, hidden: true}
resources:
  disk: {type: OS::Cinder::Volume, properties: {size: {get_param: size}}}
  login: {type: OS::Heat::SoftwareConfig, properties: {config: {get_param: password}}}
"""


def entry(name, kind, identity):
    return {
        "resource_name": name,
        "resource_type": kind,
        "physical_resource_id": identity,
        "resource_status": "CREATE_COMPLETE",
        "links": [{"rel": "stack", "href": "/stacks/web/s1"}],
    }


@pytest.fixture
def diff(cloud, heatc, write):
    """Runs the preview from the deployed stack `web` to the same template."""
    write("main.yaml", TEMPLATE)
    stack = {"stack_name": "web", "id": "s1", "stack_status": "CREATE_COMPLETE"}
    disk = entry("disk", "OS::Cinder::Volume", "v1")
    values = {"size": 2, "password": "******"}
    cloud.routes |= {
        f"{HEAT}/stacks": {"stacks": [stack]},
        STACK: {"stack": stack | {"parameters": values | {"size": "2"}}},
        f"{STACK}/template": yaml.safe_load(TEMPLATE),
        f"{STACK}/files": {},
        f"{STACK}/environment": {"parameters": values},
        f"{STACK}/resources": {
            "resources": [disk, entry("login", "OS::Heat::SoftwareConfig", "c1")]
        },
        f"{STACK}/resources/disk": {"resource": disk},
    }
    return lambda *flags: heatc("diff", "main.yaml", "--stack=web", "--os-cloud=shop", *flags)


def actions(diff, *flags):
    return {one["address"]: one["action"] for one in preview(diff, *flags)["changes"]}


def preview(diff, *flags):
    return json.loads(diff("--format=json", *flags).out)


def set_disk(cloud, state, **attributes):
    shown = cloud.routes[f"{STACK}/resources/disk"]["resource"]
    shown |= {"resource_status": state, "attributes": attributes}


def test_the_old_side_is_the_running_stacks(diff, cloud):
    assert actions(diff, "-P", "size=3") == {"disk": "update", "login": "none"}
    assert diff("-P", "size=1").status == 1
    assert {one.method for one in cloud.asked if one.path.startswith(HEAT)} == {"GET"}


def test_hidden_values_are_assumed_unchanged_and_not_shown(diff):
    outcome = diff("-P", "size=2", "-P", "password=made-up-word")
    assert "values that Heat hides are assumed unchanged: `password`" in outcome.out
    assert "2 unchanged" in outcome.out and "made-up" not in outcome.out + outcome.err


def test_a_parameter_with_no_value_keeps_the_stacks(diff):
    assert set(actions(diff).values()) == {"none"}
    assert "`--existing`: `size`" in diff().out


@pytest.mark.parametrize(
    ("state", "own_status", "action"),
    [
        ("CHECK_FAILED", "available", "replace"),
        ("CREATE_FAILED", "error", "replace"),
        ("CREATE_FAILED", "available", "none"),
        ("INIT_COMPLETE", "", "create"),
    ],
)
def test_a_resources_state_decides(state, own_status, action, diff, cloud):
    set_disk(cloud, state, id="v1", status=own_status)
    assert actions(diff)["disk"] == action


def test_a_half_updated_stack_gives_an_incomplete_preview(diff, cloud):
    assert not preview(diff)["incomplete"]
    cloud.routes[STACK]["stack"]["stack_status"] = "UPDATE_FAILED"
    assert preview(diff)["incomplete"]


def test_a_suspended_stack_is_refused(diff, cloud):
    cloud.routes[STACK]["stack"]["stack_status"] = "SUSPEND_COMPLETE"
    outcome = diff()
    assert outcome.status == 1 and "suspended" in outcome.out


def test_the_running_template_cannot_read_local_files(diff, cloud, write):
    private = write("private.txt", "for my eyes")
    old = cloud.routes[f"{STACK}/template"]["resources"]
    old["disk"]["properties"]["description"] = {"get_file": private.as_uri()}
    outcome = diff()
    assert "`disk`" in outcome.out and "for my eyes" not in outcome.out + outcome.err


@pytest.mark.parametrize(
    ("state", "limit", "status"),
    [("CREATE_COMPLETE", 1, 0), ("CHECK_FAILED", 1, 1), ("CHECK_FAILED", 2, 0)],
)
def test_a_replacement_needs_room_for_both(state, limit, status, diff, cloud, write):
    set_disk(cloud, state)
    owned = {"address": "disk", "type": "OS::Cinder::Volume", "status": "", "id": "v1"}
    snapshot = {
        "format_version": "1.0",
        "taken_at": "2026-01-01T00:00:00Z",
        "project": {"name": "shop", "id": PROJECT},
        "servers": [],
        "volumes": [{"name": "", "id": "v1", "size": 2}],
        "volume_quotas": {"volumes": {"limit": limit, "used": 1}},
        "stacks": [{"name": "web", "id": "s1", "status": "", "resources": [owned]}],
    }
    outcome = diff("-P", "size=2", "--snapshot", write("cloud.json", json.dumps(snapshot)))
    assert (outcome.status, "quota-exceeded" in outcome.err) == (status, bool(status))


@pytest.mark.usefixtures("diff")
def test_the_configuration_can_name_the_stack(heatc, write):
    write("heatc.toml", '[stacks.db]\ntemplate = "main.yaml"\nstack_name = "web"\n')
    assert "update disk" in heatc("diff", "db", "--os-cloud", "shop", "-P", "size=3").out


@pytest.mark.parametrize(
    ("path", "reply", "words"),
    [
        (f"{HEAT}/stacks", {"stacks": []}, "there is no stack `web`"),
        (STACK, Reply(403, {"error": {"message": "Not yours"}}), "403 Forbidden: Not yours"),
        (f"{STACK}/files", Reply(503, b"<h1>Down</h1>"), "503 Service Unavailable"),
        (f"{STACK}/resources", {"resources": [{"links": [{"rel": "stack"}]}]}, "documented form"),
    ],
)
def test_a_stack_that_cannot_be_read_is_one_line(path, reply, words, diff, cloud):
    cloud.routes[path] = reply
    outcome = diff()
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert words in outcome.err


def test_a_cloud_without_heat_is_one_line(diff, cloud):
    del cloud.endpoints["orchestration"]
    outcome = diff()
    assert outcome.status == 2 and "is not in the catalog" in outcome.err
