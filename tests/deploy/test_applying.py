"""What `apply` makes, changes and refuses, and what `destroy` leaves."""

import json
import os
import stat
from pathlib import Path

from deploy_support import NETWORK, port, stack_fixture, template  # noqa: F401
from small_neutron import PASSWORD, refusal

SITE = {"net": NETWORK, "port": port()}
STATE = Path(".heatc/shop.db")


def network(**properties):
    return {"type": "OS::Neutron::Net", "properties": properties}


def test_a_stack_is_made_shown_and_destroyed(stack):
    done = stack.apply(SITE, outputs={"id": {"value": {"get_resource": "port"}}})
    assert done.status == 0, done.err
    made = stack.cloud.named("ports", "port")
    assert made["network_id"] == stack.cloud.named("networks", "net")["id"]
    assert made["id"] in done.out
    assert stack.shown()["outputs"] == {"id": made["id"]}
    assert stack.destroy().status == 0
    assert stack.cloud.things == {"networks": {}, "ports": {}}
    assert not STATE.exists()
    assert stack.destroy().status == 0


def test_a_plan_is_applied_without_its_template(stack):
    named = {"net": network(name={"get_param": "name"})}
    stack.write("main.yaml", template(named, parameters={"name": {"type": "string"}}))
    stack.heatc("compile", "main.yaml", "-o", "plan.json")
    os.remove("main.yaml")
    flags = ("--name", "shop", "--yes", "--skip-cloud-check", "--format", "json")
    applied = stack.heatc("apply", "plan.json", "-P", "name=late", *flags)
    simulated = stack.heatc("run", "plan.json", "-P", "name=late", "--simulate", *flags[-2:])
    assert stack.cloud.names("networks") == ["late"]
    assert json.loads(applied.out) == json.loads(simulated.out)


def test_the_same_plan_changes_nothing(stack):
    stack.apply(SITE)
    assert stack.apply(SITE, "--format", "text").status == 0
    assert stack.cloud.writes == []


def test_nothing_is_changed_without_a_terminal_or_yes(stack):
    done = stack.apply(SITE, "--format", "text")
    assert (done.status, stack.cloud.writes) == (2, [])
    assert "--yes" in done.err


def test_a_name_is_changed_in_place(stack):
    stack.apply(SITE)
    before = stack.cloud.named("ports", "port")["id"]
    stack.apply({"net": NETWORK, "port": port("renamed")})
    assert stack.cloud.writes == ["PUT ports"]
    assert stack.cloud.named("ports", "renamed")["id"] == before


def test_a_replacement_is_made_before_the_old_one_goes(stack):
    stack.apply(SITE)
    done = stack.apply({"other": network(name="other"), "port": port(network="other")})
    assert done.status == 0, done.err
    assert stack.cloud.writes[-3:] == ["POST ports", "DELETE ports", "DELETE networks"]
    assert stack.cloud.names("networks") == ["other"]


def test_what_someone_deleted_is_made_again(stack):
    stack.apply(SITE)
    stack.cloud.things["ports"].clear()
    assert "no longer in the cloud" in stack.apply(SITE).out
    assert stack.cloud.names("ports") == ["port"]


def test_what_it_did_not_make_or_must_retain_stays(stack):
    theirs = stack.cloud.add("networks", {"name": "theirs"})
    stack.cloud.add("networks", {"name": "net"})
    external = {"type": "OS::Neutron::Net", "external_id": theirs["id"]}
    kept = network(name="kept") | {"deletion_policy": "Retain"}
    done = stack.apply({"net": NETWORK, "it": external, "kept": kept, "port": port(network="it")})
    assert done.status == 0, done.err
    assert stack.destroy().status == 0
    assert stack.cloud.names("networks") == ["kept", "net", "theirs"]
    assert stack.cloud.names("ports") == []


def test_a_group_remembers_the_members_that_were_removed(stack):
    def group(count, **more):
        definition = {"type": "OS::Neutron::Net"}
        properties = {"count": count, "resource_def": definition, **more}
        return {"nets": {"type": "OS::Heat::ResourceGroup", "properties": properties}}

    stack.apply(group(3))
    stack.apply(group(2, removal_policies=[{"resource_list": ["1"]}]))
    assert stack.cloud.writes == ["DELETE networks"]
    stack.apply(group(3))
    assert stack.cloud.writes == ["POST networks"]
    addresses = [one["address"] for one in stack.shown()["resources"]]
    assert addresses == ["nets/0", "nets/2", "nets/3"]


def test_a_failure_names_its_place_and_stops_only_what_depends_on_it(stack):
    def refuse_ports(method, path, carry_out):
        return refusal(409, "no \x1b[2Jroom") if path.endswith("ports") else carry_out()

    stack.cloud.meddle = refuse_ports
    after = network(name="after") | {"depends_on": "port"}
    done = stack.apply(SITE | {"after": after, "apart": network(name="apart")})
    assert done.status == 1
    assert "`port`: Neutron answered 409: no " in done.err
    assert "--> main.yaml:1" in done.err
    assert "\x1b" not in done.err
    assert stack.cloud.names("networks") == ["apart", "net"]


def test_all_that_needs_heat_is_refused_in_one_list_before_anything_is_made(stack):
    handle = {"type": "OS::Heat::WaitConditionHandle"}
    done = stack.apply(SITE | {"handle": handle, "policy": {"type": "OS::Neutron::QoSPolicy"}})
    assert (done.status, stack.cloud.writes) == (1, [])
    assert "`OS::Heat::WaitConditionHandle` needs Heat's running service" in done.err
    assert "cannot deploy `OS::Neutron::QoSPolicy`" in done.err


def test_an_aws_template_is_refused(stack):
    stack.write("aws.yaml", "Resources: {Topic: {Type: 'AWS::SNS::Topic'}}")
    done = stack.heatc("apply", "aws.yaml", "--name", "shop", "--yes")
    assert done.status == 2
    assert "only to OpenStack" in done.err


def test_a_secret_is_neither_stored_nor_shown_and_its_change_is_noticed(stack):
    secret = {"key": {"type": "string", "hidden": True}}
    resources = {"net": network(name="net", value_specs={"token": {"get_param": "key"}})}
    outputs = {"key": {"value": {"get_param": "key"}}}
    for value, writes in (("hunter2", 1), ("hunter2", 0), ("hunter23", 1)):
        flags = ("--yes", "-P", f"key={value}")
        done = stack.apply(resources, *flags, parameters=secret, outputs=outputs)
        assert len(stack.cloud.writes) == writes
        assert stack.cloud.named("networks", "net")["token"] == value
        everything = done.out + done.err + STATE.read_text("latin-1")
        assert "hunter2" not in everything
        assert PASSWORD not in everything
    assert stat.S_IMODE(STATE.stat().st_mode) == 0o600


def test_a_state_stays_with_its_project(stack):
    stack.apply(SITE)
    stack.cloud.project = "other"
    done = stack.destroy()
    assert done.status == 2
    assert "belongs to another project" in done.err
    assert stack.cloud.names("networks") == ["net"]


def test_what_others_do_to_an_attribute_changes_nothing_until_its_resource_is_updated(stack):
    def site(name):
        reader = port({"get_attr": ["net", "status"]})
        return {"net": network(name=name), "port": reader}

    stack.apply(site("net"))
    stack.cloud.named("networks", "net")["status"] = "DOWN"
    assert stack.apply(site("net")).status == 0
    assert stack.cloud.writes == []
    stack.apply(site("renamed"))
    assert stack.cloud.names("ports") == ["DOWN"]


def test_outputs_give_live_and_null_attributes_as_they_are_at_the_end(stack):
    def meddle(method, path, carry_out):
        if method == "POST" and path.endswith("ports"):
            stack.cloud.named("networks", "net").update(mtu=1400, status="DOWN")
        return carry_out()

    stack.cloud.meddle = meddle
    paths = {"null": ["mtu"], "kept": ["status"], "live": ["show", "status"]}
    outputs = {name: {"value": {"get_attr": ["net", *path]}} for name, path in paths.items()}
    assert stack.apply(SITE, outputs=outputs).status == 0
    assert stack.shown()["outputs"] == {"null": 1400, "kept": "ACTIVE", "live": "DOWN"}


def test_an_attribute_that_holds_a_secret_is_not_kept(stack):
    resources = {"net": network(name={"get_param": "name"})}
    sections = {
        "parameters": {"name": {"type": "string", "hidden": True, "default": "made-up-secret"}},
        "outputs": {"name": {"value": {"get_attr": ["net", "name"]}}},
    }
    assert stack.apply(resources, **sections).status == 0
    assert stack.cloud.names("networks") == ["made-up-secret"]
    assert b"made-up-secret" not in STATE.read_bytes()


def test_a_login_without_keystone_is_refused_in_words(stack, monkeypatch):
    for name in ("OS_AUTH_URL", "OS_USER_ID", "OS_PASSWORD", "OS_PROJECT_ID"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("OS_AUTH_TYPE", "none")
    monkeypatch.setenv("OS_ENDPOINT", stack.cloud.url)
    done = stack.apply(SITE)
    assert done.status == 2
    assert "needs a login through Keystone" in done.err
