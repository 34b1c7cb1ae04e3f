"""What stays Unknown: inputs, conditions, groups' members and secrets."""

import json

import pytest
from preview_support import actions, change, compile_pair, preview_of

OPEN_CONDITION = """
    parameters: {big: {type: boolean}}
    conditions: {big: {get_param: big}, small: {not: big}}
"""
OPEN_GROUP = """
    parameters: {n: {type: number}}
    resources:
      g:
        type: OS::Heat::ResourceGroup
        properties:
          count: COUNT
          resource_def: {type: OS::Neutron::Net, properties: {name: NAME%index%}}
      all: {type: OS::Heat::Value, properties: {value: {get_attr: [g, refs]}}}
"""
SECRET = """
    parameters:
      word: {type: string, hidden: true}
      table: {type: json, hidden: true}
    resources:
      net: {type: OS::Neutron::Net}
      config:
        type: OS::Heat::SoftwareConfig
        properties:
          config: {list_join: [" ", [{get_resource: net}, {get_param: word}]]}
      echo: {type: OS::Heat::Value, properties: {value: {get_attr: [config, config]}}}
      table_: {type: OS::Heat::Value, properties: {value: {get_param: table}}}
      group:
        type: OS::Heat::SoftwareDeploymentGroup
        properties: {servers: {get_param: table}}
"""
SECRETS = "parameters: {word: «swordfish¦opensesame», table: {«walrus¦narwhal»: «tusk¦horn»}}"


@pytest.fixture
def preview(heatc, tmp_path):
    def preview(main, *flags, compiling=(), **files):
        files = {f"{name}.yaml": text for name, text in {"main": main, **files}.items()}
        return preview_of(heatc, files, tmp_path, *flags, compiling=compiling)[1]

    return preview


def test_an_input_with_no_value_is_assumed_unchanged(preview):
    found = preview("""
        parameters: {name: {type: string}}
        resources:
          a: {type: OS::Heat::SoftwareConfig, properties: {config: {get_param: name}}}
          b:
            type: OS::Heat::SoftwareConfig
            properties: {config: {list_join: ["", [«a¦b», {get_param: name}]]}}
    """)
    assert actions(found) == {"a": "none", "b": "replace"}
    assert found["assumptions"] == ["inputs with no value are assumed unchanged: `name`"]
    (difference,) = change(found, "b")["differences"]
    assert (difference["old"], difference["new"]) == ("a<input name>", "b<input name>")


@pytest.mark.parametrize(
    ("flags", "action"), [((), "may_replace"), (("-P", "n=x"), "none"), (("-P", "n=y"), "replace")]
)
def test_a_value_settles_an_input_that_only_one_plan_has(preview, flags, action):
    main = """
        parameters: {n: {type: string«, default: x¦»}}
        resources:
          a: {type: OS::Heat::SoftwareConfig, properties: {config: {get_param: n}}}
    """
    assert actions(preview(main, *flags)) == {"a": action}


def test_an_input_that_breaks_the_new_plan_is_a_refusal(preview):
    main = """
        parameters: {n: {type: number}}
        resources:
          a: {type: OS::Heat::RandomString, properties: {length: «8¦{get_param: n}»}}
    """
    (refusal,) = preview(main, "-P", "n=9999")["refusals"]
    assert refusal["certain"] and refusal["address"] == "a" and "512" in refusal["reason"]


def test_conditions_that_stay_unknown(preview):
    main = f"""{OPEN_CONDITION}
    resources:
      same: {{type: OS::Neutron::Net, condition: big}}
      edited: {{type: OS::Neutron::Net, condition: big, properties: {{name: «a¦b»}}}}
      flipped: {{type: OS::Neutron::Net, condition: «big¦small»}}
      freed: {{type: OS::Neutron::Net«, condition: big¦»}}
      «gone¦added»: {{type: OS::Neutron::Net, condition: big}}
      arm: {{type: OS::Heat::Value, properties: {{value: {{if: [big, «1¦2», 3]}}}}}}
      arms: {{type: OS::Heat::Value, properties: {{value: {{if: [big, «1¦2», «3¦4»]}}}}}}
    """
    assert {
        one["address"]: (one["action"], *one["outcomes"]) for one in preview(main)["changes"]
    } == {
        "same": ("none", "none"),
        "edited": ("update", "none", "update"),
        "flipped": ("may_replace", "none", "create", "delete"),
        "freed": ("may_update", "none", "create"),
        "gone": ("delete", "none", "delete"),
        "added": ("create", "none", "create"),
        "arm": ("may_update", "none", "update"),
        "arms": ("update", "update"),
    }
    assert actions(preview(main, "-P", "big=false")) == {
        "flipped": "create",
        "freed": "create",
        "arm": "none",
        "arms": "update",
    }


@pytest.mark.parametrize(("edit", "action"), [("x", "none"), ("«x¦y»", "may_replace")])
def test_resources_that_only_seem_to_read_each_other(preview, edit, action):
    found = preview(f"""{OPEN_CONDITION}
    resources:
      a:
        type: OS::Heat::SoftwareConfig
        properties: {{config: {{if: [big, {{get_resource: b}}, {edit}]}}}}
      b:
        type: OS::Heat::SoftwareConfig
        properties: {{config: {{if: [big, z, {{get_resource: a}}]}}}}
    """)
    assert actions(found) == {"a": action, "b": action}


@pytest.mark.parametrize(
    ("count", "name", "expected"),
    [
        ("{get_param: n}", "a", {"g/*": "none", "all": "none"}),
        ("{get_param: n}", "«a¦b»", {"g/*": "update", "all": "none"}),
        ("«1¦{get_param: n}»", "a", {"g/*": "create", "g/0": "may_replace", "all": "may_update"}),
        ("«{get_param: n}¦1»", "a", {"g/*": "delete", "g/0": "may_update", "all": "may_update"}),
    ],
)
def test_a_group_of_unknown_size(preview, count, name, expected):
    assert actions(preview(OPEN_GROUP.replace("COUNT", count).replace("NAME", name))) == expected


def test_a_value_expands_a_group(preview):
    main = OPEN_GROUP.replace("COUNT", "«1¦{get_param: n}»").replace("NAME", "a")
    assert actions(preview(main, "-P", "n=2")) == {"g/0": "none", "g/1": "create", "all": "update"}


def test_secrets_that_the_plans_lack_are_assumed_unchanged(preview):
    found = preview(SECRET, env=SECRETS)
    assert set(actions(found).values()) == {"none"}
    assert found["assumptions"] == [
        "hidden values that the plans do not hold are assumed unchanged: `word` and `table`"
    ]


@pytest.mark.parametrize("form", ["text", "json", "markdown"])
def test_embedded_secrets_are_compared_but_never_shown(heatc, tmp_path, form):
    files = {"main.yaml": SECRET, "env.yaml": SECRETS}
    plans = compile_pair(heatc, files, tmp_path, "--embed-secrets")
    done = heatc("diff", *plans, "--format", form)
    assert "******" in done.out and "assumed" not in done.out
    for word in ("swordfish", "opensesame", "walrus", "narwhal", "tusk", "horn"):
        assert word not in done.out + done.err
    if form == "json":
        found = actions(json.loads(done.out))
        assert (found["config"], found["echo"], found["table_"]) == ("replace", "update", "update")


def test_a_secret_in_one_plan_alone_is_assumed_unchanged(heatc, tmp_path):
    files = {"main.yaml": SECRET, "env.yaml": SECRETS}
    old, _ = compile_pair(heatc, files, tmp_path)
    bare = old.rename(tmp_path / "bare.json")
    _, new = compile_pair(heatc, files, tmp_path, "--embed-secrets")
    done = heatc("diff", bare, new)
    assert done.out.endswith("`word` and `table`\n5 unchanged.\n")


def test_a_value_that_has_become_hidden_is_masked_on_both_sides(preview):
    main = """
        parameters: {word: {type: string, hidden: «false¦true»}}
        resources:
          a: {type: OS::Heat::Value, properties: {value: [{get_param: word}«¦, more»]}}
    """
    found = preview(main, env="parameters: {word: swordfish}", compiling=["--embed-secrets"])
    assert actions(found) == {"a": "update"} and "swordfish" not in json.dumps(found)


def test_a_refusal_that_depends_on_the_cloud_does_not_fail(heatc, tmp_path):
    main = """
        resources:
          p: {type: OS::Neutron::Port, properties: {network: «a¦b»}}
          t: {type: OS::Neutron::Trunk, properties: {port: {get_attr: [p, device_id]}}}
    """
    status, found = preview_of(heatc, {"main.yaml": main}, tmp_path)
    assert status == 0
    assert found["refusals"] == [
        {"address": "t", "reason": "property `port` is immutable", "certain": False}
    ]


def test_a_newly_immutable_parameter_is_assumed_unchanged(preview):
    found = preview("parameters: {size: {type: string, default: a, immutable: «false¦true»}}")
    assert not found["refusals"] and "newly immutable" in found["assumptions"][0]


def test_a_deployment_is_replaced_by_the_inputs_that_its_config_marks(preview):
    found = preview("""
        resources:
          c:
            type: OS::Heat::SoftwareConfig
            properties: {inputs: [{name: a, replace_on_change: true}, {name: b}]}
          marked:
            type: OS::Heat::SoftwareDeployment
            properties: {server: s, config: {get_resource: c}, input_values: {a: «1¦2»}}
          other:
            type: OS::Heat::SoftwareDeployment
            properties: {server: s, config: {get_resource: c}, input_values: {a: 1, b: «1¦2»}}
    """)
    assert actions(found) == {"c": "none", "marked": "replace", "other": "update"}


def test_a_remote_stack_is_always_updated_and_replaced_in_a_new_region(preview):
    found = preview("""
        resources:
          same: {type: OS::Heat::Stack, properties: {template: "heat_template_version: rocky"}}
          moved:
            type: OS::Heat::Stack
            properties: {template: "heat_template_version: rocky", context: {region_name: «a¦b»}}
    """)
    assert actions(found) == {"same": "update", "moved": "replace"}


def test_a_type_with_no_schema_may_be_replaced(preview):
    main = "resources: {a: {type: My::A, properties: {x: «1¦2»}}, b: {type: My::A}}"
    found = preview(main, compiling=["--allow-type", "My::*"])
    assert actions(found) == {"a": "may_replace", "b": "none"}
