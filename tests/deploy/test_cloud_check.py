"""What the check before a deploy refuses, with a recorded snapshot in place of a fresh one."""

from pathlib import Path

import attrs
import pytest
from deploy_support import NETWORK, stack_fixture, template  # noqa: F401

from heatc.catalog import snapshot
from heatc.cli import apply_check

RECORDED = Path(__file__).parents[1] / "cloud/released/snapshot-1.0.json"


@pytest.fixture
def apply(stack, monkeypatch):
    def take(cloud, parts):
        whole = snapshot.loads(RECORDED.read_text())
        return attrs.evolve(whole, **dict.fromkeys({*apply_check.QUICK_PARTS} - parts))

    def run(resources):
        stack.write("main.yaml", template(resources))
        return stack.heatc("apply", "main.yaml", "--name", "shop", "--yes")

    monkeypatch.setattr(apply_check, "take_snapshot", take)
    return run


def port_on(network):
    return {"type": "OS::Neutron::Port", "properties": {"network": network}, "depends_on": "net"}


def test_a_name_that_nothing_has_is_refused(stack, apply):
    done = apply({"net": NETWORK, "port": port_on("privat")})
    assert (done.status, stack.cloud.writes) == (1, [])
    assert "`port`: the cloud has no network `privat`" in done.err


def test_a_name_is_not_missed_while_what_has_it_is_made_again(stack, apply):
    assert apply({"net": NETWORK}).status == 0
    stack.cloud.things["networks"].clear()
    done = apply({"net": NETWORK, "port": port_on({"get_attr": ["net", "name"]})})
    assert done.status == 0, done.err


def test_a_rename_hides_no_other_missing_name(stack, apply):
    assert apply({"net": NETWORK}).status == 0
    renamed = {"type": "OS::Neutron::Net", "properties": {"name": "renamed"}}
    done = apply({"net": renamed, "good": port_on("renamed"), "bad": port_on("privat")})
    assert "no network `privat`" in done.err
    assert "for 1 reason" in done.err
