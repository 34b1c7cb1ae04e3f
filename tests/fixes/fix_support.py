"""Templates with their faults marked, and a way to run the fixes on them."""

import re
import textwrap

HOT = "heat_template_version: 2021-04-16\n"
AWS = "AWSTemplateFormatVersion: '2010-09-09'\n"
# `address` can be bound before `interface` is there.
RACE = HOT + textwrap.dedent("""\
    resources:
      net: {type: OS::Neutron::Net}
      subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}}
      router: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: public}}}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
      port: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
    """)  # noqa: E501
BOUND = "{floating_network: public, port_id: {get_resource: port}}"
_CHANGE = re.compile("«(.*?)→(.*?)»", re.DOTALL)


def sides(text):
    """The text before and after, where each change is written as `«old→new»`."""
    return _CHANGE.sub(r"\1", text), _CHANGE.sub(r"\2", text)


def hot(text):
    return HOT + textwrap.dedent(text).lstrip("\n")


def aws(text):
    return AWS + textwrap.dedent(text).lstrip("\n")


def race(text):
    return RACE + textwrap.indent(textwrap.dedent(text).lstrip("\n"), "  ").replace("BOUND", BOUND)


def fixed(heatc, path, *flags):
    """The file after `--fix`, which a second `--fix` must leave alone."""
    heatc("check", "--fix", *flags)
    once = path.read_bytes()
    assert "fixed 0 findings" in heatc("check", "--fix", *flags).err
    assert path.read_bytes() == once
    return once.decode()
