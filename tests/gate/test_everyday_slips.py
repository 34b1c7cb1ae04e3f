"""Files that a slip of the pen must not hide from a search."""

import pytest


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("resources: {net: {type: OS::Neutron::Net}}", "bad-version"),
        ("parameter_default: {size: 1}", "unknown-key"),
    ],
)
def test_a_slip_does_not_hide_a_file(write, heatc, text, code):
    write("main.yaml", "heat_template_version: 2021-04-16")
    write("other.yaml", text)
    assert f"error[{code}]" in heatc("check").out


def test_changed_without_files_is_not_a_pass(write, heatc):
    write("main.yaml", "heat_template_version: 2021-04-16")
    assert heatc("check", "--changed").status == 2
