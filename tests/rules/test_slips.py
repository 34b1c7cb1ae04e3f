"""Slips that are easy to misjudge, and that one cause gives one message."""

import json

import pytest

HOT = "heat_template_version: 2021-04-16\n"


@pytest.fixture
def check(write, heatc):
    def check(main, env=None, **nested):
        for name, text in {"main": main, **nested}.items():
            write(f"{name}.yaml", HOT + text)
        flags = ["-e", write("env.yaml", env)] if env else []
        done = heatc("check", "main.yaml", *flags, "--format", "json")
        return json.loads(done.out)["diagnostics"]

    return check


def kinds(found):
    return [(one["severity"], one["code"]) for one in found]


def test_unknown_key_of_an_output_is_an_error_in_a_nested_template(check):
    part = "outputs: {a: {Description: x, value: 1}}"
    found = check("resources: {p: {type: part.yaml}}", part=part)
    assert kinds(found) == [("error", "unknown-key")]


def test_blank_default_is_blamed_once(check):
    part = "parameters: {zone: {type: string, default: a}}"
    main = "resources: {a: {type: one.yaml}, b: {type: two.yaml}}"
    (found,) = check(main, "parameter_defaults:\n  zone:\n", one=part, two=part)
    assert (found["file"], found["line"], found["severity"]) == ("env.yaml", 2, "error")


def test_misspelt_default_is_a_note_on_the_missing_parameter(check):
    part = "parameters: {flavor: {type: string}}"
    env = "parameter_defaults: {flavour: a}"
    (found,) = check("resources: {a: {type: part.yaml}}", env, part=part)
    assert (found["code"], found["related"][0]["file"]) == ("missing-parameter", "env.yaml")


@pytest.mark.parametrize(
    "before", ["description: |\n  Text.", "resources:\n  n: {type: OS::Heat::None}"]
)
def test_indented_parameters_are_one_error(check, before):
    outputs = "outputs: {x: {value: [{get_param: a}, {get_param: b}]}}"
    main = f"{before}\n  parameters:\n    a: {{type: string}}\n    b: {{type: string}}\n{outputs}"
    assert kinds(check(main)) == [("error", "misplaced-section")]


def test_example_in_a_description_is_no_section(check):
    assert not check("description: |\n  Use it so:\n    resources:\n      a: {type: this.yaml}\n")


def test_urls_in_one_folder_are_one_warning(check):
    urls = ("heat/a", "heat/b", "other/c")
    lines = (f"  r{n}: {{type: 'https://example.org/{url}.yaml'}}\n" for n, url in enumerate(urls))
    found = check("resources:\n" + "".join(lines))
    assert [one["line"] for one in found] == [3, 5]
    assert 4 in [note["line"] for note in found[0]["related"]]


def test_references_under_one_condition_are_one_warning(check):
    found = check(
        "parameters: {wanted: {type: boolean}}\n"
        "conditions: {make: {get_param: wanted}}\n"
        "resources: {net: {type: OS::Neutron::Net, condition: make}}\n"
        "outputs: {a: {value: {get_resource: net}}, b: {value: {get_attr: [net, name]}}}"
    )
    assert kinds(found) == [("warning", "disabled-resource")]


def test_retired_type_names_its_successor(check):
    (found,) = check("resources: {pool: {type: OS::Neutron::LBaaS::Pool}}")
    assert found["help"] == "use `OS::Octavia::Pool`"


@pytest.mark.parametrize(
    ("form", "expected"),
    [("RAW", ("error", "resource-rule")), ("SOFTWARE_CONFIG", ("warning", "missing-reference"))],
)
def test_deployment_on_a_server_by_its_name(check, form, expected):
    server = f"{{image: a, flavor: b, networks: [{{network: c}}], user_data_format: {form}}}"
    found = check(
        f"resources:\n  host: {{type: OS::Nova::Server, properties: {server}}}\n"
        "  run: {type: OS::Heat::SoftwareDeployment, properties: {server: host}}"
    )
    assert kinds(found) == [expected]


@pytest.mark.parametrize(("size", "expected"), [(0, []), (2, [("error", "resource-rule")])])
def test_ebs_fails_only_in_a_group_with_members(check, size, expected):
    found = check(f"""
resources:
  launch:
    type: AWS::AutoScaling::LaunchConfiguration
    properties:
      ImageId: a
      InstanceType: b
      BlockDeviceMappings: [{{DeviceName: vdb, Ebs: {{SnapshotId: c}}}}]
  group:
    type: OS::Heat::InstanceGroup
    properties:
      AvailabilityZones: [nova]
      LaunchConfigurationName: {{get_resource: launch}}
      Size: {size}
""")
    assert kinds(found) == expected
