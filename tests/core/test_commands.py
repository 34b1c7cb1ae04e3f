"""`compile` and `graph`, and the flags that every command shares."""

import json

import pytest

STACK = """
    heat_template_version: 2021-04-16
    parameters:
      name: {type: string, default: template}
      zones: {type: comma_delimited_list, default: []}
    resources:
      'n"et]': {type: OS::Neutron::Net}
      subnet: {type: OS::Neutron::Subnet, properties: {network: lan, cidr: 10.0.0.0/24}}
      port: {type: OS::Neutron::Port, properties: {network: lan}, depends_on: 'n"et]'}
    outputs:
      given: {value: [{get_param: name}, {get_param: zones}]}
"""


@pytest.fixture(autouse=True)
def stack(write):
    write("main.yaml", STACK)
    write("name.txt", b"from\r\nfile")
    write("env.yaml", "parameters: {name: environment}")
    write("defaults.yaml", "parameter_defaults: {name: defaults}")


@pytest.mark.parametrize(
    ("flags", "given"),
    [
        ((), ["template", []]),
        (("-e", "defaults.yaml"), ["defaults", []]),
        (("-e", "defaults.yaml", "-P", "name=a=b"), ["a=b", []]),
        (("--environment", "env.yaml", "--parameter", "name=flag"), ["environment", []]),
        (("-P", "name=a;zones=b,c"), ["a", ["b", "c"]]),
        (("-P", "zones=a", "-P", "zones=b"), ["template", ["a", "b"]]),
        (("--parameter-file", "name=name.txt"), ["from\r\nfile", []]),
    ],
)
def test_values_are_given_as_to_the_openstack_client(heatc, flags, given):
    assert (
        json.loads(heatc("compile", "-t", "main.yaml", *flags).out)["outputs"]["given"]["value"]
        == given
    )


def test_input_leaves_a_parameter_open(heatc):
    plan = json.loads(heatc("compile", "main.yaml", "--input", "name").out)
    assert plan["inputs"]["name"]["default"] == "template"
    assert plan["outputs"]["given"]["value"][0]["$op"] == "input"


def test_a_missing_value_is_an_error_only_on_request(write, heatc):
    write("main.yaml", STACK.replace(", default: template", ""))
    assert heatc("compile", "main.yaml").status == 0
    assert "error[missing-parameter]" in heatc("compile", "main.yaml", "--require-parameters").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("gone.yaml",), "gone.yaml"),
        (("main.yaml", "-e", "gone.yaml"), "gone.yaml"),
        (("main.yaml", "-P", "name"), "NAME=VALUE"),
        (("main.yaml", "-o", "no/folder/plan.json"), "cannot write"),
        (("main.yaml", "env.yaml"), "one template"),
    ],
)
def test_what_cannot_run_exits_2(heatc, arguments, cause):
    status, out, err = heatc("compile", *arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_type_that_is_not_known_yet_has_no_plan(write, heatc):
    write(
        "main.yaml",
        """
        heat_template_version: 2021-04-16
        parameters: {kind: {type: string}}
        resources:
          group:
            type: OS::Heat::ResourceGroup
            properties: {resource_def: {type: {get_param: kind}}}
    """,
    )
    assert "warning[not-checked]" in heatc("check", "main.yaml").out
    assert heatc("compile", "main.yaml").status == 1
    assert heatc("compile", "main.yaml", "-P", "kind=OS::Heat::None").status == 0


def test_a_value_that_is_used_often_is_stored_once(write, heatc):
    write("script.sh", "echo " + "long " * 100)
    write(
        "main.yaml",
        """
        heat_template_version: 2021-04-16
        resources:
          group:
            type: OS::Heat::ResourceGroup
            properties:
              count: 20
              resource_def:
                type: OS::Heat::SoftwareConfig
                properties: {config: {get_file: script.sh}}
    """,
    )
    assert heatc("compile", "main.yaml").out.count("echo long") == 1


def test_graph_as_json(heatc):
    assert json.loads(heatc("graph", "main.yaml", "--format", "json").out) == {
        "nodes": ['n"et]', "subnet", "port"],
        "edges": [
            {"from": "port", "to": 'n"et]', "why": "depends_on"},
            {"from": "port", "to": "subnet", "why": "implicit"},
        ],
    }


def test_names_stay_text_in_dot_and_mermaid(heatc):
    dot, mermaid = (
        heatc("graph", "main.yaml", "--format", name).out for name in ("dot", "mermaid")
    )
    assert 'r0 [label="n\\"et]\\nOS::Neutron::Net"];' in dot
    assert "r2 -> r1 [style=dashed];" in dot
    assert 'r0["n#34;et#93;<br>OS#58;#58;Neutron#58;#58;Net"]' in mermaid
    assert "r2 ==> r0" in mermaid


def test_a_cycle_is_shown_with_a_line_for_each_edge(write, heatc):
    write("main.yaml", STACK.replace("cidr:", "name: {get_resource: port}, cidr:"))
    (found,) = json.loads(heatc("check", "main.yaml", "--format", "json").out)["diagnostics"]
    assert "subnet -> port -> subnet" in found["message"]
    assert [(note["line"], note["message"]) for note in found["related"]] == [
        (7, "`subnet` refers to `port`"),
        (8, "Heat makes `port` wait for `subnet`, which is on the same network"),
    ]


def test_a_function_in_a_member_is_run_by_the_generated_template(write, heatc):
    write(
        "main.yaml",
        """
        heat_template_version: 2014-10-16
        resources:
          group:
            type: OS::Heat::ResourceGroup
            properties:
              resource_def:
                type: OS::Heat::Value
                properties: {value: {repeat: {for_each: {<n>: [a, b]}, template: <n>-%index%}}}
    """,
    )
    assert '.value = ["a-0", "b-0"]' in heatc("compile", "main.yaml", "--emit", "ir").out


@pytest.mark.parametrize(("given", "status"), [("n=0", 0), ("n=1", 1)])
def test_a_fault_in_members_that_may_exist_fails_their_steps(write, heatc, given, status):
    write(
        "member.yaml",
        """
        heat_template_version: 2021-04-16
        parameters: {same: {type: string, default: a}}
        resources: {same: {type: OS::Heat::None}}
    """,
    )
    write(
        "main.yaml",
        """
        heat_template_version: 2021-04-16
        parameters: {n: {type: number}}
        resources:
          group:
            type: OS::Heat::ResourceGroup
            properties: {count: {get_param: n}, resource_def: {type: member.yaml}}
    """,
    )
    assert "warning[bad-name]" in heatc("compile", "main.yaml", "-o", "plan.json").err
    assert heatc("run", "plan.json", "--simulate", "-P", given).status == status


def test_an_implicit_edge_through_an_open_if_has_its_condition(write, heatc):
    write(
        "main.yaml",
        """
        heat_template_version: 2021-04-16
        parameters: {new: {type: boolean}}
        conditions: {new: {get_param: new}}
        resources:
          net: {type: OS::Neutron::Net}
          port:
            type: OS::Neutron::Port
            properties: {network: {if: [new, {get_resource: net}, existing]}}
          subnet:
            type: OS::Neutron::Subnet
            properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
        """,
    )

    def folded(*flags):
        return heatc("compile", "main.yaml", "--emit", "ir", *flags).out

    assert "after subnet (implicit if %new)" in folded()
    assert "after subnet (implicit)" in folded("-P", "new=true")
    assert "after subnet" not in folded("-P", "new=false")
