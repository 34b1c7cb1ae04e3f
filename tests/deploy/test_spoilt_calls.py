"""Calls whose answers are lost, late or refused for now."""

import itertools
import threading
import uuid

import pytest
from deploy_support import NETWORK, port, stack_fixture  # noqa: F401
from small_neutron import refusal

from heatc.deploy.calls import Client

SITE = {"net": NETWORK, "port": port()}


def spoil(stack, wanted_method, how, times=1):
    """The first calls with that method to each path go through `how`."""
    seen = []

    def meddle(method, path, carry_out):
        if method != wanted_method or "tokens" in path or seen.count(path) >= times:
            return carry_out()
        seen.append(path)
        return how(carry_out)

    stack.cloud.meddle = meddle


SPOILERS = {
    "the answer is lost": lambda carry_out: carry_out() and None,
    "the call is lost": lambda carry_out: None,
    "503 after the work": lambda carry_out: carry_out() and refusal(503, "down"),
    "503 before the work": lambda carry_out: refusal(503, "down"),
}


@pytest.mark.parametrize("how", SPOILERS)
def test_nothing_is_made_twice_or_left_behind(stack, how):
    spoil(stack, "POST", SPOILERS[how])
    assert stack.apply(SITE).status == 0
    assert (stack.cloud.names("networks"), stack.cloud.names("ports")) == (["net"], ["port"])
    spoil(stack, "DELETE", SPOILERS[how])
    assert stack.destroy().status == 0
    assert stack.cloud.things == {"networks": {}, "ports": {}}


def test_what_a_call_makes_after_it_was_given_up_is_deleted(stack):
    late = []
    spoil(stack, "POST", lambda carry_out: late.append(carry_out))
    stack.apply({"net": NETWORK})
    late[0]()
    assert stack.cloud.names("networks") == ["net", "net"]
    assert stack.apply({"net": NETWORK}).status == 0
    assert stack.cloud.names("networks") == ["net"]


def test_a_token_that_has_run_out_is_renewed(stack):
    spoil(stack, "POST", lambda carry_out: refusal(401, "log in again"), times=2)
    assert stack.apply({"net": NETWORK}).status == 0
    assert stack.cloud.names("networks") == ["net"]


def test_retry_after_is_honoured(stack, monkeypatch):
    pauses = []
    monkeypatch.setattr(Client, "pause", lambda self, seconds: pauses.append(seconds))
    spoil(stack, "POST", lambda carry_out: refusal(429, "slowly", Retry_After=7))
    assert stack.apply({"net": NETWORK}).status == 0
    assert max(pauses) == 7


def test_a_service_that_stays_down_fails_the_step_and_the_next_run_goes_on(stack):
    spoil(stack, "POST", SPOILERS["503 before the work"], times=99)
    done = stack.apply(SITE)
    assert done.status == 1
    assert "Neutron answered 503: down" in done.err
    spoil(stack, "none", None)
    assert stack.apply(SITE).status == 0
    assert (stack.cloud.names("networks"), stack.cloud.names("ports")) == (["net"], ["port"])


def test_what_cannot_be_deleted_stays_in_the_state(stack):
    stack.apply(SITE)
    net = stack.cloud.named("networks", "net")
    theirs = stack.cloud.add("ports", {"name": "theirs", "network_id": net["id"]})
    done = stack.destroy()
    assert done.status == 1
    assert "the network has ports" in done.err
    assert [one["address"] for one in stack.shown()["resources"]] == ["net"]
    del stack.cloud.things["ports"][theirs["id"]]
    assert stack.destroy().status == 0


def rule(protocol):
    shared = {"security_group": str(uuid.UUID(int=1)), "description": "alike"}
    return {"type": "OS::Neutron::SecurityGroupRule", "properties": shared | {"protocol": protocol}}


def test_a_rule_whose_call_is_lost_is_not_mistaken_for_its_sibling(stack):
    def meddle(method, path, carry_out):
        if method != "POST" or "rules" not in path or next(calls) > 1:
            return carry_out()
        # Both have looked at what is there before either is made.
        reply = carry_out() if both_sent.wait(60) else None
        both_sent.wait(60)
        return reply

    calls, both_sent = itertools.count(), threading.Barrier(2)
    rules = stack.cloud.things["security_group_rules"] = {}
    stack.cloud.meddle = meddle
    done = stack.apply({"one": rule("tcp"), "other": rule("udp")})
    assert done.status == 0, done.err
    assert {one["id"] for one in stack.shown()["resources"]} == {*rules}
    assert len(rules) == 2


def test_looking_for_a_lost_rule_passes_over_what_another_resource_has_made(stack):
    rules = stack.cloud.things["security_group_rules"] = {}
    spoil(stack, "POST", SPOILERS["the call is lost"], times=99)
    assert stack.apply({"one": rule("icmp")}).status == 1
    spoil(stack, "none", None)
    assert stack.apply({"other": rule("gre")}).status == 0
    assert [one["protocol"] for one in rules.values()] == ["gre"]
