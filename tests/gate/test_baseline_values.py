"""A baseline tells a new bad value from an old one, but not new words from old ones."""

import json
import os
from pathlib import Path

import pytest
from gate_support import TYPO, check, template

BASELINE = Path("heatc-baseline.json")
ADDRESS = {"network": "inside", "fixed_ips": [{"ip_address": {"get_param": "address"}}]}


def port(write, address, **declared):
    parameters = {"address": {"type": "string", **declared}}
    write("main.yaml", template(parameters, nic=("OS::Neutron::Port", ADDRESS)))
    write("main.env", f"parameters:\n  address: {address}\n")


def volume(write, size):
    write("main.yaml", template(disk=("OS::Cinder::Volume", {"size": size})))


def typed(write, name):
    write("main.yaml", template(a=name))


def restate(**fields):
    stored = json.loads(BASELINE.read_text("utf-8"))
    (finding,) = stored["findings"]
    finding.update(fields)
    BASELINE.write_text(json.dumps(stored), "utf-8")


@pytest.mark.parametrize(
    ("stack", "old", "new"),
    [
        (port, "FILL IN", "10.0.0.300"),
        (port, "10.0.0.3000", "10.0.0.300"),
        (volume, 0, -5),
        (typed, "OS::Neutron::Nett", "OS::Neutron::Prot"),
    ],
)
def test_another_bad_value_is_a_new_finding(write, heatc, stack, old, new):
    stack(write, old)
    heatc("check", "--write-baseline")
    assert check(heatc).status == 0
    stack(write, new)
    assert check(heatc).status == 1


@pytest.mark.parametrize(
    ("message", "excuses_another"),
    [
        ('"FILL IN" is no address of `OS::Neutron::Port`, which has 4 parts', False),
        ("`FILL IN` will not do for `ip_address`", True),
        ("this is no address", True),
        ('property `ip_address` of `Port` is "FILL IN", which is not an IP address', False),
    ],
)
def test_other_words_still_excuse_the_same_value(write, heatc, message, excuses_another):
    port(write, "FILL IN")
    heatc("check", "--write-baseline")
    restate(message=message)
    assert check(heatc).status == 0
    port(write, "10.0.0.300")
    assert (check(heatc).status == 0) == excuses_another


def test_a_limit_that_a_release_changes_is_no_new_value(write, heatc):
    volume(write, 0)
    (found,) = check(heatc).diagnostics
    heatc("check", "--write-baseline")
    restate(message=found["message"].replace("least 1", "least 2"))
    assert check(heatc).status == 0


def test_nothing_of_a_secret_is_stored(write, heatc):
    texts = set()
    for secret in ("hunter2", "address"):
        port(write, secret, hidden=True)
        heatc("check", "--write-baseline")
        texts.add(BASELINE.read_text("utf-8"))
    (text,) = texts
    assert len(json.loads(text)["findings"]) == 1


def test_an_entry_may_name_a_template_by_its_link(write, heatc):
    write("stacks/site.yaml", TYPO)
    os.symlink("stacks/site.yaml", "main.yaml")
    heatc("check", "main.yaml", "--write-baseline")
    restate(file="main.yaml")
    assert check(heatc, "main.yaml").status == 0
