"""What the runner does for a rule that has no code of its own for it."""

import json

import pytest

from heatc.catalog.inventory import Inventory
from heatc.catalog.snapshot import Named, Snapshot
from heatc.model.views import index
from heatc.rules import runner
from heatc.rules.addresses import address_in, range_in
from heatc.rules.loading import ANY_STACK, every_rule, rules_for
from heatc.rules.rule import DECLARED, Finding, note, resource_rule, service_of

PORT = "OS::Neutron::Port"


@resource_rule("outside", PORT, severity="error")
def outside(port):
    """An address is outside its subnet."""
    for entry in port["fixed_ips"]:
        if subnet := port.referent(entry["subnet"]):
            given = entry["ip_address"]
            address, within = address_in(given), range_in(subnet["cidr"])
            if address and within and address not in within:
                # Careless on purpose: `address` is plain data, and may be made of a secret.
                related = [note(f"not in {within}, {address}", subnet)]
                yield Finding(given, f"{address} is outside", f"change {address}", related)


@index(PORT)
def by_name(port):
    yield port["name"].identity, None


@resource_rule("same-name", PORT, severity="error")
def same_name(port):
    """Two ports have one name."""
    name = port["name"]
    first = name.is_set and next(port.find(by_name, name.identity))
    if first and first.resource != port:
        yield Finding(name, f"{first.resource.address} is called {name} too")


@resource_rule("waits", "OS::Neutron::Net", severity="error")
def waits(network):
    """A network waits for a port."""
    for match in network.find(by_name, None):
        if network.waits_for(match.resource):
            yield Finding(network, "it waits")


HEAD = """heat_template_version: 2021-04-16
parameters:
  open: {type: boolean}
  unset: {type: boolean, default: false}
  hidden: {type: string, hidden: true, default: 10.9.9.9}
  some: {type: string, constraints: [allowed_values: [10.0.0.5, 10.7.0.1]]}
  none: {type: string, constraints: [allowed_values: [10.8.0.5, 10.7.0.1]]}
conditions: {open: {get_param: open}, unset: {get_param: unset}}
resources:
  subnet: {type: OS::Neutron::Subnet, properties: {network: n, cidr: 10.0.0.0/24}}
"""


def port(address="10.0.0.5", more="", key="subnet"):
    entry = f"{{{key}: {{get_resource: subnet}}, ip_address: {address}}}"
    return f"{{type: {PORT}, {more}properties: {{network: n, fixed_ips: [{entry}]}}}}"


def named(name, condition="true"):
    return f"{{type: {PORT}, condition: {condition}, properties: {{network: n, name: {name}}}}}"


@pytest.fixture
def check(write, heatc, monkeypatch):
    monkeypatch.setattr(runner, "rules_for", lambda *_: DECLARED[__name__])

    def check(head=HEAD, **resources):
        write("main.yaml", head + "".join(f"  {k}: {v}\n" for k, v in resources.items()))
        return json.loads(heatc("check", "main.yaml", "--format", "json").out)["diagnostics"]

    return check


def said(found):
    return [(one["severity"], one["message"]) for one in found]


def test_a_sound_resource_is_clean(check):
    assert check(a=port()) == []


def test_an_older_name_of_a_property_is_seen_through(check):
    assert said(check(a=port("10.1.0.1", key="subnet_id"))) == [("error", "10.1.0.1 is outside")]


def test_a_fault_in_both_arms_is_an_error_in_each(check):
    found = check(a=port("{if: [open, 10.1.0.1, 10.2.0.1]}"))
    assert said(found) == [("error", "10.1.0.1 is outside"), ("error", "10.2.0.1 is outside")]
    assert found[1]["column"] - found[0]["column"] == len("10.1.0.1, ")


def test_a_fault_in_one_arm_names_its_condition(check):
    found = check(a=port("{list_join: [., ['10', {if: [open, '0', '3']}, '0.9']]}"))
    assert said(found) == [("warning", "10.3.0.9 is outside, when condition `open` is false")]


def test_a_switched_off_resource_gets_a_warning(check):
    found = check(a=port("10.1.0.1", "condition: unset, "))
    assert said(found) == [("warning", "10.1.0.1 is outside, when condition `unset` is true")]


def test_allowed_values_count_only_if_all_fail(check):
    assert check(a=port("{get_param: some}")) == []
    assert [one["severity"] for one in check(a=port("{get_param: none}"))] == ["error"]


def test_many_open_conditions_hide_no_certain_fault(check):
    parameters = "".join(f"  p{n}: {{type: boolean}}\n" for n in range(12))
    entry = "{subnet: {get_resource: subnet}, ip_address: %s}"
    entries = [entry % "10.1.0.1"]
    entries += [
        entry % f"{{if: [{{get_param: p{n}}}, 10.0.0.{n + 2}, 10.0.0.99]}}" for n in range(12)
    ]
    resource = f"{{type: {PORT}, properties: {{network: n, fixed_ips: [{', '.join(entries)}]}}}}"
    head = HEAD.replace("parameters:\n", f"parameters:\n{parameters}")
    assert said(check(head, a=resource)) == [("error", "10.1.0.1 is outside")]


def test_members_of_a_group_give_one_finding_with_its_way_there(check, write):
    write(
        "kid.yaml",
        f"""
        heat_template_version: 2021-04-16
        parameters: {{subnet: {{type: string}}, address: {{type: string}}}}
        resources:
          port: {port("{get_param: address}").replace("get_resource", "get_param")}
        """,
    )
    member = (
        "{type: kid.yaml, properties: {subnet: {get_resource: subnet}, address: 10.1.0.%index%}}"
    )
    group = f"{{type: OS::Heat::ResourceGroup, properties: {{count: 3, resource_def: {member}}}}}"
    (found,) = check(group=group)
    assert (found["file"], found["severity"]) == ("kid.yaml", "error")
    notes = [one["message"] for one in found["related"]]
    assert notes[1:] == ["`address` gets its value here", "inside `group/0`"]


def test_a_careless_rule_cannot_print_a_secret(check):
    found = check(a=port("{get_param: hidden}"))
    assert [one["severity"] for one in found] == ["error"]
    assert found[0]["message"].startswith("an address is outside its subnet;")
    assert "10.9" not in json.dumps(found)


def test_a_view_masks_a_secret_and_keeps_the_message(check):
    found = check(a=named("{get_param: hidden}"), b=named("{get_param: hidden}"))
    assert said(found) == [("error", "a is called ****** too")]


def test_resources_that_never_exist_together_do_not_clash(check):
    assert check(a=named("x", "open"), b=named("x", "{not: open}")) == []


def test_a_clash_is_as_certain_as_the_other_resource(check):
    assert said(check(a=named("x", "open"), b=named("x"))) == [
        ("warning", "a is called x too, when condition `open` is true")
    ]
    either = check(a=named("x", "open"), b=named("x", "{not: open}"), c=named("x"))
    assert [one["severity"] for one in either] == ["error"]


def test_a_conditional_resource_that_must_fail_does_so_in_the_plan(check, heatc):
    check(a=port("10.1.0.1", "condition: open, "))
    assert heatc("compile", "main.yaml", "-o", "plan.json").status == 0
    values = ("-P", "some=10.0.0.5", "-P", "none=10.8.0.5")
    assert heatc("run", "plan.json", "--simulate", "-P", "open=false", *values).status == 0
    done = heatc("run", "plan.json", "--simulate", "-P", "open=true", *values)
    assert "failed a: 10.1.0.1 is outside" in done.out


NOTHING_KNOWN = Snapshot(taken_at="2026-01-01T00:00:00Z", project=Named(name="shop", id="p1"))


@pytest.mark.parametrize(
    "rule", [one for one in every_rule() if one.kind == "resource"], ids=lambda one: one.name
)
def test_each_rule_is_loaded_for_each_of_its_types(rule):
    # This one can only tell the VPC of what the stack itself makes.
    beside = ["AWS::EC2::Subnet"] if rule.name == "vpcs-mixed" else []
    needs_snapshot = rule.check.__module__.startswith("heatc.rules.cloud")
    cloud = Inventory(NOTHING_KNOWN) if needs_snapshot else None
    for type_name in rule.subjects or [f"Any::{ANY_STACK}::Type"]:
        loaded = [*rules_for("heat", [type_name], cloud), *rules_for("aws", [type_name, *beside])]
        assert rule in loaded, f"its file's name must start with `{service_of(type_name)}`"


def test_rules_of_other_services_are_not_loaded():
    types = {name for rule in rules_for("heat", [PORT]) for name in rule.subjects}
    assert PORT in types
    assert "OS::Trove::Instance" not in types


@pytest.mark.parametrize(
    ("name", "severities"),
    [
        ("{get_resource: a}", ["error"]),
        ("{if: [open, {get_resource: a}, x]}", ["warning"]),
        ("{if: [open, {get_resource: a}, {get_attr: [a, name]}]}", ["error"]),
        ("{if: [unset, {get_resource: a}, x]}", []),
    ],
)
def test_an_edge_under_an_open_condition_is_not_certain(check, name, severities):
    found = check(a=port(), b=f"{{type: OS::Neutron::Net, properties: {{name: {name}}}}}")
    assert [one["severity"] for one in found] == severities


def test_todays_secret_puts_no_failure_in_the_plan(check, heatc):
    address = "{if: [{equals: [{get_param: hidden}, 10.9.9.9]}, 10.1.0.1, 10.0.0.5]}"
    assert said(check(a=port(address, "condition: open, ")))[0][0] == "warning"
    assert '"fail"' not in heatc("compile", "main.yaml").out
    check(a=port("10.1.0.1", "condition: open, "))
    assert '"fail"' in heatc("compile", "main.yaml").out
