"""Quick fixes, over the server's pipes."""

import pytest
from editor_support import HOT, client, desk, edited

RACE = f"""{HOT}
    resources:
      net: {{type: OS::Neutron::Net}}
      subnet:
        type: OS::Neutron::Subnet
        properties: {{network: {{get_resource: net}}, cidr: 10.0.0.0/24}}
      router: {{type: OS::Neutron::Router, properties: {{external_gateway_info: {{network: a}}}}}}
      interface:
        type: OS::Neutron::RouterInterface
        properties: {{router: {{get_resource: router}}, subnet: {{get_resource: subnet}}}}
      port: {{type: OS::Neutron::Port, properties: {{network: {{get_resource: net}}}}}}
      address:‸
        type: OS::Neutron::FloatingIP  # 🌍
        properties: {{floating_network: a, port_id: {{get_resource: port}}}}
"""
OUTPUTS = f"{HOT}parameters: {{flavor: {{type: string}}}}\noutputs:\n"
QUEUE = '{"Resources": {"Queue": {"Type": "AWS::SQS::Queue"}},\n'


def actions(desk, **context):
    desk.findings()
    where = {"start": desk.position, "end": desk.position}
    return desk.ask("codeAction", range=where, context={"diagnostics": [], **context})


def after(desk, action):
    ((uri, edits),) = action["edit"]["changes"].items()
    name = desk.name_of(uri)
    return name, edited(desk.text(name).removeprefix("\ufeff"), edits)


def test_a_safe_fix_is_preferred_and_keeps_comments_and_line_ends(desk):
    (action,) = actions(desk.type(RACE))
    assert (action["title"], action["isPreferred"]) == (
        "Make `address` depend on `interface`",
        True,
    )
    assert action["diagnostics"] == desk.client.shown(desk.path)
    _, text = after(desk, action)
    assert text.replace(f"    depends_on: interface{desk.line_end}", "") == desk.text(desk.path)
    desk.client.put(desk.path, text)
    assert desk.findings() == []


@pytest.mark.parametrize(
    ("name", "text", "old", "new"),
    [
        ("main.yaml", OUTPUTS + "  🌍: {value: {get_param: flav‸our}}", "flavour", "flavor"),
        (
            "main.yaml",
            "Resources:\n  Queue: {Type: AWS::SQS::Queue}\n"
            "Outputs:\n‸  A: {Value: !Sub '🌍${Quue.Arn}'}",
            *("Quue", "Queue"),
        ),
        (
            "main.json",
            QUEUE + '"Outputs": {"A": {"Description": "🌍", "Value": {"Ref": "Que‸e"}}}}',
            *('"Quee"', '"Queue"'),
        ),
        ("env.yaml", "{resource_registry: {}, parameter_def‸ault: {a: 🌍}}", "ault:", "aults:"),
    ],
)
def test_a_guess_says_that_it_is_one(desk, name, text, old, new):
    (action,) = actions(desk.type(text, name))
    assert action["title"].endswith(" (a guess)") and not action["isPreferred"]
    assert after(desk, action) == (name, desk.text(name).replace(old, new))


def test_only_the_lines_and_the_kinds_that_are_asked_for(desk):
    text = OUTPUTS + "  a: {value: {get_param: flavour}}\n  b: {value: {get_param: flvor}}‸"
    assert [one["title"] for one in actions(desk.type(text))] == [
        "Change `flvor` to `flavor` (a guess)"
    ]
    assert actions(desk, only=["source.organizeImports"]) == []


def test_a_fix_follows_the_text_from_key_to_key(desk):
    line = "  a: {value: {get_param: flavour}}‸"
    desk.type(OUTPUTS + line).findings()
    (action,) = actions(desk.type(f"{OUTPUTS}  # 🌍\n{line}"))
    assert after(desk, action)[1] == desk.text(desk.path).replace("flavour", "flavor")


def test_a_fix_may_be_in_the_closed_file_that_passes_the_value(desk):
    parent = "resources: {🌍: {type: child.yaml, properties: {format: RAWW}}}"
    desk.write("main.yaml", f"\ufeff{parent}\n{HOT}")
    child = f"""{HOT}
        parameters: {{format: {{type: string}}}}
        resources:
          server:
            type: OS::Nova::Server
            properties:
              user_data_format: {{get_param: format}}‸
              flavor: a
              image: b
              networks: [{{network: c}}]
    """
    desk.write("child.yaml", child.replace("‸", ""))
    (action,) = actions(desk.type(child, "child.yaml"))
    assert after(desk, action) == ("main.yaml", desk.text("main.yaml")[1:].replace("RAWW", "RAW"))


@pytest.mark.parametrize(
    "text",
    [
        OUTPUTS + "  a: {value: &shared {get_param: flavour}}‸\n  b: {value: *shared}",
        "# DO NOT EDIT\n" + OUTPUTS + "  a: {value: {get_param: flavour}}‸",
    ],
    ids=["an alias", "generated text"],
)
def test_what_the_command_would_not_edit_has_no_fix(desk, text):
    assert actions(desk.type(text)) == []
    assert ("unknown-parameter", "flavour") in desk.findings()
