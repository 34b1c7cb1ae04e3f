"""A run that has failed or was stopped, and then the same plan, the earlier one or another."""

import pytest
from deploy_support import NETWORK, port, stack_fixture, template  # noqa: F401
from small_neutron import refusal

from heatc.deploy import deployment
from heatc.deploy.services import neutron


def network(name, **properties):
    return {"type": "OS::Neutron::Net", "properties": {"name": name, **properties}}


def answer(stack, wanted_method, kind, how):
    def meddle(method, path, carry_out):
        return how(carry_out) if method == wanted_method and kind in path else carry_out()

    stack.cloud.meddle = meddle


def mend(stack):
    answer(stack, None, "", None)


def refuse(carry_out):
    return refusal(409, "not now")


@pytest.fixture
def press_control_c(monkeypatch):
    """Does to the latest run what the signal's handler does."""
    clients, open_site = [], deployment.open_site

    def watched(cloud, state):
        clients.append(cloud)
        return open_site(cloud, state)

    monkeypatch.setattr(deployment, "open_site", watched)
    return lambda: clients[-1].stop.set()


def test_an_answer_that_is_lost_during_an_interrupt_leaves_nothing(stack, press_control_c):
    answer(stack, "POST", "networks", lambda carry_out: carry_out() and press_control_c())
    assert stack.apply({"net": NETWORK}).status == 130
    assert stack.cloud.names("networks") == ["net"]
    assert stack.destroy().status == 0
    assert stack.cloud.names("networks") == []


def test_going_back_after_a_failed_replacement_keeps_the_old_one(stack):
    stack.apply({"net": NETWORK})
    before = stack.cloud.named("networks", "net")["id"]
    answer(stack, "POST", "networks", refuse)
    assert stack.apply({"net": network("net", tenant_id="other")}).status == 1
    mend(stack)
    assert stack.apply({"net": NETWORK}).status == 0
    assert [*stack.cloud.things["networks"]] == [before]


def test_a_port_that_has_given_up_its_addresses_is_replaced_all_the_same(stack):
    both = {"net": NETWORK, "other": network("other")}
    stack.apply(both | {"port": port()})
    answer(stack, "POST", "ports", refuse)
    assert stack.apply(both | {"port": port(network="other")}).status == 1
    mend(stack)
    assert stack.apply(both | {"port": port()}).status == 0
    assert stack.cloud.named("ports", "port").get("fixed_ips") != []


def test_what_an_earlier_run_left_to_delete_is_shown_and_asked_about(stack):
    stack.apply({"net": NETWORK})
    answer(stack, "DELETE", "networks", refuse)
    replaced = {"net": network("new", tenant_id="other")}
    assert stack.apply(replaced).status == 1
    mend(stack)
    unasked = stack.apply(replaced, "--format", "text")
    assert (unasked.status, stack.cloud.writes) == (2, [])
    assert "delete" in unasked.out
    assert stack.apply(replaced).status == 0
    assert stack.cloud.names("networks") == ["new"]


def test_what_an_interrupted_destroy_has_not_reached_is_kept_by_apply(stack, press_control_c):
    stack.apply({"net": NETWORK})
    before = stack.cloud.named("networks", "net")["id"]
    answer(stack, "DELETE", "networks", lambda carry_out: press_control_c())
    assert stack.destroy().status == 130
    mend(stack)
    assert stack.apply({"net": NETWORK}).status == 0
    assert [*stack.cloud.things["networks"]] == [before]
    assert [one["status"] for one in stack.shown()["resources"]] == ["made"]


def test_a_refused_deletion_does_not_hide_an_unfinished_update(stack, press_control_c):
    stack.apply({"net": NETWORK})
    answer(stack, "PUT", "networks", lambda carry_out: carry_out() and None)
    assert stack.apply({"net": network("renamed")}).status == 1
    answer(stack, "DELETE", "networks", lambda carry_out: press_control_c())
    stack.destroy()
    answer(stack, "DELETE", "networks", refuse)
    stack.destroy()
    mend(stack)
    assert "did not finish updating it" in stack.apply({"net": NETWORK}).out
    assert stack.cloud.names("networks") == ["net"]


def test_going_back_after_an_unfinished_update_puts_value_specs_back(stack):
    stack.apply({"net": network("net", value_specs={"mtu": 1400})})
    answer(stack, "PUT", "networks", lambda carry_out: carry_out() and None)
    assert stack.apply({"net": network("net", value_specs={"mtu": 1300})}).status == 1
    mend(stack)
    assert stack.apply({"net": network("net", value_specs={"mtu": 1400})}).status == 0
    assert stack.cloud.named("networks", "net")["mtu"] == 1400


def test_going_back_after_a_refused_update_sends_no_value_specs(stack):
    stack.apply({"net": network("net", value_specs={"once": 1})})
    answer(stack, "PUT", "networks", refuse)
    assert stack.apply({"net": network("net", value_specs={"once": 2})}).status == 1
    assert stack.apply({"net": network("net", value_specs={"once": 1})}).status == 0


def test_what_was_begun_cannot_be_given_an_external_id(stack):
    theirs = stack.cloud.add("networks", {"name": "theirs"})
    answer(stack, "PUT", "tags", lambda carry_out: None)
    assert stack.apply({"net": network("net", tags=["a"])}).status == 1
    done = stack.apply({"net": {"type": "OS::Neutron::Net", "external_id": theirs["id"]}})
    assert (done.status, stack.cloud.writes) == (1, [])
    assert "`external_id` cannot be added" in done.err
    assert stack.destroy().status == 0
    assert stack.cloud.names("networks") == ["theirs"]


@pytest.mark.parametrize("stopped_at", ["DELETE", "POST"])
def test_a_deletion_that_was_called_off_leaves_no_snapshot_for_a_later_one_to_trust(
    stack, monkeypatch, press_control_c, stopped_at
):
    def save_snapshot(self, job):
        body = {"name": job.record.generated_name, "network_id": None}
        made = job.make_snapshot(neutron.PORTS, lambda: neutron.PORTS.create(job.cloud, body))
        neutron.PORTS.require(job.cloud, made["id"])

    # There is no Cinder here, so a port stands for the snapshot of a network.
    monkeypatch.setattr(neutron.Net, "takes_snapshots", True)
    monkeypatch.setattr(neutron.Net, "save_snapshot", save_snapshot)
    stack.write("saved.yaml", template({"net": NETWORK | {"deletion_policy": "Retain"}}))
    plan = stack.heatc("compile", "saved.yaml").out
    stack.write("plan.json", plan.replace('"Retain"', '"Snapshot"'))
    apply = ("apply", "plan.json", "--name", "shop", "--yes", "--skip-cloud-check")
    assert stack.heatc(*apply).status == 0
    if stopped_at == "DELETE":
        answer(stack, "DELETE", "networks", refuse)
    else:
        answer(stack, "POST", "ports", lambda carry_out: press_control_c() or carry_out())
    assert stack.destroy().status != 0
    mend(stack)
    assert stack.heatc(*apply).status == 0
    earlier = len(stack.cloud.things["ports"])
    assert stack.destroy().status == 0
    assert len(stack.cloud.things["ports"]) == earlier + 1 > 1


def test_a_retained_resource_loses_its_policy_only_by_agreement(stack):
    stack.apply({"net": NETWORK | {"deletion_policy": "Retain"}})
    assert stack.apply({"net": NETWORK}, "--format", "text").status == 2
    assert stack.destroy().status == 0
    assert stack.cloud.names("networks") == ["net"]
