"""Hover, over the server's pipes."""

import re

import pytest
from editor_support import HOT, client, desk, position_of

SECRET = "hunter2-🌍"
MAIN = f"""{HOT}
    parameters:
      site: {{type: string, default: "🌍"}}
      public: {{type: boolean}}
      passed: {{type: string, default: {SECRET}-passed}}
      own: {{type: string, hidden: true, default: {SECRET}-own}}
    conditions:
      is_public: {{get_param: public}}
    resources:
      net: {{type: OS::Neutron::Net}}
      web:
        type: child.yaml
        properties:
          name: {{list_join: [-, [{{get_param: site}}, web]]}}
          password: {{list_join: [-, [{{get_param: passed}}, {SECRET}-part]]}}
      db: {{type: child.yaml, properties: {{name: db, password: {SECRET}-literal}}}}
    outputs:
      label: {{value: [🌍, {{get_attr: [web, label]}}]}}
      net: {{value: {{if: [is_public, {{get_resource: net}}, none]}}}}
      own: {{value: {{str_replace: {{template: a-x, params: {{x: {{get_param: own}}}}}}}}}}
"""
CHILD = f"""{HOT}
    parameters:
      name: {{type: string, default: plain, constraints: [{{length: {{max: 9}}, description: a}}]}}
      password: {{type: string, hidden: true, default: {SECRET}-default}}
    resources:
      server:
        type: OS::Nova::Server
        properties:
          name: {{get_param: name}}
          flavor: small
          image: debian
          key_name: mine
          user_data_format: RAW
          admin_pass: {{get_param: password}}
    outputs:
      label: {{value: {{list_join: [/, [{{get_param: name}}, "```"]]}}}}
"""
AWS = """
    Parameters:
      Stage: {Type: String, Default: live}
    Resources:
      Queue:
        Type: AWS::SQS::Queue
        Properties:
          QueueName: !Sub "🌍-${Stage}"
          DelaySeconds: 5
    Outputs:
      Arn: {Value: !GetAtt Queue.Arn}
"""


@pytest.fixture
def said(desk):
    for name, text in {"main.yaml": MAIN, "child.yaml": CHILD, "aws.yaml": AWS}.items():
        desk.write(name, text)

    def said(name, marked):
        found = desk.point(name, marked).ask("hover")
        return found and [
            line for line in found["contents"]["value"].splitlines() if line.strip("`")
        ]

    return said


def test_an_expressions_type_and_value(said, desk):
    assert said("main.yaml", "{list_j‸oin: [-, [{get_param: site") == ['string = "🌍-web"']
    assert said("main.yaml", "get_param: si‸te") == ['string = "🌍"']
    assert said("main.yaml", "[web, la‸bel]") == ['string = "🌍-web/```"  -> web']
    answer = desk.ask("hover")
    assert desk.under(answer["range"]) == "{get_attr: [web, label]}"
    assert answer["contents"]["value"].startswith("````\n")
    assert said("main.yaml", "get_resource: n‸et") == [
        "id<Network> = ?  -> net  [when condition `is_public` is true]"
    ]
    assert said("main.yaml", "  is_pu‸blic:") == ["boolean = ?"]
    assert said("main.yaml", "param‸eters:") is None


def test_a_nested_template_shows_each_value_that_it_is_passed(said):
    expected = ['string = "🌍-web"  in web', 'string = "db"  in db']
    assert said("child.yaml", "name: {get_param: na‸me}") == expected
    assert said("child.yaml", "  na‸me: {type") == expected


def test_cloudformation(said):
    assert said("aws.yaml", "!S‸ub") == ['string = "🌍-live"']
    assert said("aws.yaml", "${Sta‸ge}") == ['string = "live"']
    assert said("aws.yaml", "Queue.A‸rn") == ["id<SQS.Queue.Arn> = ?  -> Queue"]
    assert said("aws.yaml", "QueueN‸ame")[-1] == "A change replaces the resource."
    assert said("aws.yaml", "Delay‸Seconds")[-1] == "A change updates the resource in place."


def test_json_and_a_parameter_that_is_not_echoed(desk):
    text = f"""
        {{"Parameters": {{"Key": {{"Type": "String", "NoEcho": true, "Default": "{SECRET}"}},
                        "Site": {{"Type": "String", "Default": "🌍"}}}},
         "Resources": {{"Queue": {{"Type": "AWS::SQS::Queue"}}}},
         "Outputs": {{"A": {{"Description": "🌍", "Value": {{"Fn::Su‸b": "a-${{NAME}}"}}}}}}}}
    """
    shown, hidden = (
        desk.type(text.replace("NAME", name), "main.json").ask("hover")["contents"]["value"]
        for name in ("Site", "Key")
    )
    assert (shown, hidden) == ('```\nstring = "a-🌍"\n```', "```\nstring = ******\n```")


def test_a_propertys_schema_and_what_a_change_does(said):
    assert said("child.yaml", "user_data_f‸ormat") == [
        "user_data_format: string",
        'default "HEAT_CFNTOOLS"',
        "one of HEAT_CFNTOOLS, RAW, SOFTWARE_CONFIG",
        "A change replaces the resource.",
    ]
    assert said("child.yaml", "fla‸vor") == [
        "flavor: id<Flavor>",
        "required",
        "A change updates the resource in place. "
        'A change replaces the resource if `flavor_update_policy` is `"REPLACE"`.',
    ]
    assert said("main.yaml", "{na‸me: db") == [
        *("name: string", 'default "plain"', "length ..9", "A parameter of child\\.yaml.")
    ]
    assert said("child.yaml", "OS::No‸va")[:3] == [
        *("OS::Nova::Server", "reference: id<Server>", "required: flavor")
    ]


def test_an_environments_setting(said, desk):
    desk.write("env.yaml", f"parameter_defaults: {{password: {SECRET}}}")
    assert said("env.yaml", "pass‸word")[:2] == ["password: string", "default ******"]


def test_the_rest_of_a_half_typed_file_still_answers(said, desk):
    text = MAIN.replace("type: child.yaml\n", "type: child.yaml\n        depends_on: [\n")
    found = desk.type(text.replace("get_param: site", "get_param: s‸ite")).ask("hover")
    assert '"🌍"' in found["contents"]["value"]


@pytest.mark.parametrize("slip", [None, ("hidden: true,", "hidden: true, ["), ("own: {", "own {")])
def test_no_place_shows_a_hidden_value(said, desk, slip):
    texts = {"main.yaml": MAIN, "child.yaml": CHILD}
    for name, text in texts.items():
        desk.type(text.replace(*slip) if slip else text, name)
    answers = [
        str(
            desk.client.ask("hover", desk.folder / name, position_of(desk.text(name), word.start()))
        )
        for name in texts
        for word in re.finditer(r"\w{3,}", desk.text(name))
    ]
    assert [one for one in answers if "hunter2" in one] == []
    assert slip or sum("******" in one for one in answers) > 10


def test_what_one_stack_hides_is_hidden_in_another(desk):
    desk.write("child.yaml", CHILD)
    shared = f"{HOT}parameters: {{key: {{type: string, default: {SECRET}}}}}\n"
    shared += "outputs: {key: {value: {get_param: key}}}"
    desk.write("shared.yaml", shared)
    desk.write("a.yaml", f"{HOT}resources: {{s: {{type: shared.yaml}}}}")
    user = "c: {type: child.yaml, properties: {password: {get_attr: [s, key]}}}"
    desk.write("b.yaml", f"{HOT}resources: {{s: {{type: shared.yaml}}, {user}}}")
    found = desk.point("shared.yaml", "get_param: k‸ey").ask("hover")["contents"]["value"]
    assert "hunter2" not in found and "******" in found
