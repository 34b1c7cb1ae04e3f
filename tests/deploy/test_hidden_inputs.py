"""The ways round by which a hidden input might reach the state or the terminal."""

import base64
from pathlib import Path

import pytest
from deploy_support import stack_fixture  # noqa: F401
from small_neutron import refusal

HIDDEN = {"key": {"type": "string", "hidden": True}}
KEY = {"get_param": "key"}


def apply(stack, resources, key, **sections):
    return stack.apply(resources, "--yes", "-P", f"key={key}", parameters=HIDDEN, **sections)


def seen(stack, done):
    state = Path(".heatc/shop.db")
    stored = state.read_text("latin-1") + str(stack.shown()) if state.exists() else ""
    return done.out + done.err + stored


def test_a_hidden_external_id_is_not_stored_and_its_change_is_refused(stack):
    first, second = (stack.cloud.add("networks", {"name": name})["id"] for name in "ab")
    resources = {"net": {"type": "OS::Neutron::Net", "external_id": KEY}}
    outputs = {"name": {"value": {"get_attr": ["net", "show", "name"]}}}
    for key, status in ((first, 0), (first, 0), (second, 1)):
        done = apply(stack, resources, key, outputs=outputs)
        assert done.status == status, done.err
        assert first not in seen(stack, done)
    assert "`external_id` cannot be" in done.err


def test_an_error_before_the_preview_does_not_quote_a_secret(stack):
    stack.cloud.meddle = lambda method, path, carry_out: (
        refusal(403, f"not for you: {path}") if "networks" in path else carry_out()
    )
    done = apply(stack, {"net": {"type": "OS::Neutron::Net", "external_id": KEY}}, "hunter2")
    assert "not for you" in done.err
    assert "hunter2" not in seen(stack, done)


@pytest.mark.parametrize("source", ["config", "mime"])
def test_a_config_that_respells_a_secret_is_a_secret(stack, source):
    parts = [{"config": {"get_resource": "config"}}]
    text = {"get_attr": [source, "config"]}
    resources = {
        "config": {"type": "OS::Heat::CloudConfig", "properties": {"cloud_config": {"key": KEY}}},
        "mime": {"type": "OS::Heat::MultipartMime", "properties": {"parts": parts}},
        "net": {"type": "OS::Neutron::Net", "properties": {"value_specs": {"data": text}}},
    }
    outputs = {"text": {"value": text}, "live": {"value": {"get_attr": ["net", "mtu"]}}}
    for key in ("hunter2\nline two", "hunter2\nline two", "hunter2\nline three"):
        done = apply(stack, resources, key, outputs=outputs)
        assert done.status == 0, done.err
        assert "hunter2" not in seen(stack, done)
    [made] = stack.cloud.things["networks"].values()
    assert "three" in made["data"]


def test_a_config_without_a_secret_is_shown(stack):
    plain = {"type": "OS::Heat::CloudConfig", "properties": {"cloud_config": {"key": "plain"}}}
    outputs = {"text": {"value": {"get_attr": ["config", "config"]}}, "key": {"value": KEY}}
    assert "key: plain" in apply(stack, {"config": plain}, "hunter2", outputs=outputs).out


def test_an_error_does_not_quote_encoded_data(stack):
    encoded = base64.b64encode(b"password: hunter2\n" * 20).decode()
    stack.cloud.meddle = lambda method, path, carry_out: (
        refusal(400, f"'{encoded}' is too long") if "networks" in path else carry_out()
    )
    done = stack.apply({"net": {"type": "OS::Neutron::Net"}})
    assert "is too long" in done.err
    assert encoded[:24] not in done.err
